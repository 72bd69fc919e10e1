import { Random } from "../recall/random.ts";

const SYLLABLES = "ba do fen gri hal ka lo mir nu pel qua ros sil tor ul ven wy zan".split(" ");
const THINGS = `invoice ladder garden server recipe bicycle contract piano backup ticket camera lease report kettle
  parser ledger boat mural router thesis sofa queue passport schema telescope roof playlist cache tent budget`.split(
  /\s+/,
);
const DEEDS = "repaired sold painted moved borrowed tested ordered cancelled found measured rewrote shipped".split(" ");

/** Text made of invented names and everyday words, the same for the same seed. Its vocabulary grows with its length. */
export class Inputs {
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = new Random(seed);
  }

  below(limit: number): number {
    return this.#random.below(limit);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  thing(): string {
    return this.pick(THINGS);
  }

  name(): string {
    const name = [0, 1, 2].map(() => this.pick(SYLLABLES)).join("");
    return name.charAt(0).toUpperCase() + name.slice(1);
  }

  /** Something that happened, and a question that it answers. */
  fact(): { text: string; question: string } {
    const [who, deed, thing] = [this.name(), this.pick(DEEDS), this.thing()];
    return {
      text: `${who} ${deed} the ${thing} in ${this.name()}.`,
      question: `Where was the ${thing} that ${who} ${deed}?`,
    };
  }

  /** Something about the speaker, of the kind that becomes a note. */
  statement(): string {
    const [name, thing] = [this.name(), this.thing()];
    return this.pick([
      `I prefer ${name} for the ${thing}.`,
      `I really like the ${name} ${thing}.`,
      `We decided to use ${name} for the ${thing}.`,
      `My goal is to finish the ${name} ${thing}.`,
      `Always check the ${name} ${thing} first.`,
    ]);
  }

  /** A test run in which about one test in a thousand fails. */
  testRun(chars: number): string {
    return pieces(chars, (index) => {
      const name = `tests/test_${THINGS[(index >> 6) % THINGS.length]}.py::test_${this.pick(DEEDS)}_${this.thing()}_${index}`;
      return index % 997 === 500
        ? `FAILED ${name} - AssertionError: expected ${this.below(9999)}\n`
        : `${name} PASSED\n`;
    });
  }

  jsonLine(chars: number): string {
    return `[${pieces(chars, (id) => `{"id":${id},"name":"${this.name()}","kind":"${this.thing()}"},`)}null]`;
  }
}

function pieces(chars: number, piece: (index: number) => string): string {
  const all: string[] = [];
  for (let length = 0; length < chars; length += all.at(-1)?.length ?? 0) all.push(piece(all.length));
  return all.join("");
}
