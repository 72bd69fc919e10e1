import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isAskedFor } from "../../src/outputs/view/asked-for.ts";
import { lines, SAMPLES } from "./view-samples.ts";

const source = readFileSync(new URL("../../src/outputs/view/digest.ts", import.meta.url), "utf8");
const prose = lines(200, (index) => `Paragraph ${index} of the notes goes on for a while.`);
const diff = SAMPLES["a diff"].output;

test.each([
  ["cat notes", prose],
  ["cd docs && sudo /bin/sed -n '1,200p' notes | tail -n 150", prose],
  ['for f in *; do echo "== $f; =="; cat "$f"; done', prose],
  ["git --no-pager show HEAD~1:notes", prose],
  ["cat package.json", SAMPLES["indented JSON"].output],
  ["cat t/fare.t", lines(200, (index) => `ok(${index});`)],
  ["python show.py", source],
  ["grep -n '' digest", source.replace(/^/gm, "12:")],
  ["git diff", diff],
  ["./review.sh", diff],
  ["curl https://example.com/SKILL.md", SAMPLES["a Markdown page"].output],
  ["./skills get deploy", `---\nname: deploy\n---\n${prose}`],
])("what `%s` prints passes whole", (command, output) => {
  expect(isAskedFor({ tool: "terminal", command, output })).toBe(true);
});

test.each([
  ["cat build.log", prose],
  ["cat notes && make", prose],
  ["make | tail -n 500", prose],
  ["cat today", SAMPLES["an access log"].output],
  ["cat results.txt", SAMPLES["a test run with ticks"].output],
  ["cat export", SAMPLES["a table"].output],
  ["cat dump.json", SAMPLES["minified JSON"].output],
])("what `%s` prints is shortened", (command, output) => {
  expect(isAskedFor({ tool: "terminal", command, output })).toBe(false);
});

test("of the runs, logs, data and listings, only the diff was asked for", () => {
  const asked = Object.entries(SAMPLES).filter(([, sample]) => isAskedFor({ tool: "terminal", ...sample }));
  expect(asked.map(([name]) => name)).toEqual(["a diff"]);
});

test("a failed run that echoes its statements is shortened", () => {
  const output = lines(200, (index) => `insert into t values(${index});`, { 80: "Parse error: no such table: t" });
  expect(isAskedFor({ tool: "terminal", command: "./migrate", exit_code: 1, output })).toBe(false);
  expect(isAskedFor({ tool: "terminal", command: "cat a.sql gone.sql", exit_code: 1, output })).toBe(true);
});

test("a tool that reads files is taken at its word", () => {
  expect(isAskedFor({ tool: "mcp__files__read_text_file", output: prose })).toBe(true);
  expect(isAskedFor({ tool: "mcp__web__fetch", output: prose })).toBe(false);
});
