import { expect, test } from "vitest";
import { readQuery } from "../../src/recall/query.ts";
import { NOW } from "./support.ts";

const day = (at: number) => new Date(at).toLocaleDateString("sv");

// Asked on Wednesday 17 June 2026.
test.each([
  ["what did I cook yesterday?", "2026-06-16", "2026-06-16"],
  ["what did I say on Friday?", "2026-06-12", "2026-06-12"],
  ["the call two weeks ago", "2026-05-31", "2026-06-06"],
  ["what happened in December?", "2025-12-01", "2025-12-31"],
  ["my plans on 9 July, 2022", "2022-07-09", "2022-07-09"],
  ["what did I buy in the last two months", "2026-04-17", "2026-06-17"],
  ["where did I go in 2024?", "2024-01-01", "2024-12-31"],
  ["我昨天说了什么？", "2026-06-16", "2026-06-16"],
  ["Was habe ich gestern gekocht?", "2026-06-16", "2026-06-16"],
])("%j means %s to %s", (text, first, last) => {
  const { periods } = readQuery({ text, at: NOW }, []);
  expect(periods.map(({ start, end }) => [day(start), day(end - 1)])).toEqual([[first, last]]);
});

test.each(["may I ask something?", "upgrade to version 3.12", "the sun sat low"])("%j names no date", (text) => {
  expect(readQuery({ text, at: NOW }, []).periods).toEqual([]);
});
