// What the command line and the tool's name tell about an output.
import { isDiff } from "../text/diff.ts";
import { type Rows, shareOf } from "../text/rows.ts";
import { failureIndex, isRunOrLog } from "../text/signals.ts";
import { tableOf } from "../text/table.ts";

const COMMAND_CHARS = 4000;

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

const SEARCHER = /^(?:xargs .*?)?(?:git )?(?:[efz]?grep|rg|ag|ack)\b(?!.*\s-\w*v\b)/;
const RESHAPER = /^(?:awk|cut|sort|uniq|jq)\b/;
const QUERY =
  /^(?:find|tree|du|ps|lsof|jq|yq|sort|cut|sqlite3|psql|mysql|duckdb)\b(?!.* (?:-f|<|-exec) )|^git (?:-\S+ (?:\S+ )?)*?(?:log|reflog|shortlog|status|branch|tag|ls-\w+)\b|^(?:\S+ ){1,2}(?:list|ls|ps|get|describe|show|freeze)(?![\w./-])(?<!^go get)/;
const BUILD_OR_TEST =
  /^(?:\S*\/)?(?:g?make|ninja|mvnw?|gradlew?|cmake|tox|pytest)\b|^(?:\S+ ){1,3}(?:build|install|test|ci|compile|upgrade|update|add|sync|lint|check)(?![\w./-])/;

/** The pipelines of a shell command that print something, each as its stages. Quoted text is left out. */
function pipelinesOf(command: string): string[][] {
  return command
    .slice(0, COMMAND_CHARS)
    .replace(/'[^']*'|"[^"]*"/g, "''")
    .split(/&&|\|\||[;\n]/)
    .map((pipeline) => pipeline.split("|").map((stage) => stage.trim().replace(WRAPPERS, "")))
    .filter(([first = ""]) => !BYSTANDERS.test(programOf(first)));
}

/** Whether every part of a shell command that prints anything prints a file. */
function printsFiles(command: string): boolean {
  const steps = pipelinesOf(command).map(([first = ""]) => first);
  return steps.length > 0 && steps.every((step) => PRINTERS.test(programOf(step)) || PRINTING_SUBCOMMAND.test(step));
}

/** Whether the command prints the lines that match a pattern. One that only drops lines does not count. */
export const isSearch = (command: string): boolean =>
  pipelinesOf(command).some((stages) => stages.some((stage) => SEARCHER.test(stage) || /-exec grep /.test(stage)));

/** Whether every part of the command looks something up, so that its output is the answer whatever it looks like. */
export function isQuery(command: string): boolean {
  const pipelines = pipelinesOf(command);
  return pipelines.length > 0 && pipelines.every(([first = ""]) => QUERY.test(first)) && !namesLog(command);
}

/** Whether the command picks lines or fields out of something, each of which was thus asked for. */
export const isSelection = (command: string): boolean =>
  isSearch(command) || pipelinesOf(command).some((stages) => stages.some((stage) => RESHAPER.test(stage)));

/** A folder may be called "test" too, so programs that only read files are ruled out. */
export const isBuildOrTest = (command: string): boolean =>
  pipelinesOf(command).some(
    ([first = ""]) =>
      BUILD_OR_TEST.test(first) &&
      ![QUERY, SEARCHER, /^(?:git|tar|unzip)\b|\s(?:--help|-h|help)\b/].some((other) => other.test(first)) &&
      !PRINTERS.test(programOf(first)),
  );

/** Whether a tool's results come from outside, by the rule with which Hermes marks them as not to be obeyed. */
export const isExternal = (tool: string): boolean => /^(?:mcp|browser|web)_/.test(tool);

export const namesLog = (command: string): boolean =>
  /\.log\b|\/var\/log\/|\slogs\s|\b(?:journalctl|dmesg)\b/.test(command.slice(0, COMMAND_CHARS));

const programOf = (step: string): string => (step.split(/\s/)[0] as string).replace(/^.*[\\/]/, "");

/** Whether the lines read as source code, with or without numbers before them. */
function isCode(sample: string[]): boolean {
  const lines = sample.map((line) => line.replace(/^\s{0,8}\d+(?:\t|[:|-](?!\d))/, ""));
  const isJson = shareOf(lines, /^\s*(?:"[^"]*": |[[\]{}],?$)/) > 0.6;
  return !isJson && shareOf(lines, CODE_LINE) > 0.3 && shareOf(lines, /\w\.\w{1,5}:\d/) < 0.05;
}

interface ToolResult {
  tool: string;
  command?: string | undefined;
  exitCode?: number | null | undefined;
  output: string;
}

/**
 * Whether a result is text that the model asked to read, and so needs exactly: a file, source code, a diff or a skill.
 * A log, a test run or a dump of data is not, even when it comes from a file.
 */
export function isAskedFor({ tool, command: wholeCommand = "", exitCode, output }: ToolResult, rows: Rows): boolean {
  if (READING_TOOL.test(tool)) return true;
  const command = wholeCommand.slice(0, COMMAND_CHARS);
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
