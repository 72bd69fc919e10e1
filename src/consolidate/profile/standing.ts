import { confidenceOf, isCurrent, type Note } from "../../store/records.ts";
import { isWithdrawal } from "../notes/english/rules.ts";
import { isVouched } from "../notes/ledger.ts";

const OF_THE_PERSON = /\b(?:i|my|me|user)\b/i;

function stands(note: Note): boolean {
  if (!isCurrent(note) || !isVouched(note)) return false;
  // Any fact can be added as a note, and is found when it matters. Only those about the person are always worth knowing.
  if (note.type === "fact" && note.sources.length === 0)
    return note.origin === "profile" || OF_THE_PERSON.test(note.text);
  return note.type !== "rule" || !isWithdrawal(note.text);
}

const tierOf = (note: Note): number => (note.origin === "profile" ? 0 : confidenceOf(note) >= 0.8 ? 1 : 2);

/** The notes that are always worth knowing: first what was written into the profile, then the sure ones, newest first. */
export const standing = (notes: Note[]): Note[] =>
  notes
    .filter(stands)
    .reverse()
    .sort((a, b) => tierOf(a) - tierOf(b) || b.at - a.at);
