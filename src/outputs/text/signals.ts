import { shareOf } from "./rows.ts";

/** What a line says about the run, judged by wording that programs have in common. */
export type Severity = "failure" | "trouble" | "warning" | "success" | "neutral";

/** Lookarounds that keep a word from matching inside a name or path, such as `error-page.js` or `test_fail`. */
const ALONE = String.raw`(?<![\w/.\\$]|\w-)`;
const ENDS = String.raw`(?![\w/\\]|[-.]\w)`;
const words = (list: string, flags = "i"): RegExp => new RegExp(`${ALONE}(?:${list})${ENDS}`, flags);
const anyOf = (patterns: RegExp[], flags = ""): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), flags);

const SUCCESS = anyOf([
  /^[\s#>[-]{0,40}(?:[✓✔√✅]|ok\b|(?:PASS|PASSED|OK|RUN)\b|=== \w+ |Subtest:|Passed |\(pass\))/,
  /(?:\.\.\.? ?|\s)(?:ok|OK|PASS|PASSED|Passed|\[ ?OK ?\])(?:\s{1,200}[[(]?[\d. ]{1,12}(?:%|m?s|sec)[\])]?)?\s{0,200}$/,
]);

const STATUS_LEAD = String.raw`(?:HTTP/[\d.]+"? |\b(?:GET|POST|PUT|PATCH|DELETE) /\S{0,200} (?:-> )?|\bstatus(?:_?[cC]ode)?"?[=:] ?"?)`;

const FAILURE = anyOf([
  words(
    "ERRORS?|ERR!?|FAIL(?:ED|URES?|S)?|FATAL|CRIT(?:ICAL)?|SEVERE|PANIC|EMERG|ALERT|ABORT(?:ED)?|BUG|DATA RACE",
    "",
  ),
  /(?<![\w$])(?:[A-Z]\w{0,60})?(?:Error|Exception|Failure)(?::|$| \[| in thread)/,
  /^[\s#>|-]{0,40}(?:[✗✘✖✕×❌●⨯]\s|not ok\b|E {2,}\S|E: |\d{1,3}\) \S|Failed\b|Caused by\b|Traceback\b|\(fail\))/,
  /^[EF]\d{4} \d\d:|\*\*\* ?[A-Za-z]|Segmentation fault|core dumped|\bpanicked\b|[Oo]ut of memory|undefined reference/,
  /"(?:level|severity)": ?[56]0\b|: [EF]\d{3,4}: /,
  new RegExp(String.raw`${STATUS_LEAD}5\d\d\b`),
]);
const FAULT = "error|err|fatal|panic|crit|critical|emerg|alert|fail|failed|failure";
const FAILURE_LABEL = anyOf(
  [
    new RegExp(String.raw`(?<!\bexpected )${ALONE}(?:${FAULT})(?:\[\w+\]| [A-Z]{1,4}\d+)?(?::(?!:)| {2}|!)`),
    new RegExp(String.raw`[[<(:](?:${FAULT})[\]>)]|^(?:\S+ ){0,2}(?:error|fatal) |<(?:failure|error) `),
    new RegExp(String.raw`(?:level|lvl|severity|status|action|result|outcome|state)"?[=:] ?"?(?:${FAULT})\b`),
  ],
  "i",
);

const TROUBLE = words(
  "errors?|fail(?:s|ed|ing|ures?)?|exception|fatal|cannot|can't|could ?not|couldn't|unable|not found|no such|" +
    "undefined|undeclared|unresolved|unknown|unexpected|unhandled|uncaught|invalid|illegal|denied|refused|rejected|" +
    "forbidden|timed out|timeout|deadlock|killed|crash(?:ed)?|abort(?:ed|ing)?|corrupt(?:ed)?|conflicts?|missing|" +
    "mismatch(?:ed)?|incompatible|exceeded|exhausted|violat(?:es|ion)|assert(?:ion)?|expected|actual|received|" +
    "got|want|died|does not|did not|no space|rolled back|vulnerabilit(?:y|ies)|unsupported|unavailable|unreachable|" +
    "not (?:defined|installed|available|supported|permitted|allowed|recogni[sz]ed)",
);
const TROUBLE_ELSEWHERE =
  /[a-z](?:Error|Exception)\b(?![.(]\w)|\bE[A-Z]{4,12}:|失败|失敗|错误|錯誤|异常|超时|エラー|오류|실패|[Оо]шибка|Fehler/;

const WARNING = anyOf([
  words("[Ww]arn(?:ing)?|WARN(?:ING)?|[Dd]eprecated|DEPRECATED|SKIP(?:PED)?|[Ss]kipped|XFAIL|ignored", ""),
  /[a-z]Warning\b|⚠|警告|^W\d{4} \d\d:|"level": ?40\b/,
  new RegExp(String.raw`${STATUS_LEAD}4\d\d\b`),
]);
/** A line that states its own level as routine or a warning is no failure, whatever words follow. */
const STATED_LEVEL =
  /\b(?:INFO|DEBUG|TRACE|WARN|WARNING)\b|\bwarning(?:\[\w+\])?(?::| {2})|level"?[=:] ?"?(?:info|debug|warn)/;

/** `0 failed`, `errors=0`, `"error": null`: bad words that carry good news. */
const NO_FAULTS =
  /\b(?:0|no|without) (?:tests? )?(?:errors?|fail\w{0,5}|warnings?|skipped|ignored|vulnerabilities)\b|\b(?:errors?|err|fail\w{0,5}|warnings?|skipped)"?[=: ] {0,8}"?(?:0|null|nil|none|false|\[\])(?![\w.])/gi;

export function severityOf(line: string): Severity {
  const text = line.slice(0, 600).replace(NO_FAULTS, "");
  if (SUCCESS.test(text) && !/\bFAIL/.test(text))
    return WARNING.test(text) && /# SKIP/i.test(text) ? "warning" : "success";
  const failure = failureIndex(text);
  const level = text.search(STATED_LEVEL);
  if (failure >= 0 && (level < 0 || failure <= level)) return "failure";
  if (failure >= 0) return "trouble";
  if (WARNING.test(text)) return "warning";
  return TROUBLE.test(text) || TROUBLE_ELSEWHERE.test(text) ? "trouble" : "neutral";
}

/** Source code that a diagnostic quotes reports nothing, and the line above its `--> file:1:2` does, whatever its words. */
export function severityIn(line: string, next: string): Severity {
  if (/^ {0,12}\d{1,6} [|│] /.test(line) && !opensRecord(line.replace(/^[^|│]*. /, ""))) return "neutral";
  const severity = severityOf(line);
  return severity !== "warning" && /^ +--> \S+:\d/.test(next) && !/^(?:note|help)\b/.test(line) ? "failure" : severity;
}

/** A quick test that rules out most lines before `failureIndex` is asked. */
export const FAILURE_HINT = /err|fail|fatal|panic|exception|crit|not ok|[✗✘✖✕×]/i;

/** Where the line announces a failure, or -1. */
export function failureIndex(line: string): number {
  const index = line.search(FAILURE);
  return index >= 0 ? index : line.search(FAILURE_LABEL);
}

const COUNTED =
  "tests?|passed|passing|pass|failed|failing|fail|failures?|errors?|warnings?|problems?|issues?|examples?|specs?|assertions?|offen[cs]es|vulnerabilit(?:y|ies)|packages";
const TOTALS = new RegExp(
  String.raw`(?<![\w:.,#-])\d[\d,]{0,12} (?:\w+ )?(?:${COUNTED})\b(?![:.-]\S)|\b(?:${COUNTED}|tests run)(?:[:=] {0,8}| )\d+(?:$|[,;) ])|(?:^|[:\]] )build (?:success|fail|stopped|complete)|\bsuccessfully\b`,
  "i",
);

/** Whether the line sums up a run: `3 failed, 696 passed`, `Tests run: 12`, `BUILD SUCCESS`. */
export const isTotals = (line: string): boolean => TOTALS.test(line.slice(0, 400).replace(/\b(?:ERROR|WARNING)\b/, ""));

const PLACE = /\w\.[A-Za-z]\w{0,5}(?::\d|\(\d+[,)]|:\[\d|"?,? line \d| on line \d)/;

/** Whether the line names a file and a line in it. */
export const hasPlace = (line: string): boolean => PLACE.test(line);

const LIBRARY =
  /node_modules\/|[( ]node:|(?:site|dist)-packages\/|\/lib\/(?:python|ruby|perl)|\/go\/src\/|\/usr\/(?:local\/)?(?:lib|go|include|share)|\/rustc\/|\/\.cargo\/|\/pkg\/mod\/|\/gems\/|<frozen |\(<anonymous>\)|\bat (?:java|javax|jdk|sun|kotlin|scala|System|Microsoft|org\.(?:junit|apache|springframework|gradle))\.|^\s*\d+: +(?:0x\w+ - )?<?(?:core|std|alloc)::/;

/** Whether the line is a stack frame in a runtime or an installed library, where a fix is seldom made. */
export const isLibraryFrame = (line: string): boolean => LIBRARY.test(line) && failureIndex(line) < 0;

const PROGRESS =
  /[█▉▊▋▌▍▎▏░▒▓■]{3}|━{3} +[\d?]|\d% +━{3}|\d% ?\||\[[=#]{2,100}>?[ .-]{0,100}\]|^[.sxFE]{20,200}(?:\s|$)|[⠁-⣿]|(?:\.{10} ){2}/;

/** Whether the line tells nothing: it is blank, a rule, a row of carets or a progress bar. */
export const isFiller = (line: string): boolean =>
  !/[\p{L}\p{N}]/u.test(line) || /^\s*\d+ *[|│]$/.test(line) || (PROGRESS.test(line) && failureIndex(line) < 0);

const LOG_ENTRY = /^.{0,60}?\d\d:\d\d:\d\d|^\W{0,3}(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR)\b|^\{".*\},?$/;
const DIAGNOSTIC = /^\s{0,8}(?:\S{1,200}[\d)]:? (?:- | {0,8}))?(?:error|warning)\b|^\S{1,200}:\d+: [A-Z]\d{3}/;

/** Whether the line opens a record of its own: a log entry or a compiler's diagnostic. */
export const opensRecord = (line: string): boolean => LOG_ENTRY.test(line) || DIAGNOSTIC.test(line);

/** Whether the line is source code quoted beside its line number. */
export const isQuotedSource = (line: string): boolean =>
  /^\s{0,12}(?:\d{1,6} {0,2})?[|│](?: |$)|^\s{0,12}\d{1,6}[|│]/.test(line);

const RUN_LINE =
  /^\W{0,8}(?:ok|not ok|PASS|FAIL|RUN)\b|^\s*[✓✔✗✖] |\b(?:PASSED|FAILED)\b|\.\.\. ok$|^\S+:\d+(?::\d+)?: (?:error|warning)|^\s+at \S.*:\d+/;

export const isLog = (sample: string[]): boolean => shareOf(sample, LOG_ENTRY) > 0.4;

/** Whether a sample of lines comes from a log, a test run or a build, rather than from something written by hand. */
export const isRunOrLog = (sample: string[]): boolean => isLog(sample) || shareOf(sample, RUN_LINE) > 0.15;
