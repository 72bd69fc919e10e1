import fc from "fast-check";
import { expect, test } from "vitest";
import { readOutput } from "../../src/outputs/find/read.ts";
import { searchOutputs } from "../../src/outputs/find/search.ts";
import { lines, SAMPLES } from "./view-samples.ts";
import { AWKWARD_TEXTS, anyText } from "./view-texts.ts";

const search = (text: string, query: string, options = {}) =>
  searchOutputs([{ handle: "out_1", label: "run", text }], query, options);

const lookups = Object.entries(SAMPLES).flatMap(([name, { output, lookups }]) =>
  lookups.map(([query, answer]) => ({ name, output, query, answer })),
);

test.each(lookups)("in $name, $query is answered by one search", ({ output, query, answer }) => {
  const reply = search(output, query);
  expect(reply.text).toContain(answer);
  expect(search(`\ufeff${output.replaceAll("\n", "\r\n")}`, query)).toEqual(reply);
});

test("a question about a crash finds the signal", () => {
  const output = lines(200, (index) => `step ${index}`, { 90: "Program received signal SIGSEGV" });
  expect(search(output, "why did it crash?").text).toContain("SIGSEGV");
});

const diagnostics = lines(40, (index) => `a.ts(${index},1): error TS2345: bad argument`, {
  20: "a.ts(20,1): error TS23450: other",
});

test("an identifier matches only itself", () => {
  expect(search(diagnostics, "TS2345").total).toBe(39);
  expect(search(diagnostics, "ts23450").text).toMatch(/^1 matching line\.\n(.*\n)*21\|a.ts\(20,1\)/);
});

test("a near match is announced as one", () => {
  expect(search(diagnostics, "TS2346").text).toMatch(/^No exact match for "TS2346": near matches are shown\./);
  expect(search("call load_tariff now", "loadTariff").text).toMatch(
    /^No exact match for "loadTariff".*\n1\|call load_tariff/,
  );
});

test("it says so when nothing matches, or when only part of the query does", () => {
  expect(search(diagnostics, "zebra")).toEqual({
    text: 'Nothing matches "zebra" in 1 stored output.',
    total: 0,
    pages: 0,
  });
  expect(search(diagnostics, "zebra argument").text).toMatch(/^Not found: "zebra"\./);
});

test("a rare word outranks a common one", () => {
  const text = lines(500, (index) => `order ${index} shipped`, { 400: "a chargeback came in" });
  expect(search(text, "order chargeback", { maxChars: 100 }).text).toContain("\n401|a chargeback came in");
});

test("a word finds its other forms", () => {
  expect(search("one\nthe job was retried", "retries").total).toBe(1);
});

test("punctuation in a query is text, not a pattern", () => {
  expect(search("a.c\nabc\nx (.*) y", "a.c").total).toBe(1);
  expect(search("a.c\nabc\nx (.*) y", "(.*)").text).toContain("3|x (.*) y");
});

test("text is found across colour codes, under a progress bar, and behind JSON escapes", () => {
  expect(search("\x1b[96ma.ts\x1b[0m:\x1b[93m2\x1b[0m", "a.ts:2").total).toBe(1);
  expect(search("1/2 fetch left-pad\r2/2 done\n", "left-pad").text).toContain("1|1/2 fetch left-pad");
  expect(search('{"note":"\\u62a4\\u7167"}', "护照").text).toContain('{"note":"护照"}');
});

test("pages reach every match", () => {
  const text = lines(600, (index) => (index % 5 === 0 ? `needle ${index}` : "hay"));
  const { total, pages } = search(text, "needle");
  const found = Array.from(
    { length: pages },
    (_, page) => search(text, "needle", { page: page + 1 }).text.match(/needle \d+/g)!,
  );
  expect([total, new Set(found.flat()).size]).toEqual([120, 120]);
  expect(search(text, "needle", { page: pages + 1 }).text).toContain(`there is no page ${pages + 1}`);
});

test("a match inside a long line says where to read on", () => {
  const { output } = SAMPLES["minified JSON"];
  const [, offset, piece] = /^1\+(\d+)\|(.*violin.*)$/m.exec(search(output, "violin").text)!;
  expect(readOutput(output, { from: 1, offset: Number(offset) }, 2000).content.startsWith(piece!)).toBe(true);
});

test("matches in several outputs stand under their handles", () => {
  const outputs = ["alpha", "needle one", "needle two"].map((text, index) => ({
    handle: `out_${index}`,
    label: "make\nall",
    text,
  }));
  expect(searchOutputs(outputs, "needle").text).toBe(
    "2 matching lines.\n[out_1] make all\n1|needle one\n[out_2] make all\n1|needle two",
  );
});

test("an empty query and a page before the first are refused", () => {
  expect(() => search("text", "  ")).toThrow("The query is empty");
  expect(() => search("text", "text", { page: 0 })).toThrow("Pages count from 1");
});

test.each(Object.entries(AWKWARD_TEXTS))("a name is found after %s", (_, text) => {
  expect(search(`${text} needle_42`, "needle_42").text).toMatch(/^1 matching line.*needle_42/s);
});

test("any text and query give a well-formed reply within the budget", () => {
  fc.assert(
    fc.property(anyText, anyText, fc.integer({ min: 100, max: 2000 }), (text, query, maxChars) => {
      const reply = search(text, `word ${query.slice(0, 200)}`, { maxChars }).text;
      expect(reply.length).toBeLessThanOrEqual(maxChars);
      expect(reply.isWellFormed()).toBe(true);
    }),
    { seed: 1, numRuns: 80 },
  );
});

test("a name is found wherever it stands in any text", () => {
  fc.assert(
    fc.property(anyText, anyText, (before, after) => {
      expect(search(`${before}x needle_42 ${after}`, "needle_42").text).toMatch(/^1 matching line.*needle_42/s);
    }),
    { seed: 1, numRuns: 200 },
  );
});
