import { numeral } from "../../base/wording.ts";
import { clip, fitList } from "../text/clip.ts";
import { FAILURE_HINT, failureIndex, severityOf } from "../text/signals.ts";

const MOST_VALUES = 120;
const LISTED_VALUES = 12;
const MOST_FAILURES = 8;
const MOST_ODDITIES = 12;
export const VALUE_CHARS = 80;

interface Extreme<Where> {
  number: number;
  text: string;
  where: Where;
}

interface Oddity<Where> {
  where: Where;
  oddness: number;
}

/** The values of one column or field. `Where` locates the record in which a value first stood. */
export class Tally<Where> {
  total = 0;
  private readonly values = new Map<string, { count: number; where: Where }>();
  private numbers = 0;
  private sum = 0;
  private least: Extreme<Where> | undefined;
  private most: Extreme<Where> | undefined;
  /** The first value that is no number. */
  private firstWord: Oddity<Where> | undefined;
  /** Where failures are reported, as long as those are few. */
  private readonly failures: Where[] = [];

  /** Whether most values differ. */
  get isVaried(): boolean {
    return this.values.size >= Math.min(MOST_VALUES, this.total * 0.8);
  }

  /** About how many bits one value tells, going by how many different ones there are. */
  get bits(): number {
    return Math.log2(1 + this.values.size);
  }

  add(text: string, where: Where, count = 1): void {
    this.total += count;
    const first = text.charCodeAt(0);
    const number = (first >= 48 && first <= 57) || first === 45 ? Number(text) : Number.NaN;
    if (!Number.isNaN(number)) {
      this.numbers += count;
      this.sum += number * count;
      if (!this.least || number < this.least.number) this.least = { number, text, where };
      if (!this.most || number > this.most.number) this.most = { number, text, where };
    } else {
      this.firstWord ??= { where, oddness: 1.3 };
      if (this.failures.length <= MOST_FAILURES && FAILURE_HINT.test(text) && failureIndex(text) >= 0)
        this.failures.push(where);
    }
    if (this.values.size >= MOST_VALUES) return;
    const known = this.values.get(text);
    if (known) known.count += count;
    else this.values.set(text, { count, where });
  }

  /** Takes in the values of a field that was seen only a few times, as each member of a keyed collection is. */
  absorb(other: Tally<Where>): void {
    let listed = 0;
    for (const [text, { count, where }] of other.values) {
      this.add(text, where, count);
      listed += count;
    }
    this.total += other.total - listed;
  }

  /** The values with their counts if they are few, the range if they are numbers, or else examples. */
  describe(width: number): string {
    const values = [...this.values].sort(([, a], [, b]) => b.count - a.count);
    const shown = (text: string): string => clip(text, values.length === 1 ? VALUE_CHARS : 48) || "(empty)";
    const isCounted = values.length < MOST_VALUES;
    if (isCounted && this.total === 1) return shown(values[0]?.[0] ?? "");
    if (this.numbers > this.total * 0.9 && values.length > 5) return `${this.least?.text} to ${this.most?.text}`;
    if (isCounted && (values.length <= LISTED_VALUES || values.length * 5 < this.total)) {
      return fitList(
        values.map(([text, { count }]) => `${shown(text)} ×${numeral(count)}`),
        values.length,
        Math.max(width, 70),
      );
    }
    return `e.g. ${values
      .slice(0, 2)
      .map(([text]) => shown(text))
      .join(", ")}`;
  }

  /** Where the values stand that break the field's habit or report a failure, each with how odd it is. */
  oddities(): Oddity<Where>[] {
    const failures = this.failures.length <= MOST_FAILURES ? this.failures : [];
    const amongNumbers = this.firstWord && this.numbers * 2 > this.total ? [this.firstWord] : [];
    return [
      ...failures.map((where) => ({ where, oddness: 3 })),
      ...amongNumbers,
      ...this.outliers(),
      ...this.rarities(),
    ];
  }

  /** The least or the greatest number, if it lies much farther from the mean than the other does. */
  private outliers(): Oddity<Where>[] {
    if (!this.least || !this.most || this.numbers < 20) return [];
    const mean = this.sum / this.numbers;
    const [below, above] = [mean - this.least.number, this.most.number - mean];
    if (Math.max(below, above) <= 4 * Math.min(below, above)) return [];
    return [{ where: (above > below ? this.most : this.least).where, oddness: 1.2 }];
  }

  private rarities(): Oddity<Where>[] {
    const mostValues = this.numbers < this.total / 2 ? MOST_VALUES : LISTED_VALUES;
    const isHabitual = this.values.size < mostValues && this.values.size * 8 < this.total;
    return [...this.values].flatMap(([text, { count, where }]) => {
      const isRare = isHabitual && count <= Math.max(1, this.total / Math.max(100, 10 * this.values.size));
      if (!isRare && !(isHabitual && /fail|err/i.test(text))) return [];
      const isBad = !["neutral", "success"].includes(severityOf(text));
      return isRare || isBad ? [{ where, oddness: (isBad ? 2 : 0) + 1 / count + 1 / this.values.size }] : [];
    });
  }
}

/** The places of `oddities`, oddest first and each once. */
export const oddestFirst = <Where>(oddities: Oddity<Where>[]): Where[] =>
  [...new Set(oddities.sort((a, b) => b.oddness - a.oddness).map(({ where }) => where))].slice(0, MOST_ODDITIES);
