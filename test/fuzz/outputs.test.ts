import fc from "fast-check";
import { expect, test } from "vitest";
import { REPLY_CHARS, searchOutputs } from "../../src/outputs/find/search.ts";
import { anyText } from "../outputs/view-texts.ts";

const search = (text: string, query: string) => searchOutputs([{ handle: "out-1", label: "run", text }], query);

test("a near miss of a name with many accented parts is searched in one pass", () => {
  expect(search(".é".repeat(5000), `${".é".repeat(40)}z`).text).toContain("No exact match");
});

test("a piece of an output, with or without a slip at its end, is a query that gets a reply", () => {
  const length = fc.constantFrom(3, 20, 90, 2000);
  fc.assert(
    fc.property(anyText, fc.nat(200), length, fc.constantFrom("", "z"), (text, start, chars, slip) => {
      const query = text.slice(start, start + chars) + slip;
      fc.pre(query.slice(0, 1000).trim() !== "");
      const reply = search(text, query).text;
      expect(reply.length).toBeLessThanOrEqual(REPLY_CHARS);
      expect(reply.isWellFormed()).toBe(true);
    }),
    { seed: 1, numRuns: 100 },
  );
});
