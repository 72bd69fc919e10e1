import type { Rows } from "../text/rows.ts";
import {
  FAILURE_HINT,
  failureIndex,
  isFiller,
  isTotals,
  type Severity,
  severityIn,
  severityOf,
} from "../text/signals.ts";
import { templateOf } from "../text/template.ts";

/** Lines that share a template. */
export interface Kind {
  /** The first few rows, and the last. */
  rows: number[];
  last: number;
  count: number;
  severity: Severity;
  isTotals: boolean;
  /** How many lines are of this kind or, if that is more, share its rarest words. */
  frequency: number;
  /** 1 for a line unlike any other, and towards 0 for routine ones. */
  rarity: number;
  /** Kinds that start alike, such as `Compiling serde` and `Compiling tokio`. */
  family: Kind[];
  /**
   * Its rows by their text less its numbers and opening place, or by template for tests that pass. Absent if there
   * are too many variants for one to stand out.
   */
  variants?: Map<string | number, number[]> | undefined;
}

const KEPT_ROWS = 60;
/** Past this many kinds, only failures open a new one, and past twice as many, nothing does. */
const MOST_KINDS = 6000;
const MOST_VARIANTS = 8;
/** Variants are told apart only up to this size, since that doubles the cost of a line. */
const MOST_VARIED_ROWS = 20_000;
/** What does not make a line another variant: the place that opens it, numbers, and the padding that follows from them. */
const INCIDENTAL = /^[\w./\\-]{1,200}\.[a-z]+:\d+:\d+|\d\w*|[\s━]+/g;

/** The words of a line that stand alone, outside names and paths. */
export const wordsOf = (line: string): string[] =>
  line.slice(0, 400).match(/(?<![\w./-])\p{L}{2,}(?![\w/\p{L}]|[.-]\w)/gu) ?? [];

const RARE_ROWS = 10;

/** The rows whose template few others have. */
export function rareRows(rows: Rows): number[] {
  const templates = Array.from({ length: rows.count }, (_, row) =>
    templateOf(rows.text, rows.start(row), rows.end(row)),
  );
  const counts = new Map<number, number>();
  for (const template of templates) counts.set(template, (counts.get(template) ?? 0) + 1);
  return [...templates.keys()].filter((row) => (counts.get(templates[row] as number) as number) <= RARE_ROWS);
}

/** Sorts rows into kinds. Blank lines, rules and progress bars belong to none. */
export class Kinds {
  readonly all: Kind[] = [];
  /** Failures that came too late to be given a kind. */
  unsortedFailures = 0;
  private readonly byTemplate = new Map<number, Kind | null>();

  private passes: Kind | undefined;

  constructor(
    private readonly rows: Rows,
    readonly isLeftOut: (row: number) => boolean,
  ) {
    for (let row = 0; row < rows.count; row++) {
      const template = this.templateAt(row);
      if (template === 0) continue;
      let kind = this.byTemplate.get(template);
      if (kind === undefined) kind = this.open(template, row);
      if (!kind) continue;
      if (kind.count++ < KEPT_ROWS) kind.rows.push(row);
      kind.last = row;
      if (kind.variants) this.noteVariant(kind, kind.variants, row, template);
    }
    this.rateFrequency();
    this.rateRarity();
  }

  of(row: number): Kind | undefined {
    return this.byTemplate.get(this.templateAt(row)) ?? undefined;
  }

  private noteVariant(kind: Kind, variants: Map<string | number, number[]>, row: number, template: number): void {
    const key = kind === this.passes ? template : this.rows.at(row).replace(INCIDENTAL, "");
    const alike = variants.get(key);
    if (alike) alike.push(row);
    else if (variants.size < MOST_VARIANTS) variants.set(key, [row]);
    else kind.variants = undefined;
  }

  private templateAt(row: number): number {
    return this.isLeftOut(row) ? 0 : templateOf(this.rows.text, this.rows.start(row), this.rows.end(row));
  }

  private open(template: number, row: number): Kind | null {
    const line = this.rows.at(row);
    const size = this.byTemplate.size;
    if (size >= MOST_KINDS && row < this.rows.count - 50) {
      if (!FAILURE_HINT.test(line) || failureIndex(line) < 0) return null;
      if (size >= 2 * MOST_KINDS) {
        this.unsortedFailures++;
        return null;
      }
    }
    const isProgress = this.rows.isRedrawn(row) && /\d%|\d\/\d/.test(line) && severityOf(line) === "neutral";
    if (isProgress || isFiller(line)) {
      // A line with no plain word shares its template with rules and carets, but may be worth showing.
      if (/\p{L}{2}/u.test(line)) this.byTemplate.set(template, null);
      return null;
    }
    const severity = severityIn(line, this.rows.at(row + 1));
    const kind = {
      rows: [],
      last: row,
      count: 0,
      severity,
      isTotals: isTotals(line),
      frequency: 0,
      rarity: 1,
      family: [],
      variants: this.rows.count <= MOST_VARIED_ROWS ? new Map() : undefined,
    };
    if (severity === "success" && !kind.isTotals) {
      // Whatever their names, tests that pass are all the same news.
      if (!this.passes) this.all.push(kind);
      this.passes ??= kind;
      this.byTemplate.set(template, this.passes);
      return this.passes;
    }
    this.byTemplate.set(template, kind);
    this.all.push(kind);
    return kind;
  }

  /** A line made of common words is routine even in a new order: it is one statement with words for values. */
  private rateFrequency(): void {
    const lines = new Map<string, number>();
    const worded = this.all.map((kind) => ({ kind, words: new Set(wordsOf(this.rows.at(kind.last))) }));
    for (const { kind, words } of worded)
      for (const word of words) lines.set(word, (lines.get(word) ?? 0) + kind.count);
    for (const { kind, words } of worded) {
      const [rarest = 0, second = rarest] = [...words].map((word) => lines.get(word) ?? 0).sort((a, b) => a - b);
      // A failed test has the same words in its name as those that pass, and stack frames share only "in" and "at".
      const isJudgedAlone = kind.severity === "failure" || [...words].every((word) => word.length < 3);
      kind.frequency = Math.max(kind.count, isJudgedAlone ? 0 : rarest ** 0.75 * second ** 0.25);
    }
  }

  /** A kind is rare if it has few lines, its words are rare, and its family has few other lines that are as rare. */
  private rateRarity(): void {
    const families = new Map<string, Kind[]>();
    for (const kind of this.all) {
      const line = this.rows.at(kind.last).slice(0, 120);
      const opening = /^\s*[^\s\w]{0,3}/.exec(line)?.[0];
      const word = wordsOf(line)[0];
      const key = `${kind.severity}${opening}${word}`;
      kind.family = families.get(key) ?? [];
      kind.family.push(kind);
      families.set(key, kind.family);
    }
    for (const family of families.values()) {
      family.sort((a, b) => a.count - b.count);
      let asRare = 0;
      let next = 0;
      for (const kind of family) {
        for (; (family[next]?.count ?? Number.POSITIVE_INFINITY) <= kind.count * 2; next++)
          asRare += (family[next] as Kind).count;
        kind.rarity = 1 / (1 + (Math.log2(kind.count) ** 2 + Math.log2(Math.max(asRare, kind.frequency)) ** 2) / 24);
      }
    }
  }
}
