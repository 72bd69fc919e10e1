import { tidy } from "../text/clean.ts";
import { clip, counted, numeral } from "../text/clip.ts";
import { contextOf } from "../text/context.ts";
import type { Rows } from "../text/rows.ts";
import { failureIndex, isFiller, isLibraryFrame, isQuotedSource, type Severity } from "../text/signals.ts";
import { type Kind, Kinds } from "./kinds.ts";

const SECTIONS = ["Outcome", "Failures", "Other lines"] as const;
type Section = (typeof SECTIONS)[number];

interface Candidate {
  row: number;
  worth: number;
  section: Section;
  /** The row that this one explains, and without which it is not shown. */
  explains?: number;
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
const EXPLAINED_LINES = 40;
/** Up to this many failures of one kind are all news. More than that are a pattern, which a few examples show. */
const FEW = 10;
const NOTE_CHARS = 110;

function worthOf(kind: Kind, line: string): number {
  const [routine, rare] = WORTH[kind.severity];
  const isAside = isQuotedSource(line) || isLibraryFrame(line);
  return (routine + (rare - routine) * kind.rarity) * (isAside ? 0.2 : 1);
}

/** The lines that are worth showing for what they say themselves. */
function notable(rows: Rows, kinds: Kinds): Candidate[] {
  return kinds.all.flatMap((kind) => {
    const worth = worthOf(kind, rows.at(kind.last));
    const isFailure = kind.severity === "failure";
    const section: Section = isFailure ? "Failures" : "Other lines";
    const repeat = (index: number): number => {
      if (index === 0) return 1;
      if (kind.count <= FEW) return (isFailure ? 0.97 : 0.6) ** index;
      return isFailure ? 0.45 * 0.98 ** index : 0;
    };
    return kind.rows
      .map((row, index) => ({ row, worth: worth * repeat(index), section }))
      .filter(({ worth }) => worth >= LEAST_WORTH);
  });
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
    const worth = ends.length === 0 ? 2 + 7 * kind.rarity : 6 * kind.rarity * 0.85 ** ends.length;
    const isOutcome = ends.length === 0 && kind.rarity > 0.5 && !/^\s/.test(rows.at(row));
    ends.push({ row, worth: isLibraryFrame(rows.at(row)) ? 0 : worth, section: isOutcome ? "Outcome" : "Other lines" });
  }
  const first = kinds.all[0]?.rows[0];
  return [
    ...totals,
    ...ends,
    ...(first === undefined ? [] : [{ row: first, worth: 3, section: "Other lines" as const }]),
  ];
}

/** One example of each of the commonest kinds of line, so that the view says what the bulk of the output is. */
function routine(kinds: Kinds): Candidate[] {
  return [...new Set(kinds.all.map(({ family }) => family))]
    .map((family) => ({ kind: family.at(-1) as Kind, count: linesIn(family) }))
    .concat(kinds.all.map((kind) => ({ kind, count: kind.count })))
    .filter(({ count }) => count > FEW)
    .sort((a, b) => b.count - a.count)
    .slice(0, 12)
    .map(({ kind }, index) => ({ row: kind.rows[0] as number, worth: 3 * 0.91 ** index, section: "Other lines" }));
}

const linesIn = (kinds: Kind[]): number => kinds.reduce((sum, { count }) => sum + count, 0);

/** The lines around the most notable ones: their messages, places and causes. */
function explanations(rows: Rows, kinds: Kinds, notables: Candidate[]): Candidate[] {
  return notables.slice(0, EXPLAINED_LINES).flatMap(({ row: explains, worth, section }) => {
    if (kinds.of(explains)?.severity === "neutral") worth *= 0.8;
    return [...contextOf(rows, explains)].map(([row, weight]) => {
      const kind = kinds.of(row);
      const interest = kind?.severity === "success" ? 0.1 : weight > 0.84 ? 1 : 0.45 + 0.55 * (kind?.rarity ?? 0);
      return { row, worth: worth * weight * interest, section, explains };
    });
  });
}

const byWorth = (a: Candidate, b: Candidate): number => b.worth - a.worth;

/**
 * The lines of a run or log that matter most, in `maxChars`: its outcome, each failure with what explains it, and
 * then whatever is unusual. Lines of one kind are folded into one, with a count.
 */
export function digest(rows: Rows, maxChars: number, isLeftOut = (_row: number): boolean => false): string {
  const kinds = new Kinds(rows, isLeftOut);
  const notables = notable(rows, kinds).sort(byWorth).slice(0, 400);
  const candidates = [...outcome(rows, kinds), ...notables, ...routine(kinds), ...explanations(rows, kinds, notables)];

  const shown = new Map<number, { line: string; section: Section; kind: Kind | undefined }>();
  const covered = new Set<number>();
  const coveredOfKind = new Map<Kind | undefined, number>();
  let said = "";
  let room = maxChars - NOTE_CHARS;
  for (const { row, worth, section, explains } of candidates.sort(byWorth)) {
    if (worth < LEAST_WORTH || room < 20) break;
    if (
      covered.has(row) ||
      isLeftOut(row) ||
      (explains !== undefined && !covered.has(explains)) ||
      isFiller(rows.at(row))
    )
      continue;
    const kind = kinds.of(row);
    const text = tidy(rows.at(row));
    const line = `${rows.lineNumber(row)}|${clip(text, worth > 6 ? 420 : 200, failureIndex(text))}`;
    if (!said.includes(text.trim())) {
      const cost =
        line.length + 1 + (kind && kind.count > 1 && !coveredOfKind.has(kind) ? foldNote(kind.count).length : 0);
      if (cost > room) continue;
      room -= cost;
      said += `${line}\n`;
      shown.set(row, { line, section, kind });
    } else if (explains === undefined && (kind?.count ?? 0) > 1 && kind?.severity !== "failure") continue;
    covered.add(row);
    coveredOfKind.set(kind, (coveredOfKind.get(kind) ?? 0) + 1);
  }

  const lines = [...shown].sort(([a], [b]) => a - b).map(([, line]) => line);
  const folded = new Set<Kind>();
  for (const entry of lines) {
    const { kind } = entry;
    if (!kind || folded.has(kind)) continue;
    folded.add(kind);
    const hidden = kind.count - lines.filter((other) => other.kind === kind).length;
    if (hidden > 0 && /\p{L}{2}/u.test(entry.line)) entry.line += foldNote(hidden);
  }
  const failures = kinds.all.filter(({ severity }) => severity === "failure");
  const unshown = failures.reduce((sum, kind) => sum + Math.max(0, kind.count - (coveredOfKind.get(kind) ?? 0)), 0);
  return SECTIONS.flatMap((section) => {
    const body = lines.filter((line) => line.section === section).map(({ line }) => line);
    if (section === "Failures" && unshown > 0) body.push(`… and ${counted(unshown, "more line")} reporting failures`);
    return body.length > 0 ? [`${section}:`, ...body] : [];
  }).join("\n");
}

const foldNote = (count: number): string => ` [+${numeral(count)} similar]`;
