import type { Note, NoteType, State } from "../../store/records.ts";
import { isSubset, shared, shareIn, without } from "../terms.ts";
import { matterOf } from "./english/choices.ts";
import { type Gist, gistOf } from "./gist.ts";

/**
 * How a newer statement bears on an older. `loose`: it contradicts it only if it was meant to reach that far.
 * `guessed`: it has the older one's form and another value, and nothing says that the two answer one matter.
 */
type Clash = "exact" | "loose" | "guessed" | undefined;

/** How soon a correction must follow a rule, when it gives only a name. */
const SAME_BREATH_MS = 10 * 60_000;

const WISHES: NoteType[] = ["rule", "preference", "decision"];

const isNumber = (term: string): boolean => /^(?:\d+|one|two|three|four|five|six|eight|ten)$/.test(term);
const areEqual = (a: Set<string>, b: Set<string>): boolean => a.size === b.size && isSubset(a, b);

/** The terms on which the two take opposite sides, or give different answers to one matter. */
function contested(newer: Gist, older: Gist): Set<string> {
  const opposed = [
    ...shared(without(newer.unwanted, newer.wanted), without(older.wanted, older.unwanted)),
    ...shared(without(newer.wanted, newer.unwanted), without(older.unwanted, older.wanted)),
  ];
  const [added, dropped] = [[...without(newer.wanted, older.wanted)], [...without(older.wanted, newer.wanted)]];
  const rivals = added.flatMap((term) =>
    dropped.flatMap((other) => (matterOf(term) && matterOf(term) === matterOf(other) ? [term, other] : [])),
  );
  return new Set([...opposed, ...rivals]);
}

/** The same instruction with another value in it, where the values are not known to exclude each other. */
function clashOfValues(next: Note, last: Note): Clash {
  const [newer, older] = [gistOf(next), gistOf(last)];
  const [added, dropped] = [without(newer.terms, older.terms), without(older.terms, newer.terms)];
  if (added.size === 0 || dropped.size === 0 || newer.unwanted.size > 0 !== older.unwanted.size > 0) return undefined;
  const hasSameFrame = added.size < newer.terms.size;
  if (hasSameFrame && [...added, ...dropped].every(isNumber)) return "exact";
  if (!newer.corrects || newer.unwanted.size > 0) return undefined;
  const areNames = isSubset(added, newer.names) && isSubset(dropped, older.names);
  if (hasSameFrame) return areNames || (added.size === 1 && dropped.size === 1) ? "guessed" : undefined;
  // "Actually, use Garamond" says nothing of its matter, so it can only be about what was just said.
  const follows = next.at - last.at < SAME_BREATH_MS && next.sources[0]?.conversation === last.sources[0]?.conversation;
  return areNames && follows ? "guessed" : undefined;
}

function clashOfWishes(next: Note, last: Note): Clash {
  const [newer, older] = [gistOf(next), gistOf(last)];
  if (newer.withdraws) return shareIn(newer.terms, older.terms) > 0.5 ? "loose" : undefined;
  if (newer.adds && newer.unwanted.size === 0 && older.unwanted.size === 0) return undefined;
  const disputed = contested(newer, older);
  const matters = new Set([...disputed].flatMap((term) => matterOf(term) ?? []));
  const scopeOf = ({ terms }: Gist): Set<string> =>
    new Set(
      [...without(terms, disputed)].filter(
        (term) => !matters.has(matterOf(term) ?? "") && !(matters.size > 0 && isNumber(term)),
      ),
    );
  const [newScope, oldScope] = [scopeOf(newer), scopeOf(older)];
  if (disputed.size === 0) return next.type === "rule" && last.type === "rule" ? clashOfValues(next, last) : undefined;
  if (areEqual(newScope, oldScope)) return "exact";
  // In "X instead of Y", X is the new value and no part of the scope.
  const isSwap = newer.wanted.size > 0 && shared(newer.unwanted, disputed).length > 0;
  const reach = isSwap ? without(newScope, newer.wanted) : newScope;
  const settlesMore = [...without(oldScope, newScope)].some((term) => matterOf(term));
  if (!newer.corrects || settlesMore || (newer.ofReplies && !older.ofReplies && oldScope.size > 0)) return undefined;
  return isSubset(reach, oldScope) ? "loose" : undefined;
}

function clash(newer: Note, older: Note): Clash {
  const [next, last] = [gistOf(newer), gistOf(older)];
  if (next.slot !== undefined && next.slot === last.slot) return "exact";
  const isRepeat = next.terms.size > 0 && areEqual(next.wanted, last.wanted) && areEqual(next.unwanted, last.unwanted);
  if (isRepeat && newer.type === older.type && newer.sources.length > 0 && !next.withdraws) return "exact";
  if (WISHES.includes(newer.type) && WISHES.includes(older.type)) {
    // One can like both French and Italian. Only a choice excludes the other answers.
    const isChoice = [newer, older].every(
      ({ type, text }) => type !== "preference" || /prefer|only|\b(?:am|I.m) /i.test(text),
    );
    const isOpposed = shared(next.unwanted, last.wanted).length + shared(next.wanted, last.unwanted).length > 0;
    return isChoice || isOpposed || next.withdraws ? clashOfWishes(newer, older) : undefined;
  }
  if (newer.type === "goal" && older.type === "goal")
    return next.corrects && shareIn(next.terms, last.terms) >= 0.5 ? "loose" : undefined;
  return next.corrects && next.unwanted.size > 0 && areEqual(next.unwanted, last.wanted) ? "exact" : undefined;
}

function concludes(newer: Note, older: Note): boolean {
  const [next, last] = [gistOf(newer), gistOf(older)];
  if (older.type === "goal") return next.concludes && shareIn(next.terms, last.terms) > 0.6;
  return older.type === "question" && newer.type === "decision" && shareIn(next.terms, last.terms) >= 0.5;
}

/** Whether one of these can take the place of the other at all: one speaker, and one project or none. */
export const haveSameReach = (a: Note, b: Note): boolean => a.name === b.name && a.project === b.project;

/** Which of the older notes a statement ends, and how. When in doubt both stay: the newer is shown first. */
export function overturned(newer: Note, candidates: Note[]): [Note, State][] {
  const older = candidates.filter((note) => haveSameReach(newer, note));
  const clashes = older.map((note) => ({ note, clash: clash(newer, note) }));
  const those = (kind: Clash): Note[] => clashes.flatMap(({ note, clash }) => (clash === kind ? note : []));
  const latestLoose = those("loose")
    .sort((a, b) => b.at - a.at)
    .slice(0, 1);
  const onlyGuess = those("guessed").length === 1 ? those("guessed") : [];
  const replaced = [those("exact"), latestLoose, onlyGuess].find((notes) => notes.length > 0) ?? [];
  return [
    ...replaced.map((note): [Note, State] => [note, "replaced"]),
    ...older.filter((note) => concludes(newer, note)).map((note): [Note, State] => [note, "closed"]),
  ];
}
