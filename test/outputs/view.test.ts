import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { firstView } from "../../src/outputs/view/index.ts";
import { lines, SAMPLES } from "./view-samples.ts";
import { AWKWARD_TEXTS, anyText } from "./view-texts.ts";

const view = (output: string, more: Partial<Parameters<typeof firstView>[0]> = {}) =>
  firstView({ tool: "terminal", command: "run", exitCode: 1, output, handle: "out_1", ...more });

describe.each(Object.entries(SAMPLES))("the view of %s", (_, { output, command, exitCode, mustShow }) => {
  const shown = view(output, { command, exitCode });

  test("shows what matters", () => {
    expect(mustShow.filter((needle) => !shown.includes(needle))).toEqual([]);
    expect(shown.length).toBeLessThanOrEqual(3000);
  });

  test("is the same with Windows line ends and a byte order mark", () => {
    expect(view(`\ufeff${output.replaceAll("\n", "\r\n")}`, { command, exitCode })).toBe(shown);
  });
});

test("a view leads with the exit code and totals, and ends with how to get the rest", () => {
  const shown = view(SAMPLES["a test run with ticks"].output).split("\n");
  expect(shown[0]).toMatch(/^\[Exit code 1\./);
  expect(shown.slice(1, 5)).toEqual(["Outcome:", "502|  499 passing (2s)", "503|  1 failing", "Failures:"]);
  expect(shown.at(-1)).toMatch(/"out_1".*ctx_search.*ctx_read/);
});

test("a failure's labels come with their values, however common those are", () => {
  const trial = (index: number) => `Trying:\n    double_${index}(2)\nExpecting:\n    4\nok`;
  const output = lines(200, trial, { 77: "Failed example:\n    triple(2)\nExpected:\n    4\nGot:\n    6" });
  expect(view(output)).toMatch(/\|Expected:\n\d+\| +4\n\d+\|Got:\n\d+\| +6\n/);
});

test.each([
  ["#7 0x5157 in descend (d=7) at g.c:4", "#9 0x516e in load_catalog () at g.c:5"],
  ["09:00:01 INFO pushed a batch to eu-1.internal", "09:00:01 INFO pushed a batch to legacy-db.internal"],
])("among many like `%s`, the one with another name is shown", (usual, odd) => {
  expect(view(lines(400, () => usual, { 200: odd }))).toContain(odd);
});

test("an output of bare numbers shows one, with the count of the rest", () => {
  expect(view(`${lines(5000, (index) => String(index + 1))}\nerror: boom`)).toMatch(/\n1\|1 \[\+4,99\d similar\]/);
});

test("a caller's own hint replaces the last line", () => {
  const shown = view("text\n", { hint: "[Run keryx to see more.]" });
  expect(shown.endsWith("\n[Run keryx to see more.]")).toBe(true);
  expect(shown).not.toContain("ctx_");
});

test("passing tests fold into one line, whatever their names say", () => {
  const shown = view(SAMPLES["a test run with ticks"].output);
  expect(shown.match(/✔.*/g)).toEqual(["✔ route empty input route [+498 similar]"]);
});

test("failures that do not fit are counted", () => {
  const shown = view(lines(300, (index) => `FAILED tests/test_${index}.py::test_total - assert ${index + 1} == 7`));
  const more = Number(/(\d+) more failure lines not shown/.exec(shown)?.[1]);
  expect(shown.match(/FAILED/g)!.length + more).toBe(300);
  expect(shown).toMatch(/not shown, from \d+ to (?:299|300)\n/);
});

test("a failure is found in the middle of 20,000 lines that all differ", () => {
  const word = (index: number) => index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]!);
  const output = lines(20_000, (index) => `made ${word(index + 26)} today`, { 15000: "fatal: the disk is full" });
  expect(view(output)).toContain("15001|fatal: the disk is full");
});

test("colour codes and progress bars are cleaned away", () => {
  const bar = Array.from({ length: 100 }, (_, index) => `\rcopy: ${index}%|████  | ${index}/100 [00:01, 9it/s]`).join(
    "",
  );
  const shown = view(`${bar}\r\x1b[K\x1b[31mERROR: batch 61 rolled back\x1b[0m\n${bar}\ndone\n`);
  expect(shown).toContain("1|ERROR: batch 61 rolled back");
  expect(shown).not.toMatch(/█|it\/s|\[31m|\r/);
});

test("a count of zero is not a failure", () => {
  expect(
    view(
      lines(50, (index) => `batch ${index} errors=0, 0 failed, "error": null`),
      { exitCode: 0 },
    ),
  ).not.toContain("Failures");
});

test("a diff inside a failing test run does not hide the run", () => {
  const shown = view(`${SAMPLES["a test run with ticks"].output}--- expected\n+++ actual\n@@ -1 +1 @@\n-1500\n+1875\n`);
  expect(shown).toContain("1 failing");
  expect(shown).not.toContain("Diff of");
});

test("large numbers in JSON stay exact", () => {
  expect(view('{"id":12345678901234567890123,"items":[]}')).toContain('"id":12345678901234567890123');
});

test("a page inside a JSON reply is outlined", () => {
  const output = JSON.stringify({ url: "https://example.com", content: SAMPLES["a Markdown page"].output });
  expect(view(output, { tool: "web_extract", exitCode: null })).toContain("\n## Shutting down\n");
});

test.each(Object.entries(AWKWARD_TEXTS))("%s gets a view", (_, output) => {
  expect(view(output, { exitCode: 0 })).toMatch(/^\[Exit code 0.{0,2900}ctx_read.{0,200}$/s);
});

test("any text gives a well-formed view within the budget, ending with the way back", () => {
  fc.assert(
    fc.property(anyText, fc.integer({ min: 250, max: 3000 }), fc.constantFrom(0, 1), (output, maxChars, exitCode) => {
      const shown = view(output, { maxChars, exitCode });
      expect(shown.length).toBeLessThanOrEqual(maxChars);
      expect(shown.isWellFormed()).toBe(true);
      if (!/\ufffd|\\ud83d/.test(output)) expect(shown).not.toContain("\ufffd");
      expect(shown.split("\n").at(-1)).toMatch(/"out_1".*\]$/);
    }),
    { seed: 1, numRuns: 300 },
  );
});

const wordFor = (number: number) => String(number + 100).replace(/\d/g, (digit) => "bcdfghklmn"[Number(digit)]!);

test("the commonest failure is shown with its count, however many rarer ones there are", () => {
  const finding = (index: number) =>
    `app/m.py:${index}: error: ${index % 4 === 3 ? `the ${wordFor(index)} is out of place here` : "Function lacks a type"}`;
  expect(view(lines(400, finding))).toMatch(/Function lacks a type \[\+\d{3} similar\]/);
});

test("a finding is known by the place under it, and the source that it quotes is no failure", () => {
  const finding = (title: string, index: number) =>
    `${title}\n  --> app/m.py:${index}:9\n   |\n${index} |     except ${wordFor(index)} as ValueError:\n   |     ^^^\n`;
  const shown = view(lines(200, (index) => finding(index === 120 ? "B018 Useless value" : "E501 Too long", index)));
  expect(shown).toMatch(/Failures:\n1\|E501 Too long \[\+\d{3} similar\]/);
  expect(shown).toMatch(/\|B018 Useless value\n\d+\| +--> app\/m.py:120:9/);
  expect(shown).toMatch(/… 1\d\d more failure lines/);
});

test("a finding is put under its file, and not under a finding with a longer line number", () => {
  const output = `src/cart.js\n${lines(300, (index) => `  ${index}:1  warning  Use let`)}\n    7:1  error  No such name`;
  expect(view(output)).toMatch(/Failures:\n1\|src\/cart.js\n\d+\| +7:1/);
});
