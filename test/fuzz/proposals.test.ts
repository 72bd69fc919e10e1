import fc from "fast-check";
import { expect, test } from "vitest";
import { readyNodes, settle } from "../../src/plans/graph.ts";
import { admit } from "../../src/plans/proposal.ts";
import { type Plan, planSchema } from "../../src/plans/schemas.ts";
import { isWithin } from "../../src/plans/surface.ts";
import { node, proposal } from "../plans/proposals.ts";

const emptyPlan = (): Plan => ({ goal: "", horizon: 3, nodes: [] });
const faultsOf = (source: string) => (admit(emptyPlan(), source) as { faults?: string[] }).faults;

const name = fc.constantFrom<unknown>("a", "b", "c", " a ", "001", "002", 1);
const glob = fc.string({ unit: fc.constantFrom(..."ab/.*?[]{}()!+@|,\\^$-"), maxLength: 8 });
const change = fc.oneof(
  fc.record({ id: name, dependencies: fc.array(name, { maxLength: 2 }) }),
  fc.record({ allowedMutationSurface: fc.tuple(glob) }),
  fc.dictionary(fc.constantFrom(...Object.keys(node("a")), "state", "repairs"), fc.jsonValue(), { maxKeys: 1 }),
);

test("any proposal is refused with reasons, or makes a plan that can be saved and worked to its end", () => {
  let admitted = 0;
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (changes) => {
      const plan = emptyPlan();
      const admission = admit(plan, proposal(...changes.map((each, index) => node("abc"[index]!, each))));
      if ("faults" in admission) return void expect(admission.faults).not.toEqual([]);
      admitted++;
      plan.nodes = planSchema.parse(JSON.parse(JSON.stringify({ ...plan, nodes: admission.nodes }))).nodes;
      for (const { allowedMutationSurface } of plan.nodes) isWithin(allowedMutationSurface, "a/b.ts");
      for (const _ of plan.nodes) settle(plan, readyNodes(plan)[0]!, undefined);
      expect(plan.nodes.map(({ state }) => state)).toEqual(changes.map(() => "verified"));
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(admitted).toBeGreaterThan(50);
});

test("a proposal may be exactly 2 MiB", () => {
  const padded = (bytes: number) => proposal(node("a")).padEnd(bytes);
  expect(faultsOf(padded(2 ** 21))).toBeUndefined();
  expect(faultsOf(padded(2 ** 21 + 1))).toEqual(["proposal_json is over 2 MiB"]);
});

test("600,000 empty nodes are one fault", () => {
  expect(faultsOf(JSON.stringify({ nodes: Array(600_000).fill({}) }))).toEqual([expect.stringContaining("100")]);
});

test("a fault quotes only the start of a long name", () => {
  expect(faultsOf(proposal(node("a", { dependencies: ["x".repeat(1e6)] })))?.join()).toHaveLength(300);
});

test("a path too long to match is refused now, and not when the work is done", () => {
  expect(faultsOf(proposal(node("a", { allowedMutationSurface: ["a".repeat(70_000)] })))).toEqual([
    expect.stringContaining("allowedMutationSurface.0"),
  ]);
});

test("a value nested 100,000 deep stays out of the ledger", () => {
  const source = proposal(node("a")).replace('"these"', "[".repeat(100_000) + "]".repeat(100_000));
  expect(JSON.stringify(admit(emptyPlan(), source))).toContain('"id":"001"');
});
