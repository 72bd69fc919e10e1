import { tidy } from "../text/clean.ts";
import { clip } from "../text/clip.ts";
import { contextOf } from "../text/context.ts";
import type { Rows } from "../text/rows.ts";
import { tableOf } from "../text/table.ts";
import type { Finding, Hit } from "./rank.ts";

export interface Source {
  /** Names the text above its lines. Empty when only one text is searched. */
  title: string;
  rows: Rows;
}

/** A hit is sure of this many characters. The best ones get more if there is room. */
const HIT_CHARS = 190;
const WIDE_HIT_CHARS = 1000;
const CONTEXT_CHARS = 500;
const FAINTEST_CONTEXT = 0.1;

/** `12|` for line 12, and `12+4000|` for the part of it from offset 4000. */
function labelOf(rows: Rows, row: number): string {
  if (!rows.isContinued(row)) return `${rows.lineNumber(row)}|`;
  let low = 0;
  for (let high = row; low < high; ) {
    const middle = (low + high) >> 1;
    if (rows.lineNumber(middle) < rows.lineNumber(row)) low = middle + 1;
    else high = middle;
  }
  return `${rows.lineNumber(row)}+${rows.start(row) - rows.start(low)}|`;
}

/** An upper bound on what a hit's own line takes up. */
export const hitChars = ({ rows }: Source, row: number): number =>
  Math.min(HIT_CHARS, rows.end(row) - rows.start(row)) + (rows.isContinued(row) ? 20 : 11);

/** The hits of one page with as much of their records as fits in `maxChars`, the best hit's record first. */
export function excerpt(sources: Source[], hits: Hit[], findings: Finding[], maxChars: number): string {
  const patterns = findings.toSorted((a, b) => b.weight - a.weight).map(({ pattern }) => pattern);
  const shown = sources.map(() => new Map<number, { line: string; rank: number }>());
  let room = maxChars;

  const show = (source: number, row: number, width: number, rank: number): void => {
    const { rows, title } = sources[source] as Source;
    const lines = shown[source] as Map<number, { line: string; rank: number }>;
    const text = tidy(rows.at(row));
    const focus = text.length > width ? patterns.map((pattern) => text.search(pattern)).find((at) => at >= 0) : 0;
    const line = labelOf(rows, row) + clip(text, width, focus);
    const before = lines.get(row);
    const cost = line.length - (before?.line.length ?? -1) + (lines.size === 0 ? title.length + 1 : 0);
    if (cost > room || cost <= 0) return;
    room -= cost;
    lines.set(row, { line, rank: before?.rank ?? rank });
  };

  hits.forEach(({ source, row }, rank) => {
    show(source, row, HIT_CHARS, rank);
  });
  const best = Math.max(...hits.map(({ score }) => score));
  const extras = hits.flatMap(({ source, row, score }, rank) => {
    const { rows } = sources[source] as Source;
    const share = (score / best) ** 2 * 0.88 ** rank;
    const context = contextOf(rows, row);
    const header = tableOf(rows)?.header;
    if (header !== undefined) context.set(header, { weight: 1, isEssential: true });
    return [
      { source, row, rank, width: WIDE_HIT_CHARS, worth: share },
      ...[...context].map(([row, { weight }]) => ({ source, row, rank, width: CONTEXT_CHARS, worth: share * weight })),
    ];
  });
  for (const { source, row, width, rank, worth } of extras.sort((a, b) => b.worth - a.worth)) {
    if (worth > FAINTEST_CONTEXT) show(source, row, width, rank);
  }

  return [...new Set(hits.map(({ source }) => source))]
    .flatMap((source) => {
      const lines = [...(shown[source] ?? [])].sort(([a], [b]) => a - b).map(([, line]) => line);
      return [sources[source]?.title, ...bestRunsFirst(lines)].filter(Boolean);
    })
    .join("\n");
}

/** Keeps each hit's lines together and in order, and puts better hits first. */
const bestRunsFirst = (lines: { line: string; rank: number }[]): string[] => {
  const runs: { lines: string[]; rank: number; last: number }[] = [];
  for (const { line, rank } of lines) {
    const number = Number.parseInt(line, 10);
    const run = runs.at(-1);
    if (run && (run.rank === rank || (number - run.last <= 3 && !/^\d+\+/.test(line)))) {
      run.lines.push(line);
      run.rank = Math.min(run.rank, rank);
      run.last = number;
    } else runs.push({ lines: [line], rank, last: number });
  }
  return runs.sort((a, b) => a.rank - b.rank).flatMap((run) => run.lines);
};
