import { numeral } from "../../base/wording.ts";
import { clip, fitList } from "../text/clip.ts";
import { severityOf } from "../text/signals.ts";

const MOST_VALUES = 120;
const LISTED_VALUES = 12;
export const VALUE_CHARS = 80;

/** The values of one column or field. `Where` locates the record in which a value first stood. */
export class Tally<Where> {
  total = 0;
  private readonly values = new Map<string, { count: number; where: Where }>();
  private numbers = 0;
  private least = { number: Number.POSITIVE_INFINITY, text: "" };
  private most = { number: Number.NEGATIVE_INFINITY, text: "" };

  add(text: string, where: Where, count = 1): void {
    this.total += count;
    const first = text.charCodeAt(0);
    const number = (first >= 48 && first <= 57) || first === 45 ? Number(text) : Number.NaN;
    if (!Number.isNaN(number)) {
      this.numbers += count;
      if (number < this.least.number) this.least = { number, text };
      if (number > this.most.number) this.most = { number, text };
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
    if (this.numbers > this.total * 0.9 && values.length > 5) return `${this.least.text} to ${this.most.text}`;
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
  oddities(): { where: Where; oddness: number }[] {
    const isHabitual =
      this.values.size < MOST_VALUES && this.values.size * 8 < this.total && this.numbers < this.total / 2;
    return [...this.values].flatMap(([text, { count, where }]) => {
      const isRare = isHabitual && count <= Math.max(1, this.total / 100);
      if (!isRare && !(isHabitual && /fail|err/i.test(text))) return [];
      const isBad = !["neutral", "success"].includes(severityOf(text));
      return isRare || isBad ? [{ where, oddness: (isBad ? 2 : 0) + 1 / count + 1 / this.values.size }] : [];
    });
  }
}

/** The places of `oddities`, oddest first and each once. */
export const oddestFirst = <Where>(oddities: { where: Where; oddness: number }[]): Where[] =>
  [...new Set(oddities.sort((a, b) => b.oddness - a.oddness).map(({ where }) => where))].slice(0, 8);
