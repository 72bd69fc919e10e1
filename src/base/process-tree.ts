// Runs a command for the user, together with whatever that command starts.
import { once } from "node:events";
import { constants } from "node:os";
import { setTimeout } from "node:timers/promises";
import { aborted } from "node:util";
import { execa } from "execa";
import { KeryxError, messageOf } from "./errors.ts";
import { usersUmask } from "./processes.ts";
import { numeral } from "./wording.ts";

export interface Command {
  program: string;
  args?: string[];
  /** Whether `program` is a line for the system's shell. */
  shell?: boolean;
  cwd?: string;
  /** The whole environment. By default, this process's. */
  env?: NodeJS.ProcessEnv;
  /** Its standard input. Without any, it shares this process's. */
  input?: string;
  timeoutMs?: number | undefined;
  /** Ends it early. */
  signal?: AbortSignal | undefined;
  /** Of a longer output, only the start and the end are kept. */
  maxBytes: number;
  /** Whether all that it started is killed as soon as it ends. A shell's line then also dies if this process is killed. */
  leavesNothing?: boolean;
}

export interface Outcome {
  /** As a shell reports it: 128 more than a signal's number, and 124 after the time limit. */
  exitCode: number;
  /** Why it ended, unless it exited by itself. */
  endedBy?: "time limit" | NodeJS.Signals | undefined;
  /** Standard output and standard error, in the order in which they arrived. */
  output: string;
}

const IS_WINDOWS = process.platform === "win32";

/** What the `timeout` program exits with. */
const TIMED_OUT = 124;

/** How long an ending program, or one that it left running, may go on writing. */
const GRACE_MS = 1000;

/** Room for the chunk that overflows each half of a recording, and for notices. */
const SPARE_BYTES = 2 ** 17;

/** Ends the process group when descriptor 3 closes, as it does when this process is killed. */
const WATCHER = "(read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 &";

/** A stream of any length in bounded memory: whole if it fits, or else its start and its end. */
class Recording {
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  #bytes = 0;
  #tailBytes = 0;
  #omitted = 0;

  constructor(private readonly halfBytes: number) {}

  add(chunk: Buffer): void {
    const isInHead = this.#bytes < this.halfBytes;
    this.#bytes += chunk.length;
    (isInHead ? this.#head : this.#tail).push(chunk);
    if (!isInHead) this.#tailBytes += chunk.length;
    while (this.#tailBytes - this.#omitted > this.halfBytes) this.#omitted += this.#tail.shift()?.length ?? 0;
  }

  text(): string {
    if (this.#omitted === 0) return Buffer.concat([...this.#head, ...this.#tail]).toString();
    // The gap takes the lines that it cuts, up to a length, since half a credential would not be recognised.
    const [head, tail] = [Buffer.concat(this.#head), Buffer.concat(this.#tail)];
    const end = Math.max(head.lastIndexOf("\n"), head.length - 4096);
    const start = tail.subarray(0, 4096).indexOf("\n") + 1 || 4096;
    const gap = `[${numeral(this.#omitted + head.length - end + start)} bytes are left out here: the output is too long.]`;
    return `${head.subarray(0, end)}\n${gap}\n${tail.subarray(start)}`;
  }
}

/** A process group, and its members' descendants, some of which may have left the group. */
async function treeOf(group: number): Promise<number[]> {
  const { stdout = "" } = await execa("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], { reject: false });
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number) as [number, number, number]);
  const tree = new Set(rows.filter((row) => row[2] === group).map(([pid]) => pid));
  for (const member of tree) for (const [pid, parent] of rows) if (parent === member) tree.add(pid);
  return [-group, ...rows.filter(([pid, , own]) => tree.has(pid) && own !== group).map(([pid]) => pid)];
}

/** Asks a process and all that it started to end, and kills what is left of them once `grace` is over. */
async function endTree(pid: number, grace?: () => Promise<unknown>): Promise<void> {
  if (IS_WINDOWS) return void (await execa("taskkill", ["/pid", String(pid), "/t", "/f"], { reject: false }));
  const targets = await treeOf(pid);
  const signalAll = (signal: NodeJS.Signals): void => {
    for (const target of targets) {
      try {
        process.kill(target, signal);
      } catch {
        // It has ended already.
      }
    }
  };
  if (grace) signalAll("SIGTERM");
  await grace?.();
  signalAll("SIGKILL");
}

/** On Unix a shell's line gets the user's umask, and one stream for its output and errors, which keeps their order. */
function invocationOf({ program, args = [], shell, leavesNothing }: Command): [string, string[], shell?: boolean] {
  if (!shell || IS_WINDOWS) return [program, args, shell];
  const umask = usersUmask();
  const setUp = `${umask === undefined ? "" : `umask ${umask.toString(8)};`} ${leavesNothing ? WATCHER : ""}`;
  return ["/bin/sh", ["-c", `${setUp} exec /bin/sh -c -- "$1" 2>&1 3<&-`, "sh", program]];
}

export async function runProcessTree(command: Command): Promise<Outcome> {
  const { cwd, env, input, timeoutMs, signal, maxBytes, leavesNothing } = command;
  const [program, args, shell] = invocationOf(command);
  const child = execa(program, args, {
    shell,
    cwd,
    env,
    extendEnv: !env,
    input,
    stdio: [input === undefined ? "inherit" : "pipe", "pipe", "pipe", leavesNothing && !IS_WINDOWS ? "pipe" : "ignore"],
    detached: !IS_WINDOWS,
    buffer: false,
    reject: false,
  });
  const { pid } = child;
  if (pid === undefined)
    throw new KeryxError("not_found", `${program} could not be started: ${messageOf((await child).cause)}`);
  const recording = new Recording(maxBytes / 2 - SPARE_BYTES);
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk: Buffer) => recording.add(chunk));
  const pause = (ms: number): Promise<"waited"> => setTimeout(ms, "waited", { ref: false });
  const grace = (): Promise<unknown> => Promise.race([child, pause(GRACE_MS)]);
  const exited = once(child, "exit");
  const stopped = signal && (signal.aborted ? Promise.resolve() : aborted(signal, child)).then(() => "stopped");
  const ending = await Promise.race([exited, stopped ?? exited, timeoutMs === undefined ? exited : pause(timeoutMs)]);
  if (leavesNothing) await endTree(pid);
  else if (typeof ending === "string") await endTree(pid, grace);
  const [code, killedBy] = (await exited) as [number | null, NodeJS.Signals];
  await grace();
  for (const stream of child.stdio) stream?.destroy();
  const output = recording.text();
  if (ending === "waited") return { exitCode: TIMED_OUT, endedBy: "time limit", output };
  return code === null
    ? { exitCode: 128 + constants.signals[killedBy], endedBy: killedBy, output }
    : { exitCode: code, output };
}
