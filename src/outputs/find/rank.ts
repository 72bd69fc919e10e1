import { ancestorsOf, isHeading } from "../text/context.ts";
import type { Rows } from "../text/rows.ts";
import { isLibraryFrame, severityOf } from "../text/signals.ts";
import { templateOf } from "../text/template.ts";
import { escaped, type Term } from "./query.ts";

export interface Hit {
  /** Which of the searched texts. */
  source: number;
  row: number;
  score: number;
}

/** A term as it was found: by its own pattern, a looser one, or not at all. */
export interface Finding {
  term: Term;
  pattern: RegExp;
  match: "exact" | "near" | "none";
  /** The matching rows of each text, in order. */
  rows: number[][];
  /** Higher for a rarer term. */
  weight: number;
}

export interface Ranking {
  findings: Finding[];
  /** Best first. */
  hits: Hit[];
  /** Matching rows, which may be more than `hits` holds. */
  total: number;
}

/** How many hits can be paged through, how many are compared for variety, and how many get a close look. */
const MOST_HITS = 20_000;
const COMPARED_HITS = 4000;
const EXAMINED_HITS = 60;
const NEARBY_ROWS = 8;

function matchingRows(rows: Rows, pattern: RegExp): number[] {
  const found: number[] = [];
  let row = 0;
  pattern.lastIndex = 0;
  while (pattern.test(rows.text)) {
    while (rows.start(row + 1) < pattern.lastIndex) row++;
    found.push(row);
    pattern.lastIndex = rows.start(++row);
  }
  return found;
}

function find(texts: Rows[], term: Term): Finding {
  const rowCount = texts.reduce((sum, rows) => sum + rows.count, 0);
  for (const pattern of [term.pattern, ...term.near]) {
    const rows = texts.map((text) => matchingRows(text, pattern));
    const count = rows.reduce((sum, found) => sum + found.length, 0);
    if (count === 0) continue;
    const match = pattern === term.pattern ? "exact" : "near";
    const weight = term.weight * Math.log(1 + rowCount / count) * (match === "near" ? 0.6 : term.isExact ? 1.3 : 1);
    return { term, pattern, match, rows, weight };
  }
  return { term, pattern: term.pattern, match: "none", rows: texts.map(() => []), weight: 0 };
}

/** Scores each row by the terms in it and, for less, by those in the rows around it. Other rows score 0. */
function scoreRows(rows: Rows, source: number, findings: Finding[]): Float32Array {
  const scores = new Float32Array(rows.count);
  for (const { rows: found, weight } of findings) {
    for (const row of found[source] as number[]) scores[row] = (scores[row] as number) + weight;
  }
  if (findings.length === 1) return scores;
  for (const { rows: found, weight } of findings) {
    const matches = found[source] as number[];
    let from = 0;
    matches.forEach((match, index) => {
      const next = matches[index + 1] ?? Number.POSITIVE_INFINITY;
      const to = Math.min(rows.count - 1, match + NEARBY_ROWS, Math.floor((match + next) / 2));
      for (let row = Math.max(from, match - NEARBY_ROWS); row <= to; row++) {
        if (row !== match && scores[row])
          scores[row] = (scores[row] as number) + weight * nearness(Math.abs(row - match));
      }
      from = to + 1;
    });
  }
  return scores;
}

const nearness = (distance: number): number => (distance > NEARBY_ROWS ? 0 : 0.45 - 0.04 * distance);

/** The lowest score among the best `MOST_HITS`. */
function cutOff(scores: Float32Array[]): { least: number; total: number } {
  const counts = new Map<number, number>();
  for (const each of scores) for (const score of each) if (score > 0) counts.set(score, (counts.get(score) ?? 0) + 1);
  let least = 0;
  let total = 0;
  for (const [score, count] of [...counts].sort(([a], [b]) => b - a)) {
    if (total < MOST_HITS) least = score;
    total += count;
  }
  return { least, total };
}

const byScore = (a: Hit, b: Hit): number => b.score - a.score;

/** Puts unusual lines before routine ones, and keeps lines of one kind from filling the first page. */
function favourVariety(texts: Rows[], hits: Hit[]): void {
  const kinds = new Map<number, Hit[]>();
  for (const hit of hits) {
    const template = templateOf((texts[hit.source] as Rows).at(hit.row));
    const kind = kinds.get(template);
    if (kind) kind.push(hit);
    else kinds.set(template, [hit]);
  }
  for (const kind of kinds.values()) {
    const best = (kind[0] as Hit).score;
    const peers = kind.filter(({ score }) => score > best * 0.9).length;
    kind.forEach((hit, index) => {
      hit.score *= (1 + 0.25 / Math.sqrt(peers)) * (index < 2 ? 1 : 0.6 + 0.6 / index);
    });
  }
}

/** Adds what is too slow to work out for every row: headings, whole words, word order and severity. */
function examine(texts: Rows[], hits: Hit[], findings: Finding[]): void {
  const asked = findings.filter(({ term }) => term.weight === 1);
  const wholeWords = asked.map(({ term }) => new RegExp(`(?<![a-z\\d_])${escaped(term.text)}(?![a-z\\d_])`, "i"));
  const pairs = asked
    .slice(1)
    .map(
      ({ pattern }, index) =>
        new RegExp(`${asked[index]?.pattern.source}[a-z]{0,4}[^a-z\\d]{0,3}${pattern.source}`, "i"),
    );
  for (const hit of hits) {
    const rows = texts[hit.source] as Rows;
    const line = rows.at(hit.row);
    const above =
      asked.length > 1
        ? ancestorsOf(rows, hit.row)
            .map((row) => rows.at(row))
            .join("\n")
        : "";
    asked.forEach(({ pattern, weight }, index) => {
      if (wholeWords[index]?.test(line)) hit.score += 0.2 * weight;
      else if (line.search(pattern) < 0 && above.search(pattern) >= 0) hit.score += 0.5 * weight;
      if (pairs[index]?.test(line)) hit.score += 0.2 * (weight + (asked[index + 1] as Finding).weight);
    });
    if (isHeading(line)) hit.score *= 1.15;
    const severity = severityOf(line);
    if (severity === "failure") hit.score *= 1.2;
    else if (severity === "trouble" || severity === "warning") hit.score *= 1.1;
    else if (severity === "success" || isLibraryFrame(line)) hit.score *= 0.85;
  }
}

/** The rows of `texts` that match any of `terms`, ranked by how many rare terms they and their neighbours hold. */
export function rank(texts: Rows[], terms: Term[]): Ranking {
  const findings = terms.map((term) => find(texts, term));
  const present = findings.filter(({ match }) => match !== "none");
  const scores = texts.map((rows, source) => scoreRows(rows, source, present));
  const { least, total } = cutOff(scores);
  const hits: Hit[] = [];
  let ties = 0;
  scores.forEach((each, source) => {
    for (let row = 0; row < each.length; row++) {
      const score = each[row] as number;
      if (score > least || (score > 0 && score === least && ties++ < MOST_HITS)) hits.push({ source, row, score });
    }
  });
  favourVariety(texts, hits.sort(byScore).slice(0, COMPARED_HITS));
  const compared = hits.splice(0, COMPARED_HITS).sort(byScore);
  const examined = compared.splice(0, EXAMINED_HITS);
  examine(texts, examined, present);
  return { findings, hits: [...examined.sort(byScore), ...compared, ...hits].slice(0, MOST_HITS), total };
}
