import { expect, test } from "vitest";
import { Random } from "../../bench/recall/random.ts";
import { normalize, pack } from "../../src/models/vector-math.ts";
import { VectorTable } from "../../src/recall/vector-table.ts";

test.each([64, 384, 1000])("the rough scan of 12,000 vectors of size %i keeps the near ones", (size) => {
  const random = new Random(size);
  const draw = () => normalize(new Float32Array(size).map(() => random.next() + random.next() + random.next() - 1.5));
  const query = draw();
  const table = new VectorTable(1);
  const near = Array.from({ length: 20 }, (_, count) => 600 * count);
  const pull = size < 100 ? 1.5 : 0.6;
  for (let slot = 0; slot < 12_000; slot++) {
    const vector = draw().map((value, at) => value + (near.includes(slot) ? pull * query[at]! : 0));
    table.set(slot, 0, [pack(normalize(vector))]);
  }
  table.delete(near[0]!);
  const found = [...table.roughlyNearest(query, [40], (slot) => slot !== near[1])[0]!].map((row) => table.slotOf(row));
  expect(near.filter((slot) => found.includes(slot))).toEqual(near.slice(2));
});
