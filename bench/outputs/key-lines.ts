/**
 * Scores first views and search on labelled outputs: prints each miss, then one JSON line.
 *
 *     npx tsx bench/outputs/key-lines.ts CASES.jsonl[.gz] [ID]
 *
 * A case is `{id, tool, command, exit_code, output, must_show, lookups: [{query, answer}]}`. With an ID, prints that
 * case's view and replies instead.
 */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { searchOutputs } from "../../src/outputs/find/search.ts";
import { firstView } from "../../src/outputs/view/index.ts";

interface Case {
  id: string;
  tool: string;
  command: string;
  exit_code: number;
  output: string;
  must_show: string[];
  lookups: { query: string; answer: string }[];
}

const [file, only] = process.argv.slice(2);
if (!file) throw new Error("Usage: tsx bench/outputs/key-lines.ts CASES.jsonl[.gz] [ID]");
const bytes = readFileSync(file);
const cases = (file.endsWith(".gz") ? gunzipSync(bytes) : bytes)
  .toString()
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as Case)
  .filter(({ id }) => only === undefined || id === only);

const shown: boolean[] = [];
const found: boolean[] = [];
let viewChars = 0;
for (const { id, tool, command, exit_code: exitCode, output, must_show: needles, lookups } of cases) {
  const view = firstView({ tool, command, exitCode, output, handle: "out_0123456789ab" });
  viewChars += view.length;
  if (only) console.log(view);
  for (const needle of needles) {
    shown.push(view.includes(needle));
    if (!shown.at(-1)) console.log(`${id}: not shown: ${needle}`);
  }
  for (const { query, answer } of lookups) {
    const { text } = searchOutputs([{ handle: id, label: command, text: output }], query);
    found.push(text.includes(answer));
    if (only) console.log(`\n> ${query}\n${text}`);
    if (!found.at(-1)) console.log(`${id}: "${query}" did not give: ${answer}`);
  }
}

const score = (results: boolean[]): string => `${results.filter(Boolean).length}/${results.length}`;
console.log(
  JSON.stringify({ shown: score(shown), found: score(found), meanViewChars: Math.round(viewChars / cases.length) }),
);
