import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { VIEW_CHARS } from "../../outputs/limits.ts";
import { plainText } from "../../outputs/text/clean.ts";
import { firstView } from "../../outputs/view/index.ts";
import { maskSecrets } from "../../text/secrets.ts";
import { inheritedEnvironment } from "./git.ts";
import type { CheckResult } from "./schemas.ts";

/** This much is kept from each end of a command's output. */
const KEPT_CHARS = 500_000;
/** How long to wait for the last output, which a process that escaped could hold up for ever. */
const DRAIN_MS = 1000;

/** Runs `$1` beside a watcher that ends the process group if descriptor 3 closes, as it does when Keryx is killed. */
const SUPERVISOR = '(read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec /bin/sh -c -- "$1" 2>&1 3<&-';

export interface ShellOptions {
  folder: string;
  seconds: number;
  signal?: AbortSignal | undefined;
}

function launch(command: string, cwd: string): ChildProcess {
  const options = { cwd, env: inheritedEnvironment(), windowsHide: true };
  return process.platform === "win32"
    ? spawn(command, { ...options, shell: true, stdio: ["ignore", "pipe", "pipe"] })
    : spawn("/bin/sh", ["-c", SUPERVISOR, "sh", command], {
        ...options,
        detached: true,
        stdio: ["ignore", "pipe", "pipe", "pipe"],
      });
}

/** The members of a process group and their descendants, some of which may have left the group. */
async function familyOf(group: number): Promise<number[]> {
  const { stdout = "" } = await execa("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], { reject: false });
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number) as [number, number, number]);
  const family = new Set(rows.filter((row) => row[2] === group).map(([pid]) => pid));
  for (const member of family) for (const [pid, parent] of rows) if (parent === member) family.add(pid);
  return [...family];
}

async function endTree(pid: number): Promise<void> {
  if (process.platform === "win32") {
    await execa("taskkill", ["/pid", String(pid), "/t", "/f"], { reject: false });
    return;
  }
  for (const target of [-pid, ...(await familyOf(pid))]) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }
}

function collectOutput(child: ChildProcess): () => string {
  let head = "";
  let tail = "";
  let isCut = false;
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (chunk: string) => {
      if (head.length < KEPT_CHARS) head += chunk;
      else tail += chunk;
      if (tail.length < 2 * KEPT_CHARS) return;
      tail = tail.slice(-KEPT_CHARS);
      isCut = true;
    });
  }
  // The cut falls between lines, since half a credential would not be recognised.
  const wholeLines = (): string =>
    `${head.slice(0, head.lastIndexOf("\n") + 1)}[Output left out.]${tail.replace(/^[^\n]*/, "")}`;
  return () => (isCut ? wholeLines() : head + tail);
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
  const child = launch(command, folder);
  const output = collectOutput(child);
  const closed = new Promise((resolve) => child.on("close", resolve));
  const limit = AbortSignal.timeout(seconds * 1000);
  let ending: string | undefined;
  try {
    const [, killedBy] = await once(child, "exit", { signal: AbortSignal.any(signal ? [signal, limit] : [limit]) });
    if (killedBy) ending = `[Ended by ${killedBy}.]`;
  } catch (error) {
    signal?.throwIfAborted();
    if (!limit.aborted) throw error;
    ending = `[Ended at its time limit of ${seconds} s.]`;
  } finally {
    if (child.pid) await endTree(child.pid);
    await Promise.race([closed, setTimeout(DRAIN_MS, undefined, { ref: false })]);
    for (const stream of child.stdio) stream?.destroy();
  }
  const exit_code = ending ? undefined : (child.exitCode ?? undefined);
  return {
    command: maskSecrets(command),
    passed: exit_code === 0,
    exit_code,
    duration_ms: Math.round(performance.now() - startedAt),
    view: [viewOf(command, exit_code, output()), ending].filter(Boolean).join("\n"),
  };
}

export function describeFailure({ command, exit_code, view }: CheckResult): string {
  return `\`${command}\` failed${exit_code === undefined ? "" : ` with exit code ${exit_code}`}.\n${view}`.trim();
}
