import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { plainText } from "../../src/outputs/text/clean.ts";
import { Rows } from "../../src/outputs/text/rows.ts";
import { isAskedFor as isAsked } from "../../src/outputs/view/command.ts";
import { viewIfWorthIt } from "../../src/outputs/view/index.ts";
import { failingRun } from "./runs.ts";
import { lines, SAMPLES } from "./view-samples.ts";

const isAskedFor = (result: Parameters<typeof isAsked>[0]) => isAsked(result, new Rows(plainText(result.output)));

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
])("what `%s` prints was not asked for", (command, output) => {
  expect(isAskedFor({ tool: "terminal", command, output })).toBe(false);
});

test("of the runs, logs, data and listings, only the diff was asked for", () => {
  const asked = Object.entries(SAMPLES).filter(([, sample]) => isAskedFor({ tool: "terminal", ...sample }));
  expect(asked.map(([name]) => name)).toEqual(["a diff"]);
});

test("a failed run that echoes its statements is shortened", () => {
  const output = lines(200, (index) => `insert into t values(${index});`, { 80: "Parse error: no such table: t" });
  expect(isAskedFor({ tool: "terminal", command: "./migrate", exitCode: 1, output })).toBe(false);
  expect(isAskedFor({ tool: "terminal", command: "cat a.sql gone.sql", exitCode: 1, output })).toBe(true);
});

test("a tool that reads files is taken at its word", () => {
  expect(isAskedFor({ tool: "mcp__files__read_text_file", output: prose })).toBe(true);
  expect(isAskedFor({ tool: "mcp__web__fetch", output: prose })).toBe(false);
});

const decide = (command: string, output: string, host = {}, exitCode = 0) =>
  viewIfWorthIt({ tool: "terminal", command, exitCode, output, handle: "out-1" }, host);

const word = (index: number) =>
  (index * 7919 + 20_000).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]!);
const sentence = (index: number) => [1, 2, 3, 4, 5, 6].map((each) => word(index * 7 + each)).join(" ");

const ANSWERS: [kind: string, command: string, make: (count: number) => string][] = [
  [
    "text",
    "sqlite3 shop.db 'select * from orders'",
    (count) => lines(count, (i) => `${i}|2026-03-01 10:00:00|paid in full`),
  ],
  [
    "data",
    "curl api",
    (count) => JSON.stringify(Array.from({ length: count }, (_, id) => ({ id, title: sentence(id) }))),
  ],
  ["data", "cat bank.csv", (count) => `date,memo\n${lines(count, (i) => `2026-03-01 10:00:00,${sentence(i)}`)}`],
  [
    "matches",
    "grep -rn throw src",
    (count) => lines(count, (i) => `src/${word(i)}.ts:7:throw new Error("${sentence(i)}")`),
  ],
  [
    "text",
    "git log --oneline",
    (count) => lines(count, (i) => `${(0xa000000 + i).toString(16)} Fix the failed ${sentence(i)}`),
  ],
  ["text", "pip list", (count) => lines(count, (i) => `${sentence(i).replaceAll(" ", "-")} ${i} (editable)`)],
];

test.each(ANSWERS)("%s from `%s` passes whole until the host would cut it", (kind, command, make) => {
  expect(decide(command, make(400))).toEqual({ kind });
  expect(decide(command, make(3000)).view!.length).toBeLessThanOrEqual(25_000);
  expect(decide(command, make(400), { limitChars: 10_000 }).view!.length).toBeLessThanOrEqual(5000);
});

test("repetition is shortened at a size at which distinct lines pass whole", () => {
  expect(decide("pytest", failingRun(9000), {}, 1).view!.length).toBeLessThanOrEqual(3000);
  expect(decide("pytest", failingRun(3100), {}, 1).view).toBeUndefined();
});

test("lines picked out of a log pass whole, and the log itself does not", () => {
  const log = lines(300, (index) => `2026-03-01 10:00:00 ERROR order ${index} was refused`);
  expect(decide("cat app.log", log).view).toContain("similar");
  expect(decide("cat app.log | grep -v DEBUG", log).view).toContain("similar");
  expect(decide("grep ERROR app.log", log).view).toBeUndefined();
});

test("a build whose lines look like paths is still a run, and a folder named test is no test", () => {
  const steps = lines(2000, (index) => `[${index}/2000] gzip -c in/${word(index)}.svg > out/${word(index)}.gz`);
  for (const command of ["ninja", "./go"]) expect(decide(command, steps, {}, 1).view!.length).toBeLessThanOrEqual(3000);
  const paths = lines(600, (index) => `test/${word(index)}/a.ts`);
  for (const command of ["find test", "git ls-files test"]) expect(decide(command, paths)).toEqual({ kind: "listing" });
});

test("a log whose entries hardly repeat passes whole", () => {
  const word = (seed: number) => (seed * 7919).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]!);
  const entry = (index: number) => Array.from({ length: 20 }, (_, place) => word(index * 20 + place)).join(" ");
  const output = Array.from({ length: 150 }, (_, index) => `10:00:00 ${entry(index)}`).join("\n");
  const request = { tool: "terminal", command: "cat history.log", exitCode: 0, output, handle: "out-1" };
  expect(viewIfWorthIt(request, {})).toEqual({ kind: "log" });
});

test("what is counted out of a log passes whole", () => {
  const counts = lines(900, (index) => `    ${900 - index} 10.0.${index >> 8}.${index % 256}`);
  expect(decide("awk '{print $1}' access.log | sort | uniq -c", counts).view).toBeUndefined();
});
