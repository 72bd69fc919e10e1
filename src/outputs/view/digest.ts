import { counted, numeral } from "../../base/wording.ts";
import { tidy } from "../text/clean.ts";
import { clip } from "../text/clip.ts";
import { ancestorsOf, contextOf, isInLibraryFrame } from "../text/context.ts";
import type { Rows } from "../text/rows.ts";
import { failureIndex, isFiller, isLog, isQuotedSource, type Severity } from "../text/signals.ts";
import { evidenceAfter } from "./evidence.ts";
import { type Kind, Kinds, wordsOf } from "./kinds.ts";
import { slowRows } from "./slow.ts";

const SECTIONS = ["Outcome", "Failures", "Notable lines"] as const;
type Section = (typeof SECTIONS)[number];

interface Candidate {
  row: number;
  worth: number;
  section: Section;
  /** The row that this one explains, and without which it is not shown. */
  explains?: number;
  /** Whether it is needed however common it is, as the value under a label such as `Expected:` is. */
  isValue?: boolean;
}

/** What a line is worth when it is routine, and when it is unlike any other. */
const WORTH: Record<Severity, [routine: number, rare: number]> = {
  failure: [4, 10],
  trouble: [0.3, 5.5],
  warning: [1.2, 4],
  neutral: [0, 2.6],
  success: [0, 0.8],
};
const LEAST_WORTH = 1;
const MOST_NOTABLE = 400;
const EXPLAINED_LINES = 30;
/** Up to this many failures of one kind are all news. More than that are a pattern, which a few examples show. */
const FEW = 10;
const NOTE_CHARS = 110;
const VALUE_CHARS = 80;

/** Whether a row is the sort that only ever supports another: quoted source, a library frame, the rest of a line. */
const isAside = (rows: Rows, row: number): boolean =>
  isQuotedSource(rows.at(row)) || isInLibraryFrame(rows, row) || rows.isContinued(row);

/** What the line at `index` among those of its kind is worth, as a share of the first. */
function repeatShare({ count, severity }: Kind, index: number): number {
  if (index === 0) return 1;
  if (severity === "failure") return Math.min(1, Math.sqrt(FEW / count)) * (count > 5 * FEW ? 0.8 : 0.97) ** index;
  return count <= FEW ? 0.6 ** index : 0;
}

/** What tells the cases of one test apart. Another test's failure is worth more than one more such case. */
const PARAMETERS = / \(\w+=.*\)|(?<=\w)\[[^\]]*\]/;

/** The lines that are worth showing for what they say themselves, best first. */
function notable(rows: Rows, kinds: Kinds): Candidate[] {
  const taken = new Map<Kind[], number>();
  const cases = new Map<string, number>();
  return kinds.all
    .map((kind) => {
      const [routine, rare] = WORTH[kind.severity];
      return { kind, worth: routine + (rare - routine) * kind.rarity ** (kind.severity === "failure" ? 1 : 1.4) };
    })
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_NOTABLE)
    .flatMap(({ kind, worth }): Candidate[] => {
      const isFailure = kind.severity === "failure";
      if (worth < LEAST_WORTH || (!isFailure && isAside(rows, kind.last))) return [];
      const relatives = taken.get(kind.family) ?? 0;
      taken.set(kind.family, relatives + 1);
      const fresh = worth * (isFailure ? 0.99 : 0.92) ** relatives;
      const section = isFailure ? "Failures" : "Notable lines";
      return kind.rows.map((row, index) => ({ row, worth: fresh * repeatShare(kind, index), section }));
    })
    .filter(({ worth }) => worth >= LEAST_WORTH)
    .sort(byWorth)
    .map((candidate) => {
      if (candidate.section !== "Failures") return candidate;
      const test = rows.at(candidate.row).replace(PARAMETERS, "").trim();
      const earlier = cases.get(test) ?? 0;
      cases.set(test, earlier + 1);
      return { ...candidate, worth: candidate.worth * 0.7 ** earlier };
    })
    .sort(byWorth);
}

/** The totals and the last lines, where programs say how it went, and the first line, where they say what ran. */
function outcome(rows: Rows, kinds: Kinds): Candidate[] {
  const totals = kinds.all
    .filter((kind) => kind.isTotals)
    .sort((a, b) => b.last - a.last)
    .slice(0, 8)
    .flatMap((kind, index): Candidate[] => {
      const isAtEnd = kind.last >= rows.count - 40;
      const worth = (isAtEnd ? 12 : 7 * kind.rarity) * 0.93 ** index;
      const earlier =
        kind.count <= 4 ? kind.rows.map((row) => ({ row, worth: worth / 2, section: "Outcome" as const })) : [];
      return [{ row: kind.last, worth, section: "Outcome" }, ...earlier];
    });
  const ends: Candidate[] = [];
  for (let row = rows.count - 1; row >= Math.max(0, rows.count - 30) && ends.length < 6; row--) {
    const kind = kinds.of(row);
    if (!kind) continue;
    const worth = ends.length === 0 ? 2 + 7 * kind.rarity : 6 * kind.rarity ** 2 * 0.85 ** ends.length;
    const isOutcome = ends.length === 0 && kind.rarity > 0.5 && !/^\s/.test(rows.at(row));
    ends.push({ row, worth: isAside(rows, row) ? 0 : worth, section: isOutcome ? "Outcome" : "Notable lines" });
  }
  const first = kinds.all[0]?.rows[0];
  return [
    ...totals,
    ...ends,
    ...(first === undefined ? [] : [{ row: first, worth: 3, section: "Notable lines" as const }]),
  ];
}

/**
 * One example of each of the commonest kinds of line, so that the view says what most lines and most failures are.
 * In a log it is the latest, which says how things stand, except that a failure is shown where it began.
 */
function routine(rows: Rows, kinds: Kinds): Candidate[] {
  const wantsLatest = isLog(rows.sample(40));
  const examples: { row: number; words: Set<string> }[] = [];
  const common = kinds.all.filter(({ count }) => count > 3).sort((a, b) => b.count - a.count);
  for (const kind of common.slice(0, 40)) {
    const row = wantsLatest && kind.severity !== "failure" ? kind.last : (kind.rows[0] as number);
    const words = wordsOf(rows.at(row));
    const isVariant = examples.some(
      (other) => words.length > 3 && words.filter((word) => !other.words.has(word)).length <= words.length / 6,
    );
    if (words.length > 0 && !isVariant && !isAside(rows, row)) examples.push({ row, words: new Set(words) });
  }
  return examples.map(({ row }, index) =>
    kinds.of(row)?.severity === "failure"
      ? { row, worth: WORTH.failure[1] * 0.95 ** index, section: "Failures" }
      : { row, worth: 3.3 * 0.88 ** index, section: "Notable lines" },
  );
}

/** What the first line of a variant is worth, if `alike` of its kind's lines are of that variant. */
function variantWorth({ count, severity }: Kind, alike: number): number {
  if (alike * 3 * FEW <= count) return Math.max(LEAST_WORTH, WORTH[severity][1] * 0.8);
  if (alike === count || severity === "success") return 0;
  return alike > FEW ? WORTH.neutral[1] : LEAST_WORTH;
}

/**
 * What a fold would hide. Each variant of a kind gets an example, above all a rare one: the caller under a recursion,
 * the one other host. Variants with only a few lines are shown in full in whatever room is left.
 */
function unfolded(rows: Rows, kinds: Kinds): Candidate[] {
  return kinds.all
    .filter(({ count }) => count > 1)
    .flatMap((kind) => {
      const section: Section = kind.severity === "failure" ? "Failures" : "Notable lines";
      return [...(kind.variants?.values() ?? [])].flatMap((alike) => [
        { row: alike[0] as number, worth: variantWorth(kind, alike.length), section },
        ...(alike.length <= FEW ? alike.map((row) => ({ row, worth: LEAST_WORTH, section })) : []),
      ]);
    })
    .filter(({ row, worth }) => worth > 0 && !isAside(rows, row));
}

/** The lines around the most notable ones: their messages, places and causes. */
function explanations(rows: Rows, kinds: Kinds, notables: Candidate[]): Candidate[] {
  return notables.slice(0, EXPLAINED_LINES).flatMap(({ row: explains, worth, section }) => {
    const occasions = kinds.of(explains)?.count ?? 1;
    return [...contextOf(rows, explains)].map(([row, { weight, isEssential }]) => {
      const kind = kinds.of(row);
      // A line that is far commoner than the one it stands beside is there by chance.
      const belongs = Math.min(1, (4 * occasions + 4) / (kind?.frequency ?? 1)) ** 0.4;
      const interest = kind?.severity === "success" ? 0 : isEssential ? 1 : 0.9 * belongs;
      return { row, worth: worth * weight * interest, section, explains };
    });
  });
}

/** The rows of a group are worth the same, so that both sides of a difference are shown or neither. */
function evidence(rows: Rows, groups: number[][]): Candidate[] {
  const textOf = (group: number[]): string => group.map((row) => rows.at(row).replace(/^E?\s*/, "")).join("\n");
  const distinct = new Map(groups.toReversed().map((group) => [textOf(group), group]));
  return [...distinct.values()]
    .sort(([a = 0], [b = 0]) => a - b)
    .flatMap((group, index) =>
      group.map((row) => ({ row, worth: 8 * 0.93 ** index, section: "Failures", isValue: true })),
    );
}

/** The lines that report a far longer time than the rest, each with the line that it stands under. */
function slowest(rows: Rows, kinds: Kinds): Candidate[] {
  return slowRows(rows, kinds.isLeftOut).flatMap((row): Candidate[] => {
    const slow = { row, worth: 4, section: "Notable lines" } as const;
    const [title] = ancestorsOf(rows, row);
    return title === undefined ? [slow] : [slow, { ...slow, row: title, explains: row }];
  });
}

const byWorth = (a: Candidate, b: Candidate): number => b.worth - a.worth;

interface Excerpt {
  line: string;
  section: Section;
  /** The kind whose other lines this one stands for. */
  folds?: Kind;
}

/** A long line loses the ends of its longest strings, such as a stack trace in a JSON log, before anything else. */
function shorten(text: string, width: number): string {
  const trimmed =
    text.length > width ? text.replace(/(?<=[:=] ?")(?:[^"\\]|\\.){160,}/g, (value) => clip(value, 150)) : text;
  return clip(trimmed, width, failureIndex(trimmed));
}

const foldNote = (count: number): string => ` [+${numeral(count)} similar]`;

/** Takes candidates, best first, while there is room. Also counts the lines of each kind that are accounted for. */
function select(
  rows: Rows,
  kinds: Kinds,
  candidates: Candidate[],
  maxChars: number,
): { shown: Map<number, Excerpt>; told: Map<Kind | undefined, number> } {
  const shown = new Map<number, Excerpt>();
  const told = new Map<Kind | undefined, number>();
  const covered = new Set<number>();
  const folded = new Set<Kind>();
  let said = "";
  let room = maxChars;
  const waiting = candidates.sort(byWorth).reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { row, worth, section, explains, isValue } = next;
    if (worth < LEAST_WORTH || room < 20) break;
    const kind = kinds.of(row);
    if (explains !== undefined && !covered.has(explains)) continue;
    const known = shown.get(row);
    if (known?.section === "Notable lines" && section === "Failures") known.section = section;
    if (section === "Failures" && /:\s*$/.test(rows.at(row)) && rows.at(row + 1).length < VALUE_CHARS)
      waiting.push({ row: row + 1, worth, section, explains: row, isValue: true });
    if (covered.has(row) || kinds.isLeftOut(row) || isFiller(rows.at(row))) continue;
    const text = tidy(rows.at(row));
    // A few characters would be found in any line, or in its number.
    const isRepeat = said.includes(text.trim().length < 8 ? `|${text}\n` : text.trim());
    // A short line may be the same for two failures and still be needed for both, as "got: 0" is.
    if (!isRepeat || isValue || (explains !== undefined && worth > 5 && text.length < 60)) {
      const line = `${rows.lineNumber(row)}|${shorten(text, worth > 5 ? 500 : 220)}`;
      const folds =
        explains === undefined && !isValue && kind && kind.count > 1 && !folded.has(kind) ? kind : undefined;
      const cost = line.length + 1 + (folds ? foldNote(folds.count).length : 0);
      if (cost > room) continue;
      room -= cost;
      said += `${line}\n`;
      shown.set(row, { line, section, folds });
      if (folds) folded.add(folds);
    } else if (kind?.severity !== "failure" || kind.count > FEW) continue;
    covered.add(row);
    told.set(kind, (told.get(kind) ?? 0) + 1);
  }
  return { shown, told };
}

/** The range to read for some rows. */
function spanOf(rows: Rows, some: number[]): string {
  const lines = some.map((row) => rows.lineNumber(row)).sort((a, b) => a - b);
  return lines.length > 0 ? `, from ${lines[0]} to ${lines.at(-1)}` : "";
}

/**
 * The lines of a run or log that matter most, in `maxChars`: its outcome, each failure with what explains it, and
 * then whatever is unusual. Lines of one kind are folded into one, with a count.
 */
export function digest(rows: Rows, maxChars: number, isLeftOut = (_row: number): boolean => false): string {
  const kinds = new Kinds(rows, isLeftOut);
  const notables = notable(rows, kinds).slice(0, MOST_NOTABLE);
  const failures = notables.filter(({ section }) => section === "Failures").slice(0, EXPLAINED_LINES);
  const { groups, unchanged } = evidenceAfter(
    rows,
    failures.map(({ row }) => row),
  );
  const candidates = [
    ...evidence(rows, groups),
    ...slowest(rows, kinds),
    ...outcome(rows, kinds),
    ...notables,
    ...routine(rows, kinds),
    ...unfolded(rows, kinds),
    ...explanations(rows, kinds, notables),
  ].filter(({ row }) => !unchanged.has(row));
  const { shown, told } = select(rows, kinds, candidates, maxChars - NOTE_CHARS);
  const untold = (kind: Kind): number => Math.max(0, kind.count - (told.get(kind) ?? 0));
  const moreFailures = kinds.all.reduce(
    (sum, kind) => sum + (kind.severity === "failure" ? untold(kind) : 0),
    kinds.unsortedFailures,
  );
  const unshown = kinds.all
    .filter((kind) => kind.severity === "failure" && untold(kind) > 0)
    .flatMap((kind) => [
      ...kind.rows.filter((row) => !shown.has(row)),
      ...(kind.count > kind.rows.length ? [kind.last] : []),
    ]);
  const excerpts = [...shown].sort(([a], [b]) => a - b).map(([, excerpt]) => excerpt);
  return SECTIONS.flatMap((section) => {
    const lines = excerpts
      .filter((excerpt) => excerpt.section === section)
      .map(({ line, folds }) => line + (folds && untold(folds) > 0 ? foldNote(untold(folds)) : ""));
    if (section === "Failures" && moreFailures > 0)
      lines.push(`… ${counted(moreFailures, "more failure line")} not shown${spanOf(rows, unshown)}`);
    return lines.length > 0 ? [`${section}:`, ...lines] : [];
  }).join("\n");
}
