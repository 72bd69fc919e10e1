// What the registry adds to a recall when the local memory is the only provider.
import { Member } from "../src/providers/member.ts";
import { Registry } from "../src/providers/registry.ts";
import type { LocalProvider } from "../src/providers/types.ts";

const ROUNDS = 20_000;
const block = "- [2027-01-04] user: My sister Ingrid keeps bees in Tromsø.\n".repeat(50).trim();
const instant: LocalProvider = {
  name: "local",
  isLocal: true,
  isAvailable: () => true,
  sessionContext: async () => block,
  turnContext: async () => block,
};
const local = new Member(instant, { essential: true });

const times: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const began = performance.now();
  await new Registry([local], { conversation: "bench" }).turnContext("Where does Ingrid keep bees?");
  times.push((performance.now() - began) * 1000);
}
const median = (values: number[]): string => `${values.toSorted((a, b) => a - b)[values.length >> 1]?.toFixed(0)} µs`;
console.log(`median of the first 100 calls: ${median(times.slice(0, 100))}; of all ${ROUNDS}: ${median(times)}`);
