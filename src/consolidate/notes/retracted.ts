// What a person forgot or corrected is never drawn again, however an earlier reader cut it into notes.
import type { Person } from "../../memory/person.ts";
import { KIND, type Message, noteId } from "../../store/records.ts";
import { sentencesOf } from "../../text/cut.ts";
import { oneLine } from "../lines.ts";

/** A language model's notes are named after their sentence, so that another reply's other words are recognised. */
export const modelNoteId = ({ owner, id }: Message, sentence: string, place = 0): string =>
  noteId(owner, id, "llm", sentence, ...(place > 0 ? [String(place)] : []));

/** Every run of whole words, with and without the signs that end it. Version 0.1.0 made notes of such clauses. */
function* stretchesOf(text: string): Generator<string> {
  const words = text.split(" ");
  for (let first = 0; first < words.length; first++) {
    for (let end = first + 1; end <= words.length; end++) {
      const stretch = words.slice(first, end).join(" ");
      yield* new Set([stretch, stretch.replace(/\p{P}+$/u, "")]);
    }
  }
}

/** Gives a test of whether a note on some words of a message, or on part of them, has a tombstone. */
export function retractionsOf(person: Person, owner: string): (message: Message, words: string) => boolean {
  const ids = new Set([...person.log(owner).tombstones.keys()].filter((id) => id.startsWith(KIND.note.idPrefix)));
  return (message, words) =>
    ids.size > 0 &&
    [words, ...sentencesOf(words).flatMap((sentence) => [sentence, ...stretchesOf(oneLine(sentence))])].some(
      (text) => ids.has(noteId(owner, message.id, text)) || ids.has(modelNoteId(message, text)),
    );
}
