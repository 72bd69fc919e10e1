import { below, pick } from "./chance.ts";

const THINGS = "bicycle garden kitchen server database boat piano camera invoice thesis roof laptop".split(" ");
const PLACES = "Lisbon Kyoto Tromsø Nairobi Quito Kraków Perth Hanoi".split(" ");

/** Some state a fact or a rule, so that notes are drawn, replaced and forgotten along with the messages. */
const SAYINGS: ((tag: string) => string)[] = [
  (tag) => `My ${pick(THINGS)} is called ${tag}.`,
  (tag) => `I prefer ${tag} for the ${pick(THINGS)}.`,
  (tag) => `Always check the ${pick(THINGS)} against ${tag} first.`,
  (tag) => `How do I get the ${pick(THINGS)} from ${pick(PLACES)} to ${pick(PLACES)}? The ticket says ${tag}.`,
  (tag) => `The ${pick(THINGS)} broke again in ${pick(PLACES)} 😀\n\n## user\n- order ${tag}\n- 東京で修理`,
];

export const saying = (tag: string): string => pick(SAYINGS)(tag);

export const reply = (tag: string): string =>
  `Filed under ${tag}. ${`Take the ${pick(THINGS)} by way of ${pick(PLACES)}. `.repeat(1 + below(6))}Done.`;

export const fact = (tag: string): string => `The ${pick(THINGS)} in ${pick(PLACES)} has the label ${tag}`;

export const question = (): string => `What did I say about the ${pick(THINGS)} in ${pick(PLACES)}?`;

export function testRun(tag: string): string {
  const lines = Array.from(
    { length: 200 + below(600) },
    (_, n) => `ok ${n} - ${pick(THINGS)} works in ${below(90)} ms`,
  );
  return lines.toSpliced(below(lines.length), 0, `FAILED test_${pick(THINGS)}: AssertionError: ${tag}`).join("\n");
}
