// Draws notes from messages as the server would.
import type { NoteWeights } from "../../src/consolidate/notes/classifiers.ts";
import { extractOf } from "../../src/consolidate/notes/extract.ts";
import { judge, type Sentence, type Texts } from "../../src/consolidate/notes/judge.ts";
import { Ledger } from "../../src/consolidate/notes/ledger.ts";
import { chooseNotes, type Occasion } from "../../src/consolidate/opening/choose.ts";
import { consolidationSettings } from "../../src/consolidate/settings.ts";
import type { Corpus } from "../../src/recall/index/corpus.ts";
import type { Message, Note } from "../../src/store/records.ts";

const OPENING_CHARS = consolidationSettings.parse({}).opening_chars;

export const textsOf = (corpus: Corpus): Texts => ({
  wordProbes: corpus.wordProbes,
  messagesOf: (id) => corpus.threads.get(`me\n${id}`)?.entries.map(({ record }) => record as Message) ?? [],
  passagesOf(id) {
    const entry = corpus.get(id);
    return entry && corpus.passagesOf(entry);
  },
});

/** Each is weighed against the others, so those that were changed later say so. */
export function notesFrom(sentences: Sentence[], texts: Texts, weights: NoteWeights): Note[] {
  const drawn = sentences.flatMap((sentence) => extractOf(sentence.message, judge(sentence, weights)) ?? []);
  const ledger = new Ledger(drawn, texts, weights);
  Array.from(ledger.weigh(drawn.map(({ id }) => id)));
  return drawn.flatMap(({ id }) => ledger.get(id) ?? []);
}

/** Those that would open a conversation. */
export const openingNotes = (notes: Note[], occasion: Occasion): Note[] => chooseNotes(notes, occasion, OPENING_CHARS);
