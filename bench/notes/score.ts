// Scores a life's notes, and the opening that they make.
import type { NoteWeights } from "../../src/consolidate/notes/classifiers.ts";
import { noteLine, renderOpening } from "../../src/consolidate/opening/lines.ts";
import type { Note } from "../../src/store/records.ts";
import { turnsOf } from "../lives/lives.ts";
import { overlaps } from "../recall/examples.ts";
import { type Scoreboard, scoreOpening } from "../recall/score.ts";
import { notesFrom, openingNotes } from "./draw.ts";
import type { Read } from "./lessons.ts";

/** Returns the opening. */
export function score(board: Scoreboard, { life, texts, sentences }: Read, weights: NoteWeights): string {
  if (life.genre !== "life") return "";
  const notes = notesFrom(sentences, texts, weights);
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
  const opening = renderOpening(openingNotes(notes, { at: life.now }).map(noteLine));
  if (!life.assistant || sentences.some(({ message }) => message.name)) return opening;
  scoreOpening(board, life, opening);
  board.add("opening chars", opening.length);
  return opening;
}
