import { plainText } from "../text/clean.ts";
import { Rows, shareOf } from "../text/rows.ts";
import { failureIndex, isRunOrLog } from "../text/signals.ts";
import { tableOf } from "../text/table.ts";
import { isDiff } from "./diff.ts";

/** Programs that print a file, or part of one, as it is. */
const PRINTERS =
  /^(?:cat|bat|batcat|tac|nl|head|tail|sed|awk|less|more|type|get-content|gc|diff|colordiff|pr|fold|expand)$/i;
const PRINTING_SUBCOMMAND =
  /^(?:git|hg|svn|jj)\b.{0,200}?\s(?:show|diff|blame|annotate|cat|cat-file|format-patch)\b|^gh (?:pr diff|gist view)\b/;
/** Steps that print nothing of note, and filters, which leave the kind of text as it was. */
const BYSTANDERS = /^(?:cd|pushd|popd|echo|printf|export|set|true|pwd|wc|ls|for|done|fi|if|test|\[|#.*|)$/;
const WRAPPERS = /^(?:(?:sudo|command|env|time|do|then|else|\w+=\S*|[({])\s+)+/;

const READING_TOOL = /(?:^|_)(?:read_(?:\w+_)?files?|get_file_contents?|skill_view)$/;
const SOURCE_FILE =
  /\w\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|scala|swift|[ch](?:c|pp)?|cs|rb|php|p[lm]|t|sh|lua|exs?|sql|vue|s?css|mdx?|rst|toml|ya?ml)(?![\w.])/;
const DATA_FILE = /\.(?:log|out|err|csv|tsv|jsonl|ndjson)(?:\.\d+)?(?![\w.])|\/var\/log\//i;
const CODE_LINE =
  /[;{}]\s*$|^\s*(?:\/\/|\/?\*|#(?:include|define|!| ))|^\s*(?:def|class|import|from|return|if|elif|else|for|while|try|except|with|func|fn|let|const|var|end|package|use|raise)\b|^\s*[\w.[\]]+ [-+:]?= \S|^\s+[\w.]+\(.*[(),]$/;

/** Whether every part of a shell command that prints anything prints a file. */
function printsFiles(command: string): boolean {
  const steps = command
    .replace(/'[^']*'|"[^"]*"/g, "''")
    .split(/&&|\|\||[;\n]/)
    .map((pipeline) => (pipeline.split("|")[0] as string).trim().replace(WRAPPERS, ""))
    .filter((step) => !BYSTANDERS.test(programOf(step)));
  return steps.length > 0 && steps.every((step) => PRINTERS.test(programOf(step)) || PRINTING_SUBCOMMAND.test(step));
}

const programOf = (step: string): string => (step.split(/\s/)[0] as string).replace(/^.*[\\/]/, "");

/** Whether the lines read as source code, with or without numbers before them. */
function isCode(sample: string[]): boolean {
  const lines = sample.map((line) => line.replace(/^\s{0,8}\d+(?:\t|[:|-](?!\d))/, ""));
  const isJson = shareOf(lines, /^\s*(?:"[^"]*": |[[\]{}],?$)/) > 0.6;
  return !isJson && shareOf(lines, CODE_LINE) > 0.3 && shareOf(lines, /\w\.\w{1,5}:\d/) < 0.05;
}

export interface ToolResult {
  tool: string;
  command?: string;
  exit_code?: number;
  output: string;
}

/**
 * Whether a result is text that the model asked to read, and so needs exactly: a file, source code, a diff or a skill.
 * A log, a test run or a dump of data is not, even when it comes from a file.
 */
export function isAskedFor({ tool, command: wholeCommand = "", exit_code: exitCode, output }: ToolResult): boolean {
  if (READING_TOOL.test(tool)) return true;
  const command = wholeCommand.slice(0, 4000);
  const rows = new Rows(plainText(output.slice(0, 200_000)));
  if (isDiff(rows) && /^@@ -\d/m.test(rows.text)) return true;
  const isPrinted = printsFiles(command);
  const namesData = DATA_FILE.test(command);
  const isMinified = rows.text.length > rows.lineCount * 2000;
  if (isPrinted && !namesData && !isMinified && SOURCE_FILE.test(command)) return true;
  const sample = rows.sample(200);
  if (isMinified || isRunOrLog(sample)) return false;
  // A run that echoes its statements reads like code, but it is wanted for its failures.
  if (exitCode && !isPrinted && failureIndex(output) >= 0) return false;
  const isMarkdown = /^---\nname: /.test(rows.text) || (/\.mdx?\b/i.test(command) && /^#{1,3} \S/m.test(rows.text));
  return isMarkdown || isCode(sample) || (isPrinted && !namesData && !tableOf(rows));
}
