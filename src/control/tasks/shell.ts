import { runProcessTree } from "../../base/process-tree.ts";
import { VIEW_CHARS } from "../../outputs/limits.ts";
import { plainText } from "../../outputs/text/clean.ts";
import { firstView } from "../../outputs/view/index.ts";
import { maskSecrets } from "../../text/secrets.ts";
import { inheritedEnvironment } from "./git.ts";
import type { CheckResult } from "./schemas.ts";

/** A check is masked and viewed on the thread that answers recall, so less of it is kept than of a tool's output. */
const KEPT_BYTES = 1_250_000;

export interface ShellOptions {
  folder: string;
  seconds: number;
  signal?: AbortSignal | undefined;
}

/** A command's output as it may be stored and shown: masked, and shortened to its first view if it is long. */
export function viewOf(command: string, exitCode: number | undefined, raw: string): string {
  const output = maskSecrets(plainText(raw)).trim();
  if (output.length <= VIEW_CHARS) return output;
  return firstView({ tool: "terminal", command, exitCode, output, handle: "", hint: "[Run it to see the rest.]" });
}

/** Runs a command line to its end or its time limit, then ends all that it started. Rejects when `signal` aborts. */
export async function runShell(command: string, { folder, seconds, signal }: ShellOptions): Promise<CheckResult> {
  signal?.throwIfAborted();
  const startedAt = performance.now();
  const limits = { timeoutMs: seconds * 1000, signal, maxBytes: KEPT_BYTES, leavesNothing: true };
  const line = { program: command, shell: true, cwd: folder, env: inheritedEnvironment(), input: "" };
  const { exitCode, endedBy, output } = await runProcessTree({ ...line, ...limits });
  signal?.throwIfAborted();
  const ending =
    endedBy === "time limit" ? `[Ended at its time limit of ${seconds} s.]` : endedBy && `[Ended by ${endedBy}.]`;
  const exit_code = ending ? undefined : exitCode;
  return {
    command: maskSecrets(command),
    passed: exit_code === 0,
    exit_code,
    duration_ms: Math.round(performance.now() - startedAt),
    view: [viewOf(command, exit_code, output), ending].filter(Boolean).join("\n"),
  };
}

export function describeFailure({ command, exit_code, view }: CheckResult): string {
  return `\`${command}\` failed${exit_code === undefined ? "" : ` with exit code ${exit_code}`}.\n${view}`.trim();
}
