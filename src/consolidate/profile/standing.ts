import { isOver } from "../../recall/block/schedule.ts";
import { sigmoid } from "../../recall/probes/logistic.ts";
import { classify } from "../../recall/probes/probes.ts";
import { wordProbes } from "../../recall/probes/word-probes.ts";
import { confidenceOf, isCurrent, type Note } from "../../store/records.ts";
import { byTime, isVouched } from "../notes/ledger.ts";

/** A fact that a person added comes after what is sure to be about them, unless it reads like that itself. */
const ADDED_FACT = 0.4;

const judged = new WeakMap<Note, number>();

/** How much a note belongs in the opening: from 0 to 1, and more for what a person wrote into the profile. */
export function salienceOf(note: Note): number {
  if (note.origin === "profile") return 2;
  if (note.salience !== undefined && note.origin !== "user") return note.salience;
  if (note.type !== "fact" || note.sources.length > 0) return confidenceOf(note);
  const chance = judged.get(note) ?? sigmoid(classify(note.text, wordProbes)("briefing") + 1);
  judged.set(note, chance);
  return ADDED_FACT + (1 - ADDED_FACT) * chance;
}

/** The person's own notes that hold at a time: the most salient first, and of equals the newest. */
export const standing = (notes: Note[], at = Date.now()): Note[] =>
  notes
    .filter((note) => isCurrent(note) && !note.doubtedBy && isVouched(note) && !isOver(note, at))
    .sort((a, b) => salienceOf(b) - salienceOf(a) || byTime(b, a));
