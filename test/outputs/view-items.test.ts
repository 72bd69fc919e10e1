import fc from "fast-check";
import { expect, test } from "vitest";
import { readOutput } from "../../src/outputs/find/read.ts";
import { viewIfWorthIt } from "../../src/outputs/view/index.ts";
import { fitItems } from "../../src/outputs/view/items.ts";
import { lines } from "./view-samples.ts";

const view = (command: string, output: string, isForShell = false) =>
  viewIfWorthIt({ tool: "terminal", command, exitCode: 0, output, handle: "out-1", isForShell }, { fits: false }).view!;

/** Makes the call that the view's last line names. */
const readOn = (shown: string, output: string) =>
  readOutput(output, JSON.parse(/ctx_read (\{.*\})\./.exec(shown)![1]!), 35_000).text;

const payments = (count: number, memo = (index: number) => `invoice ${index}`) =>
  Array.from({ length: count }, (_, index) => ({
    id: `pay_${index}`,
    payer: { country: "NO", tier: index % 3 },
    note: index === 277 ? "ERROR: sanctions check failed" : memo(index),
  }));

test("records become a table with the keys once, and what stands around them is kept", () => {
  const shown = view("curl api", JSON.stringify({ next: "cur_9", data: payments(400) }, null, 2));
  expect(shown).toContain("Nothing is left out");
  expect(shown).toContain('"next":"cur_9"');
  expect(shown).toContain(
    "In all of them: payer.country=NO\nid|payer.tier|note\npay_0|0|invoice 0\npay_1|1|invoice 1\n",
  );
});

test("every record's id is kept before any detail, with the odd record, and one call fetches the rest", () => {
  const output = JSON.stringify(payments(900, (index) => `invoice ${index} for the usual goods`));
  const shown = view("curl api", output);
  expect(shown.match(/^pay_\d+/gm)).toEqual(payments(900).map(({ id }) => id));
  expect(shown).toContain("id=pay_277, payer.tier=1, note=ERROR: sanctions check failed");
  expect(shown).toContain("[Not shown: note.");
  expect(readOn(shown, output)).toContain("\npay_700|invoice 700 for the usual goods\n");
  expect(view("curl api", output, true)).toContain("keryx outputs read out-1 --fields 'id,note'.");
});

test("fields are read from a table too, by record number, and a wrong name gets the right ones", () => {
  const csv = `id,city,memo\n${lines(30, (index) => `${index},Oslo,"one, two\nthree ""${index}"""`)}`;
  const table = `id,city,memo\n${lines(30, (index) => `${index},Oslo,"a|b, ${index}"`)}`;
  expect(readOutput(table, { fields: ["Memo", "id"], from: 3, to: 3 }, 1000).text).toMatch(
    /^memo\|id\n"a\|b, 2"\|2\n\[/,
  );
  expect(() => readOutput(table, { fields: ["town"] }, 1000)).toThrow("They have id, city, memo.");
  expect(() => readOutput(csv, { file: "a.ts" }, 1000)).toThrow("not a diff");
});

test("matches are grouped by file, and context is not counted", () => {
  const match = (index: number) =>
    `src/f-${index >> 1}.ts:${index}:export f${index}\nsrc/f-${index >> 1}.ts-${index + 1}-  a: 1:\n--`;
  const shown = view("grep -rn -A1 export src", lines(20, match));
  expect(shown).toContain("20 matches in 10 files:\nsrc/f-0.ts (2)\n0:export f0\n1-  a: 1:\n1:export f1\n");
});

const fileDiff = (path: string, count: number, change: (index: number) => string) =>
  `diff --git a/${path} b/${path}\nindex 1..2 100644\n--- a/${path}\n+++ b/${path}\n@@ -1,${count} +1,${count} @@\n${lines(count, change)}\n`.replace(
    /\n\n$/,
    "\n",
  );

test("a repeated change is said once, and the odd one in full", () => {
  const bump = (index: number) =>
    index === 150 ? "-  public: false\n+  public: true" : `-  pkg${index}: 1.${index}.0\n+  pkg${index}: 1.${index}.1`;
  const shown = view("git diff", fileDiff("deps.yaml", 301, bump));
  expect(shown).toContain("×300 in 1 file, like:\n-  pkg0: 1.0.0\n+  pkg0: 1.0.1\n");
  expect(shown).toContain("-  public: false\n+  public: true");
  expect(shown).not.toContain("pkg7");
});

test("every file of a large diff is shown with its first change, and one call fetches a file", () => {
  const letters = (number: number) => String(number).replace(/\d/g, (digit) => "abcdefghij"[Number(digit)]!);
  const parts = Array.from({ length: 22 }, (_, file) =>
    fileDiff(`src/part${file}.ts`, 200, (index) =>
      index % 2 ? " same" : `-old ${letters(file)}_${letters(index)}\n+new ${letters(index)} text`,
    ),
  );
  const output = parts.join("");
  const shown = view("git diff", output);
  expect(shown.match(/^# src\/part\d+\.ts \+100 -100\n@@ 1\n-old/gm)).toHaveLength(22);
  expect(readOn(shown, output)).toContain(parts[0]);
  expect(readOutput(output, { file: "part21.ts" }, 35_000).content).toBe(parts[21]);
  expect(() => readOutput(output, { file: "art21.ts" }, 35_000)).toThrow("It has src/part0.ts");
});

test("a history keeps its order, with dates, authors and files", () => {
  const commit = (index: number) =>
    `commit ${String(index).padEnd(40, "a")}\nAuthor: Hana <h@example.com>\nDate:   Sat Oct 18 12:36:40 2025 +0000\n\n    Step ${index}\n\n src/${index}.ts | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n`;
  expect(view("git log --stat", lines(25, commit))).toContain(
    "25 commits.\n0aaaaaaaa Oct 18 2025 12:36 Hana: Step 0\n  src/0.ts (2)\n1aaaaaaaa Oct 18",
  );
});

test("a listing says each folder once, in the order that was asked for", () => {
  const shown = view(
    "find . -type f",
    lines(60, (index) => `./${index < 30 ? "web" : "api"}/page${60 - index}.ts`),
  );
  expect(shown).toMatch(/\n\.\/web\/: page60\.ts, page59\.ts.*page31\.ts\n\.\/api\/: page30\.ts, /);
});

test("a listing keeps each file's status or count of changes", () => {
  expect(
    view(
      "git status -s",
      lines(30, (index) => `${index ? " M" : "??"} src/f${index}.ts`),
    ),
  ).toContain("src/: f0.ts (??), f1.ts (M)");
  expect(
    view(
      "git diff --stat",
      lines(30, (index) => ` src/f${index}.ts | ${index + 2} +-`),
    ),
  ).toContain("src/: f0.ts (2), f1.ts (3)");
});

test("records whose inner keys all differ still make a table", () => {
  const packages = Object.fromEntries(
    Array.from({ length: 400 }, (_, index) => [`p${index}`, { version: `1.${index}`, needs: { [`q${index}`]: "*" } }]),
  );
  expect(view("cat lock.json", JSON.stringify({ packages }))).toContain('\np7|1.7|{"q7":"*"}\n');
});

test("a field that differs from record to record is kept before one that hardly does", () => {
  const entry = (index: number) => [
    `node_modules/some-package-of-the-usual-name-${index}`,
    { license: index % 9 ? "MIT" : "ISC", version: `1.${index}.0`, integrity: `${index}`.repeat(30) },
  ];
  const packages = Object.fromEntries(Array.from({ length: 420 }, (_, index) => entry(index)));
  expect(view("cat package-lock.json", JSON.stringify({ packages }))).toContain("-name-300|1.300.0\n");
});

test("the cells of one array line up when an item lacks a field", () => {
  const items = (id: number) => [{ sku: `a${id}` }, { sku: "b", tags: ["x", `y${id}`] }, { sku: "c", off: id }];
  const orders = Array.from({ length: 6 }, (_, id) => ({ id, items: items(id) }));
  expect(view("curl api", JSON.stringify(orders))).toContain("\n4|a4, b, c|, x & y4|, , 4\n");
});

test("a list that is too long for a table shows its start, and names a read of its fields", () => {
  const output = JSON.stringify({ data: payments(6000) });
  const shown = view("curl api", output);
  expect(shown).toContain('{"id":"pay_20",');
  expect(readOn(shown, output)).toMatch(/^id\|note\npay_0\|invoice 0\n/);
});

test("a padded table is one even if a single space parts two of its names", () => {
  const output = `||/ Name      Version  Architecture Description\n${lines(20, (index) => `ii  lib${index}      1.${index}      amd64        the library`)}`;
  expect(readOutput(output, { fields: ["Version"], from: 4, to: 4 }, 1000).text).toMatch(/^Version\n1.3\n/);
});

test("a long manual fills its room with the start of every paragraph, and one call reads on", () => {
  const entry = (index: number) =>
    `${index % 50 ? "" : `## Part ${index}\n\n`}call_${index}(path)\n${"It reads the file and gives the text. ".repeat(6)}\n`;
  const output = `# Manual\n\n${lines(300, entry)}`;
  const shown = view("cat manual.md", output);
  expect(new Set(shown.match(/^call_\d+/gm)).size).toBe(300);
  expect(readOn(shown, output)).toContain(entry(100));
});

test("long XML shows its start, and one call reads on from there", () => {
  const output = `<cities>\n${lines(2000, (index) => `  <city><name>Town ${index}</name></city>`)}\n</cities>`;
  const shown = view("cat cities.xml", output);
  expect(shown).toContain("Town 300<");
  expect(readOn(shown, output)).toContain("Town 900<");
});

test("changes to the numbers of different settings are not one repeated change", () => {
  const settings = ["port", "retries", "timeout", "workers", "limit", "replicas", "depth"];
  const change = (index: number) => `-${settings[index]}: 1\n+${settings[index]}: 20`;
  expect(view("git diff", fileDiff("app.yaml", settings.length, change))).toContain("+replicas: 20");
});

test("the many cases of one failed test leave room for the other failed tests", () => {
  const words = ["plain", "wide", "left", "right", "padded", "signed", "grouped", "rounded", "exact", "short"];
  const cases = lines(100, (index) => {
    const spec = `${words[index % 10]} ${words[Math.floor(index / 10)]}`;
    return `  test_format (test_money.Money.test_format) (spec='${spec}', n=${"7".repeat(60)}) ... ERROR`;
  });
  const others = lines(12, (index) => `test_sum_${index} (test_money.Money.test_sum_${index}) ... ERROR`);
  expect(view("python -m unittest -v", `${cases}\n${others}\nFAILED (errors=112)`).match(/\|test_sum/g)).toHaveLength(
    12,
  );
});

test("a failed comparison keeps both sides, and what the test printed", () => {
  const same = (from: number) => lines(60, (index) => `E           ${from + index}`).trimEnd();
  const failure = `___ test_sum ___\n    print("cache v7")\nE       AssertionError: differ\n${same(8000)}\nE         - 8506\nE         + 8505\n${same(9000)}\n--- Captured stdout call ---\ncache v7\n=== 1 failed ===`;
  const shown = view("pytest -vv", `${lines(300, (index) => `t.py::test_${index} PASSED`)}\n${failure}`);
  expect(shown).toMatch(/- 8506\n.*\+ 8505\n/);
  expect(shown).toMatch(/\|cache v7\n/);
  expect(shown).not.toContain("8030");
});

test("items keep within their room and their order, and are all accounted for", () => {
  const detail = fc.record({ forms: fc.array(fc.string(), { minLength: 1, maxLength: 3 }), isOdd: fc.boolean() });
  const item = fc.record({ details: fc.array(detail, { maxLength: 4 }), isOdd: fc.boolean() });
  fc.assert(
    fc.property(fc.array(item, { maxLength: 40, size: "max" }), fc.integer({ min: 30, max: 900 }), (some, room) => {
      const { text, omitted } = fitItems(
        some.map((each, row) => ({ ...each, row, line: `§${row}` })),
        room,
      );
      const shown = [...text.matchAll(/§(\d+)/g)].map(([, row]) => Number(row));
      expect(text.length).toBeLessThanOrEqual(room);
      expect(shown).toEqual(some.map((_, row) => row).filter((row) => !omitted.some((each) => each.row === row)));
    }),
    { seed: 3, numRuns: 200 },
  );
});

test("a first line that reads like the next names no columns, and the line where the wording changes is shown", () => {
  const step = (index: number) => `step ${index} | loss ${index < 1637 ? `0.${index}` : "nan"} | rate ${index % 90}`;
  expect(view("python train.py", lines(2400, step))).toContain("|step 1637 | loss nan");
});

test("in a column of numbers, the first value that is none stands out", () => {
  const row = (index: number) => `${index},${index < 7000 ? index * 1.5 : "nan"}`;
  expect(view("cat loss.csv", `step,loss\n${lines(9000, row)}`)).toContain("step=7000, loss=nan");
});

test("a report keeps its own lines, before and after one long table", () => {
  const word = (number: number) => String(number + 100).replace(/\d/g, (digit) => "bcdfghklmn"[Number(digit)]!);
  const facts = Array.from({ length: 200 }, (_, index) => `The ${word(index)} of this program is set to ${index}`);
  const table = lines(4000, (index) => `${index * 8} RELATIVE offset ${index}`);
  const shown = view("inspect app", [...facts.slice(0, 100), table, ...facts.slice(100)].join("\n"));
  expect(facts.filter((fact) => !shown.includes(fact))).toEqual([]);
});

test("a renamed file counts among the files of a diff's summary", () => {
  const file = (index: number) => ` src/${index % 10 === 0 ? "{old => new}" : "app"}/f${index}.ts | ${index} +-`;
  expect(view("git diff --stat", lines(100, file))).toContain("100 entries");
});

test.each([
  [300, "tool7 (4096), tool8 -> ../lib/real8", "Not shown: modes"],
  [1800, "tool7, tool8 -> ../lib/real8", "Not shown: sizes, modes"],
])("a long listing of %i entries says where links lead", (count, entries, missing) => {
  const entry = (index: number) =>
    index % 10 === 8
      ? `lrwxrwxrwx 1 dev dev   12 Mar  3 10:00 tool${index} -> ../lib/real${index}`
      : `-rwxr-xr-x 1 dev dev 4096 Mar  3 10:00 tool${index}`;
  const shown = view("ls -l", lines(count, entry));
  expect(shown).toContain(entries);
  expect(shown).toContain(missing);
});
