// Measures the notes that are drawn with no language model.
//   tsx bench/notes.ts DATA            the share of PrefEval's planted preferences that become notes
//   tsx bench/notes.ts DATA --wishes   the rules and preferences drawn from LongMemEval, as JSON lines, for labelling
import { parseArgs } from "node:util";
import { isPlayed } from "../src/consolidate/derive.ts";
import { extractNotes } from "../src/consolidate/notes/extract.ts";
import { consolidationSettings } from "../src/consolidate/settings.ts";
import type { Message, Note } from "../src/store/records.ts";
import { type History, readSet } from "./recall/data.ts";

const GAP_MS = consolidationSettings.parse({}).gap_minutes * 60_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { wishes: { type: "boolean" } },
});

/** As the server draws them. One that only changes an earlier note is not counted. */
function notesIn({ messages }: History): { note: Note; message: Message }[] {
  return messages.flatMap((message) => {
    const notes = extractNotes(message).filter(({ onlyAsChange }) => !onlyAsChange);
    const conversation = (): Message[] => messages.filter((other) => other.conversation === message.conversation);
    return notes.length === 0 || isPlayed(message, conversation(), GAP_MS)
      ? []
      : notes.map(({ note }) => ({ note, message }));
  });
}

const histories = await readSet(positionals[0] ?? ".", values.wishes ? "longmemeval" : "prefeval");

if (values.wishes) {
  // Histories share conversations, so each statement is printed once.
  const wishes = new Map(histories.flatMap(notesIn).map(({ note, message }) => [note.text, { note, message }]));
  for (const { note, message } of wishes.values()) {
    if (note.type === "rule" || note.type === "preference")
      console.log(JSON.stringify({ type: note.type, note: note.text, message: message.text }));
  }
} else {
  const outcomes = histories.flatMap((history) => {
    const noted = new Set(notesIn(history).map(({ message }) => message.id));
    return history.questions.map(({ evidence }) => evidence.some((id) => noted.has(id)));
  });
  const count = outcomes.filter(Boolean).length;
  console.log(
    `${count} of ${outcomes.length} planted preferences became notes: ${((100 * count) / outcomes.length).toFixed(1)}%`,
  );
}
