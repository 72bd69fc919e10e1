/**
 * Scores how well the questions of cases.jsonl.gz can be answered: prints each miss, then the figures.
 *
 *     npx tsx bench/outputs/answers.ts [development | held-out | ID]
 *
 * A question counts as answered if every text of its answer is in sight. If one is not, the one more call is a search
 * for the case's query, or else the read that the view names. That call costs its reply and EXTRA_CALL_CHARS. Without
 * Keryx, an answer that is lost to Hermes's cut costs such a call too. With an ID, prints that case's view.
 */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { readOutput } from "../../src/outputs/find/read.ts";
import { searchOutputs } from "../../src/outputs/find/search.ts";
import { EXTRA_CALL_CHARS, HERMES_CUT_CHARS } from "../../src/outputs/limits.ts";
import { plainText } from "../../src/outputs/text/clean.ts";
import { viewIfWorthIt } from "../../src/outputs/view/index.ts";
import { percentile } from "../measure.ts";
import type { Case } from "./record.ts";

const [only] = process.argv.slice(2);
const cases = gunzipSync(readFileSync(new URL("cases.jsonl.gz", import.meta.url)))
  .toString()
  .split("\n")
  .map((line) => JSON.parse(line) as Case)
  .filter(({ id, half }) => only === undefined || only === id || only === half);

const scores = cases.map(({ id, kind, command, exit_code: exitCode, output, question, answer, query }) => {
  const answers = (text: string): boolean => answer.every((part) => text.includes(part));
  const plain = plainText(output);
  const handle = "out-0123456789";
  const given = viewIfWorthIt({ tool: "terminal", command, exitCode, output, handle }, {}).view ?? plain;
  if (only === id) console.log(given);
  const isFirst = answers(given);
  const named = /ctx_read (\{.*\})\./.exec(given)?.[1];
  const replies = isFirst
    ? []
    : [
        searchOutputs([{ handle, label: command, text: output }], query).text,
        named ? readOutput(output, JSON.parse(named), 10_000).text : "",
      ];
  const reply = replies.find((text) => answers(given + text));
  if (!isFirst) console.log(`${id}: ${reply ? "one more call" : "not answered"}: ${question}`);
  const cost = given.length + (isFirst ? 0 : EXTRA_CALL_CHARS + (reply ?? replies.join("")).length);
  const cut = plain.length > HERMES_CUT_CHARS ? plain.slice(0, 20_000) + plain.slice(-30_000) : plain;
  const alone = cut.length + (answers(cut) ? 0 : EXTRA_CALL_CHARS);
  return { kind, isFirst, isSecond: isFirst || reply !== undefined, cost, sent: cut.length, alone };
});

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const figuresOf = (some: typeof scores): object => ({
  cases: some.length,
  "at first": some.filter(({ isFirst }) => isFirst).length,
  "with one more call": some.filter(({ isSecond }) => isSecond).length,
  "median cost / Hermes's text": percentile(
    some.map(({ cost, sent }) => cost / sent),
    0.5,
  ).toFixed(2),
  "all costs / Hermes's text": (sum(some.map(({ cost }) => cost)) / sum(some.map(({ sent }) => sent))).toFixed(2),
  "all costs / Hermes's costs": (sum(some.map(({ cost }) => cost)) / sum(some.map(({ alone }) => alone))).toFixed(2),
});
const kinds = [...new Set(scores.map(({ kind }) => kind))];
const byKind = kinds.map((kind) => [kind, figuresOf(scores.filter((score) => score.kind === kind))]);
console.table(Object.fromEntries([...byKind, ["all", figuresOf(scores)]]));
