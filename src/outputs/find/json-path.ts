import { KeryxError } from "../../base/errors.ts";
import { counted } from "../../base/wording.ts";
import { clip, fitList } from "../text/clip.ts";
import { jsonStart, type Member, type Span, unescaped, walkJson } from "../text/json.ts";

const STEP = /\.?\[(?:(-?\d+)|"((?:[^"\\]|\\.)*)"|'([^']*)')\]|\.?([^.[\]]+)/y;
const LONGEST_PATH_STEPS = 64;

/** The steps of `orders[3].id`, `$.a["b.c"]`, `.items[-1]` or the JSON Pointer `/orders/3/id`. */
function stepsOf(path: string): string[] {
  if (path.startsWith("/"))
    return path
      .slice(1)
      .split("/")
      .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const rest = path.replace(/^\$(?=$|[.[])/, "").replace(/^\.$/, "");
  const steps: string[] = [];
  for (STEP.lastIndex = 0; STEP.lastIndex < rest.length; ) {
    const match = STEP.exec(rest);
    if (!match)
      throw new KeryxError("invalid_input", `"${clip(path, 80)}" is not a JSON path. Write one like orders[3].id.`);
    steps.push(match[1] ?? match[2] ?? match[3] ?? (match[4] as string));
  }
  return steps;
}

/** The values `depth` levels down in `span`: 0 for those it consists of, 1 for their members. */
function valuesIn(text: string, span: Span, depth: number): Member[] {
  const members: Member[] = [];
  let level = 0;
  walkJson(text.slice(0, span.end), span.start, {
    open(key, start) {
      if (level === depth) members.push({ key, start, end: span.end });
      return level++ < depth;
    },
    close(end) {
      if (--level === depth) (members.at(-1) as Member).end = end;
    },
    scalar: (key, start, end) => members.push({ key, start, end }),
  });
  return members;
}

/** The exact text of the value at `path`. Several JSON values in a row, one to a line, count as an array. */
export function jsonAt(text: string, path: string): string {
  const steps = stepsOf(path.trim());
  if (steps.length > LONGEST_PATH_STEPS)
    throw new KeryxError("invalid_input", `A JSON path has at most ${LONGEST_PATH_STEPS} steps.`);
  const start = jsonStart(text);
  if (start < 0) throw new KeryxError("invalid_input", "This output is not JSON. Read it by line range instead.");
  const roots = valuesIn(text, { start, end: text.length }, 0);
  let span: Span = { start, end: (roots.at(-1) as Member).end };
  steps.forEach((step, index) => {
    const members = index === 0 && roots.length > 1 ? roots : valuesIn(text, span, 1);
    const member =
      members[0]?.key === undefined
        ? /^-?\d+$/.test(step) && members.at(Number(step))
        : members.findLast(({ key }) => key === step || unescaped(key ?? "") === step);
    if (!member)
      throw new KeryxError(
        "not_found",
        `There is no "${clip(step, 80)}" in ${clip(steps.slice(0, index).join("."), 200) || "the top level"}, which holds ${describe(members)}.`,
      );
    span = member;
  });
  return text.slice(span.start, span.end);
}

function describe(members: Member[]): string {
  if (members.length === 0) return "no keys or items";
  if (members[0]?.key === undefined) return `${counted(members.length, "item")}, counted from 0`;
  return `the keys ${fitList(
    members.slice(0, 100).map(({ key }) => clip(key ?? "", 60)),
    members.length,
    400,
  )}`;
}
