import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { KeryxError, messageOf } from "../../src/base/errors.ts";
import { type Home, packageFile } from "../../src/base/paths.ts";
import { readAddress } from "../../src/client/address.ts";
import { type ApiInput, type ApiOutput, type ApiPath, Client } from "../../src/client/client.ts";

const PATIENCE_MS = 60_000;

/** Polls until `attempt` gives a value. */
export async function eventually<T>(
  failure: () => string,
  attempt: () => Promise<T | undefined | false> | T | undefined | false,
): Promise<T> {
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await setTimeout(100)) {
    const value = await attempt();
    if (value) return value;
  }
  throw new Error(failure());
}

/** The built server on one data folder, through any number of deaths. */
export class Target {
  /** Calls that were acknowledged. */
  answered = 0;
  /** Calls that were turned down for want of space. */
  refused = 0;
  /** What must never happen, such as an internal error or an exit that nobody asked for. */
  readonly violations: string[] = [];
  /** What it has written to its log. */
  log = "";
  #child: ChildProcess | undefined;
  #client: Client | undefined;
  #clockShiftMs = 0;

  constructor(readonly home: Home) {}

  get pid(): number {
    if (!this.#child?.pid) throw new Error("The server is not running");
    return this.#child.pid;
  }

  async start(): Promise<void> {
    const clock = new URL("clock.mjs", import.meta.url).href;
    const child = spawn(process.execPath, ["--import", clock, packageFile("dist/cli/main.js"), "serve"], {
      env: { ...process.env, KERYX_HOME: this.home.root, CLOCK_SHIFT_MS: String(this.#clockShiftMs) },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.#child = child;
    child.stderr?.on("data", (chunk) => (this.log += chunk));
    child.on("exit", () => this.#child === child && this.violations.push(`The server died: ${this.log.slice(-2000)}`));
    const address = await eventually(
      () => "The server did not start",
      () => readAddress(this.home)?.pid === child.pid && readAddress(this.home),
    );
    this.#client = new Client(address);
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    const child = this.#child;
    this.#child = this.#client = undefined;
    if (child?.kill(signal)) await once(child, "exit");
  }

  shiftClock(ms: number): void {
    this.#clockShiftMs = ms;
    this.#child?.send(ms);
  }

  /** Repeats a call until it is acknowledged, as the plugin's spool would. */
  call<Path extends ApiPath>(path: Path, body: ApiInput<Path>): Promise<ApiOutput<Path>> {
    let fault: unknown;
    const attempt = async (): Promise<ApiOutput<Path> | undefined> => {
      try {
        const answer = await this.#client?.call(path, body);
        if (answer) this.answered++;
        return answer;
      } catch (error) {
        fault = error;
        const code = error instanceof KeryxError && error.code;
        if (code === "disk_full") this.refused++;
        else if (code !== "unavailable") throw new Error(`${path} answered ${code}: ${messageOf(error)}`);
        return undefined;
      }
    };
    return eventually(() => `${path} was never acknowledged: ${messageOf(fault)}`, attempt);
  }
}
