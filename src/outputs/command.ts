import { once } from "node:events";
import { constants } from "node:os";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { KeryxError, messageOf } from "../base/errors.ts";
import { numeral } from "../base/wording.ts";
import { MAX_OUTPUT_BYTES } from "./limits.ts";

export interface Command {
  program: string;
  args?: string[];
  /** Whether `program` is a line for the system's shell. */
  shell?: boolean;
  cwd?: string;
  /** Its standard input. Without any, it shares this process's. */
  input?: string;
  timeoutMs?: number;
  /** Ends it early. */
  signal?: AbortSignal;
}

export interface Outcome {
  exitCode: number;
  /** Standard output and standard error, in the order in which they arrived. */
  output: string;
}

/** What the `timeout` program exits with. */
const TIMED_OUT = 124;

/** How long an ending program, or one that it left running, may go on writing. */
const GRACE_MS = 1000;

/** Leaves room for the chunk that overflows each half, and for the notices. */
const HALF_BYTES = MAX_OUTPUT_BYTES / 2 - 2 ** 17;

/** A stream of any length in bounded memory: whole if the store would take it, or else its start and its end. */
class Recording {
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  #bytes = 0;
  #tailBytes = 0;
  #omitted = 0;

  add(chunk: Buffer): void {
    const isInHead = this.#bytes < HALF_BYTES;
    this.#bytes += chunk.length;
    (isInHead ? this.#head : this.#tail).push(chunk);
    if (!isInHead) this.#tailBytes += chunk.length;
    while (this.#tailBytes - this.#omitted > HALF_BYTES) this.#omitted += this.#tail.shift()?.length ?? 0;
  }

  text(): string {
    const gap = `\n[${numeral(this.#omitted)} bytes are left out here: the output is over the limit of 16 MB.]\n`;
    return Buffer.concat([...this.#head, Buffer.from(this.#omitted > 0 ? gap : ""), ...this.#tail]).toString();
  }
}

/** Signals a process and all that it started. On Unix it must lead its own group. */
async function signalTree(pid: number, signal: NodeJS.Signals): Promise<void> {
  try {
    if (process.platform === "win32") await execa("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, signal);
  } catch {
    // They have all ended already.
  }
}

export async function runCommand({ program, args, shell, cwd, input, timeoutMs, signal }: Command): Promise<Outcome> {
  const child = execa(program, args ?? [], {
    shell,
    cwd,
    ...(input === undefined ? { stdin: "inherit" } : { input }),
    detached: process.platform !== "win32",
    buffer: false,
    reject: false,
  });
  const { pid } = child;
  if (pid === undefined) {
    const { cause } = await child;
    throw new KeryxError("not_found", `${program} could not be started: ${messageOf(cause)}`);
  }
  const recording = new Recording();
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk: Buffer) => recording.add(chunk));
  const pause = (ms: number): Promise<"waited"> => setTimeout(ms, "waited", { ref: false });
  const exited = once(child, "exit");
  const stopped = signal && (signal.aborted ? Promise.resolve() : once(signal, "abort")).then(() => "stopped");
  const ending = await Promise.race([exited, stopped ?? exited, timeoutMs === undefined ? exited : pause(timeoutMs)]);
  if (typeof ending === "string") {
    await signalTree(pid, "SIGTERM");
    await Promise.race([child, pause(GRACE_MS)]);
    await signalTree(pid, "SIGKILL");
  }
  const [code, killedBy] = (await exited) as [number | null, NodeJS.Signals];
  await Promise.race([child, pause(GRACE_MS)]);
  child.stdout.destroy();
  child.stderr.destroy();
  if (ending !== "waited") return { exitCode: code ?? 128 + constants.signals[killedBy], output: recording.text() };
  return {
    exitCode: TIMED_OUT,
    output: `${recording.text()}\nError: timed out after ${Number(timeoutMs) / 1000} s.\n`,
  };
}
