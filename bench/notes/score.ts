// Draws a life's notes as the server would, and scores them and the opening that they make.
import type { NoteWeights } from "../../src/consolidate/notes/classifiers.ts";
import { extractOf } from "../../src/consolidate/notes/extract.ts";
import { judge } from "../../src/consolidate/notes/judge.ts";
import { Ledger } from "../../src/consolidate/notes/ledger.ts";
import { chooseNotes } from "../../src/consolidate/opening/choose.ts";
import { noteLine, renderOpening } from "../../src/consolidate/opening/lines.ts";
import { consolidationSettings } from "../../src/consolidate/settings.ts";
import type { Note } from "../../src/store/records.ts";
import { holds, turnsOf } from "../lives/lives.ts";
import { overlaps } from "../recall/examples.ts";
import type { Scoreboard } from "../recall/score.ts";
import type { Read } from "./lessons.ts";

const OPENING_CHARS = consolidationSettings.parse({}).opening_chars;

/** Returns the opening. */
export function score(board: Scoreboard, { life, texts, sentences }: Read, weights: NoteWeights): string {
  const drawn = sentences.flatMap((sentence) => extractOf(sentence.message, judge(sentence, weights)) ?? []);
  const ledger = new Ledger(drawn, texts, weights);
  Array.from(ledger.weigh(drawn.map(({ id }) => id)));
  const notes = drawn.flatMap(({ id }) => ledger.get(id) ?? []);

  if (life.isDrill) return "";
  const labels = turnsOf(life.conversations).flatMap((turn) => (turn.message.role === "user" ? turn.labels : []));
  const labelsOf = ({ text }: Note) => labels.filter((label) => overlaps(text, label));
  const isOutdated = (note: Note): boolean =>
    labelsOf(note).some((label) => labels.findLast(({ matter }) => matter === label.matter) !== label);
  for (const label of labels)
    board.add(
      "statements noted",
      notes.some(({ text }) => overlaps(text, label)),
    );
  for (const note of notes) {
    board.add("notes right", labelsOf(note).length > 0);
    if (isOutdated(note)) board.add("changes seen", Boolean(note.state ?? note.doubtedBy));
    if (note.state) board.add("replaced rightly", isOutdated(note));
    if (note.doubtedBy) board.add("doubted rightly", isOutdated(note));
  }
  const opening = renderOpening(chooseNotes(notes, { at: life.now }, OPENING_CHARS).map(noteLine));
  if (!life.assistant || sentences.some(({ message }) => message.name)) return opening;
  for (const need of life.profile.needs) board.add("profile known", holds(opening, need));
  for (const text of life.profile.never) board.add("profile wrong", holds(opening, [text]));
  board.add("opening chars", opening.length);
  return opening;
}
