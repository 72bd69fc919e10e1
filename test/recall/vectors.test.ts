import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../bench/recall/random.ts";
import { normalize, pack } from "../../src/models/vector-math.ts";
import { VectorTable } from "../../src/recall/index/vector-table.ts";

test.each([64, 384, 1000])("the rough scan of 12,000 vectors of size %i keeps the near ones", (size) => {
  const random = new Random(size);
  const draw = () => normalize(new Float32Array(size).map(() => random.next() + random.next() + random.next() - 1.5));
  const query = draw();
  const table = new VectorTable(size, 1, 1);
  const near = Array.from({ length: 20 }, (_, count) => 600 * count);
  const pull = size < 100 ? 1.5 : 0.6;
  for (let slot = 0; slot < 12_000; slot++) {
    const vector = draw().map((value, at) => value + (near.includes(slot) ? pull * query[at]! : 0));
    table.set(slot, [{ group: 0, vector: pack(normalize(vector)) }]);
  }
  table.delete(near[0]!);
  const found = [...table.roughlyNearest({ values: query }, [40], (slot) => slot !== near[1])[0]!].map((row) =>
    table.slotOf(row),
  );
  expect(near.filter((slot) => found.includes(slot))).toEqual(near.slice(2));
});

test("the rough scan keeps the rows that a plain count of signs does, after rows are freed and reused", () => {
  const sizes = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constantFrom(384, 1537));
  fc.assert(
    fc.property(sizes, fc.nat(), fc.integer({ min: 1, max: 30 }), (size, seed, count) => {
      const random = new Random(seed);
      // Components are either nothing or large, and at most 232, so that the scan reads just those that are set.
      const query = new Float32Array(size);
      for (let set = random.below(233); set > 0; set--) query[random.below(size)] = random.next() < 0.5 ? -1 : 1;
      const table = new VectorTable(size, 1, 2);
      const held = new Map<number, { group: number; agreeing: number }>();
      for (let step = size > 400 ? 100 : 1500; step > 0; step--) {
        const slot = random.below(1000);
        if (random.next() < 0.2) {
          table.delete(slot);
          held.delete(slot);
          continue;
        }
        const [group, likeness] = [random.below(2), 1.2 * random.next()];
        const values = new Int8Array(size).map((_, at) => (random.next() < likeness ? 9 : -9) * (query[at] || 1));
        table.set(slot, [{ group, vector: { values, scale: 1 } }]);
        held.set(slot, { group, agreeing: values.reduce((sum, value, at) => sum + Number(value * query[at]! > 0), 0) });
      }
      const accepts = (slot: number) => slot % 7 > 0;
      const counts = (slots: number[]) => slots.map((slot) => held.get(slot)!.agreeing).sort((a, b) => b - a);
      table.roughlyNearest({ values: query }, [count, count], accepts).forEach((rows, group) => {
        const found = Array.from(rows, (row) => table.slotOf(row));
        const members = [...held.keys()].filter((slot) => accepts(slot) && held.get(slot)!.group === group);
        expect(members.filter((slot) => found.includes(slot))).toHaveLength(found.length);
        expect(counts(found)).toEqual(counts(members).slice(0, count));
      });
    }),
    { seed: 11, numRuns: 25 },
  );
});

test.each([0, Number.NaN, Number.POSITIVE_INFINITY])("a query of nothing but %d still gets rows", (value) => {
  const table = new VectorTable(384, 1, 1);
  for (let slot = 0; slot < 5; slot++)
    table.set(slot, [{ group: 0, vector: pack(normalize(new Float32Array(384).fill(slot + 1))) }]);
  expect(table.roughlyNearest({ values: new Float32Array(384).fill(value) }, [3], () => true)[0]).toHaveLength(3);
});
