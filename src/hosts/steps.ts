import type { Step } from "../consolidate/schemas.ts";

/** A call of one of an agent's tools. */
export interface Call {
  tool: string;
  args: Record<string, unknown>;
  exit_code?: number | undefined;
  error?: string | undefined;
  /** What a failed call printed. */
  output: string;
}

/** The argument that says what a call did, where it has several. File contents are never kept. */
const TELLING_ARGS = ["command", "query", "pattern", "path", "file_path", "url", "goal", "code", "action", "name"];
const COMPLAINT = /error|fail|fatal|denied|not found|no such|cannot|invalid|missing/i;

/** A call as a step of a case. */
export function stepOf({ tool, args, exit_code: code, error, output }: Call): Step {
  const lines = output.trim().split("\n");
  const said = error || (lines.findLast((line) => COMPLAINT.test(line)) ?? lines.at(-1));
  const input = TELLING_ARGS.map((name) => args[name]).find(
    (arg): arg is string => typeof arg === "string" && arg !== "",
  );
  return { tool, input, error: code || error ? said || `exit code ${code}` : undefined };
}
