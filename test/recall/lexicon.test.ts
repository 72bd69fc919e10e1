import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../bench/recall/random.ts";
import { countIn, endOf, Lexicon, SLOT_SHIFT, type Usage } from "../../src/recall/index/lexicon.ts";
import { usagesIn } from "../../src/recall/index/snapshot.ts";
import { wordsOf } from "../../src/text/words.ts";

const postingsOf = (usage: Usage) => [...usage.postings.subarray(usage.start, endOf(usage))];

/** As after a start from a snapshot, where all lists lie end to end in one array. */
function restored(lexicon: Lexicon): Lexicon {
  const usages = lexicon.all();
  const copy = new Lexicon();
  const saved = {
    ...{ format: "", ids: [], fingerprints: [], lengths: [], lastingByWords: [], changeByWords: [] },
    words: usages.map(({ word }) => word),
    sizes: usages.map(({ size }) => size),
    postings: Uint32Array.from(usages.flatMap(postingsOf)),
  };
  for (const usage of usagesIn(saved)) copy.adopt(usage);
  return copy;
}

test("the lexicon holds what a plain map does, as it grows, is restored and shrinks", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = new Random(seed);
      const plain = new Map<string, Set<number>>();
      let lexicon = new Lexicon();
      const toggle = (word: string, slot: number) => {
        const slots = plain.get(word) ?? new Set();
        plain.set(word, slots);
        if (slots.delete(slot)) return lexicon.remove(word, slot);
        slots.add(slot);
        lexicon.add(word, slot, 1);
      };
      const check = () => {
        for (const prefix of ["id", "id1", "id23", "id9", "idx"]) {
          const words = [...plain.keys()].filter((word) => word.startsWith(prefix) && plain.get(word)!.size > 0).sort();
          const found = lexicon.startingWith(prefix);
          expect(found.map((usage) => `${usage.word} ${postingsOf(usage).map((one) => one >>> SLOT_SHIFT)}`)).toEqual(
            words.map((word) => `${word} ${[...plain.get(word)!].sort((a, b) => a - b)}`),
          );
          expect(found.flatMap(postingsOf).every((posting) => countIn(posting) === 1)).toBe(true);
        }
      };
      for (let round = 0; round < 3; round++) {
        // A few words are common, and outgrow the shared blocks.
        for (let step = 0; step < 3000; step++) toggle(`id${Math.floor(3000 * random.next() ** 3)}`, random.below(300));
        check();
        for (const [word, slots] of plain) if (word.startsWith("id1")) for (const slot of slots) toggle(word, slot);
        check();
        lexicon = restored(lexicon);
      }
    }),
    { seed: 7, numRuns: 3 },
  );
});

test("a long word that is cut within a character can be removed", () => {
  const [word = ""] = wordsOf(`a${"𐌰".repeat(40)}`);
  const lexicon = new Lexicon();
  lexicon.add(word, 0, 1);
  lexicon.remove(word, 0);
  expect(lexicon.all()).toEqual([]);
});
