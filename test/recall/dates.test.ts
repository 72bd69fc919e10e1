import { expect, test } from "vitest";
import { readQuery } from "../../src/recall/query/query.ts";
import { corpusOf, NOW } from "./support.ts";

const day = (at: number) => new Date(at).toLocaleDateString("sv");

// Asked on Wednesday 17 June 2026.
test.each([
  ["what did I cook yesterday?", "2026-06-16", "2026-06-16"],
  ["what did I say on Friday?", "2026-06-12", "2026-06-12"],
  ["the call two weeks ago", "2026-05-31", "2026-06-06"],
  ["what happened in December?", "2025-12-01", "2025-12-31"],
  ["my plans on 9 July, 2022", "2022-07-09", "2022-07-09"],
  ["what did I cook on Jan 5th?", "2026-01-05", "2026-01-05"],
  ["what did I cook on 29.12.2025?", "2025-12-29", "2025-12-29"],
  ["what did I cook on 3.4.2026?", "2026-04-03", "2026-04-03"],
  ["what did I cook on 12/29/2025?", "2025-12-29", "2025-12-29"],
  ["what did I cook on 29-12-2025?", "2025-12-29", "2025-12-29"],
  ["what did I cook on 2026/4/3?", "2026-04-03", "2026-04-03"],
  ["what did I buy in the last two months", "2026-04-17", "2026-06-17"],
  ["where did I go in 2024?", "2024-01-01", "2024-12-31"],
  ["我昨天说了什么？", "2026-06-16", "2026-06-16"],
  ["Was habe ich gestern gekocht?", "2026-06-16", "2026-06-16"],
])("%j means %s to %s", (text, first, last) => {
  const { periods } = readQuery({ text, at: NOW }, corpusOf());
  expect(periods.map(({ start, end }) => [day(start), day(end - 1)])).toEqual([[first, last]]);
});

test.each(["may I ask something?", "upgrade to version 3.12", "the sun sat low", "ping 10.1.2.2024"])(
  "%j names no date",
  (text) => {
    expect(readQuery({ text, at: NOW }, corpusOf()).periods).toEqual([]);
  },
);

test("a date with slashes is read both ways when it can be", () => {
  const { periods } = readQuery({ text: "what did I cook on 03/04/2026?", at: NOW }, corpusOf());
  expect(periods.map(({ start }) => day(start))).toEqual(["2026-04-03", "2026-03-04"]);
});
