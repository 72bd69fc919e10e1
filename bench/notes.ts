// Measures the notes that are drawn with no language model.
//   tsx bench/notes.ts DATA            the share of PrefEval's planted preferences that become notes
//   tsx bench/notes.ts DATA --sample   100 rules and preferences from LongMemEval, as JSON lines, for labelling
// Histories at even places are for tuning. The figures come from the others, unless --tuning is given.
import { parseArgs } from "node:util";
import { digest } from "../src/base/hash.ts";
import { isPlayed } from "../src/consolidate/derive.ts";
import { extractNotes } from "../src/consolidate/notes/extract.ts";
import { consolidationSettings } from "../src/consolidate/settings.ts";
import type { Message, Note } from "../src/store/records.ts";
import { type History, readSet } from "./recall/data.ts";

const SAMPLE = 100;
const GAP_MS = consolidationSettings.parse({}).gap_minutes * 60_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sample: { type: "boolean" }, tuning: { type: "boolean" } },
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

const histories = await readSet(positionals[0] ?? ".", values.sample ? "longmemeval" : "prefeval");
const tuning = histories.filter((_, place) => place % 2 === 0);
const measured = values.tuning ? tuning : histories.filter((history) => !tuning.includes(history));

if (values.sample) {
  // Histories share conversations, so a statement that tuning could have met is left out.
  const seen = new Set(values.tuning ? [] : tuning.flatMap(notesIn).map(({ note }) => note.text));
  const wishes = measured
    .flatMap(notesIn)
    .filter(
      ({ note: { type, text } }) => (type === "rule" || type === "preference") && !seen.has(text) && seen.add(text),
    )
    .sort((a, b) => digest(a.note.text).localeCompare(digest(b.note.text)));
  for (const { note, message } of wishes.slice(0, SAMPLE))
    console.log(JSON.stringify({ type: note.type, note: note.text, message: message.text }));
  console.error(`${Math.min(SAMPLE, wishes.length)} of ${wishes.length}`);
} else {
  const outcomes = measured.flatMap((history) => {
    const noted = new Set(notesIn(history).map(({ message }) => message.id));
    return history.questions.map(({ evidence }) => evidence.some((id) => noted.has(id)));
  });
  const count = outcomes.filter(Boolean).length;
  console.log(
    `${count} of ${outcomes.length} planted preferences became notes: ${((100 * count) / outcomes.length).toFixed(1)}%`,
  );
}
