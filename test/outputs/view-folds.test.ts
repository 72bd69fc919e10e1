import { expect, test } from "vitest";
import { firstView } from "../../src/outputs/view/index.ts";
import { lines } from "./view-samples.ts";

const view = (output: string) =>
  firstView({ tool: "terminal", command: "make test", exitCode: 0, output, handle: "out_1" });

test("a few lines of one kind among passing tests are all shown", () => {
  const summaries = ["ok  app/cart  covered 61%", "ok  app/mail  covered 12%", "ok  app/user  covered 90%"] as const;
  const planted = { 50: summaries[0], 120: summaries[1], 200: summaries[2] };
  const shown = view(lines(300, (index) => `--- PASS: TestCase${index}`, planted));
  for (const summary of summaries) expect(shown).toContain(summary);
  expect(shown.match(/PASS/g)!.length).toBeLessThan(3);
});

test("each name in a kind of line gets an example", () => {
  const paths = ["/old/feed", "/logo.png", "/robots.txt"];
  const request = (index: number) =>
    index % 10 === 5 ? `09:00:01 GET ${paths[index % 3]} 404` : `09:00:01 GET /page/${index} 200`;
  const shown = view(lines(600, request));
  for (const path of paths) expect(shown).toContain(`${path} 404`);
});

test("a log shows the latest line of a common kind", () => {
  const entry = (index: number) => (index < 200 ? `09:00:01 INFO applied migration ${index}` : "09:00:02 INFO idle");
  expect(view(lines(400, entry))).toContain("applied migration 199");
});

test("a title that ends in a heavy rule is no progress bar, and each rule that it names is shown", () => {
  const rules = ["style/shortNames", "style/noTabs", "safety/noEval"];
  const finding = (index: number) =>
    `${"abcdefghijklm"[index % 13]}.js:${index}:1 ${rules[Math.floor(index / 40)]} ${"━".repeat(30 + (index % 9))}\n\n  i Change it.\n`;
  const shown = view(`   ${"━".repeat(40)} 1.2/1.2 MB 9 MB/s\n${lines(120, finding)}`);
  for (const rule of rules) expect(shown).toContain(rule);
  expect(shown).not.toContain("MB/s");
});

test("the slow test of a passing run is shown, although its suite and the run took longer", () => {
  const planted = { 90: "  ✔ sends mail (2400ms)", 91: "✔ mail (2410ms)", 299: "298 passed in 3.1s" };
  expect(view(lines(300, (index) => `  ✔ case ${index} (2ms)`, planted))).toContain("sends mail (2400ms)");
});

test("a time on a line of its own comes with the name of its test", () => {
  const result = (index: number) => `ok ${index} - case_${index}\n  duration_ms: ${index === 77 ? 950 : 2}`;
  expect(view(lines(200, result))).toMatch(/case_77.*\n\d+\| +duration_ms: 950/);
});
