import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Home, homeAt } from "../../src/base/paths.ts";
import type { ApiInput, ApiOutput, ApiPath, Client } from "../../src/client/client.ts";
import { findServer } from "../../src/client/connect.ts";
import { stopServer } from "../../src/client/lifecycle.ts";
import { percentile, repeat, settle, type Timed, timed } from "../measure.ts";
import { Inputs } from "./inputs.ts";
import { type Console, openConsole } from "./interfaces/console.ts";
import { type Answer, openHermes } from "./interfaces/hermes.ts";
import { openMcp } from "./interfaces/mcp.ts";
import type { Figure, Interface } from "./table.ts";

export type Part = (site: Site) => Promise<void>;

/** By interface, one use of a feature. */
export type Trials = Partial<Record<Interface, () => Promise<Timed>>>;

interface Terms {
  /** What most answers must hold, so that a quick failure is not taken for speed. */
  shows?: RegExp;
  /** At most this many, for what is slow. */
  rounds?: number;
  targets?: Partial<Record<Interface, number | undefined>>;
}

const ROUNDS: Record<Interface, number> = {
  Hermes: 31,
  Hook: 21,
  CLI: 7,
  MCP: 31,
  HTTP: 31,
  Console: 3,
  "In process": 101,
};

const PAGE_TARGET_MS = 1000;
const KEYSTROKE_TARGET_MS = 100;

/** One user's Hermes home, data folder and project, with every way in to them. Each is opened on first use. */
export class Site {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "keryx-bench-")));
  readonly home: Home = homeAt(join(this.folder, "keryx"));
  readonly project = join(this.folder, "project");
  /** Reading extra certificates would slow every start of Node alike, and so flatter the ratios between them. */
  readonly env = { HERMES_HOME: this.folder, KERYX_HOME: this.home.root, NODE_EXTRA_CA_CERTS: undefined };
  readonly inputs = new Inputs(20_270_104);
  readonly figures: Figure[] = [];
  readonly #made = new Map<unknown, Promise<unknown>>();
  readonly #open: { close(): Promise<unknown> }[] = [];
  #client: Client | undefined;

  constructor(
    /** The script of the `keryx` command. */
    readonly program: string,
    /** How many times the usual size. */
    readonly scale: number,
  ) {
    mkdirSync(this.project);
  }

  /** What `make` gives for this site, made the first time that it is asked for. */
  once<T>(make: (site: Site) => Promise<T>): Promise<T> {
    if (!this.#made.has(make)) this.#made.set(make, make(this));
    return this.#made.get(make) as Promise<T>;
  }

  /** Has `opened` closed with the site. */
  keep<T extends { close(): Promise<unknown> }>(opened: T): T {
    this.#open.push(opened);
    return opened;
  }

  /** The operator's client, of a server that had nothing left to do once it was started. */
  async client(): Promise<Client> {
    if (this.#client) return this.#client;
    await this.cli("status");
    const found = await findServer(this.home);
    if (!found) throw new Error(`The server did not start. See ${this.home.log}.`);
    await settle(found.client);
    this.#client = found.client.asOperator();
    return this.#client;
  }

  async stop(): Promise<void> {
    this.#client = undefined;
    await stopServer(this.home);
  }

  async http<Path extends ApiPath>(path: Path, body: ApiInput<Path>): Promise<Timed<ApiOutput<Path>>> {
    const client = await this.client();
    return timed(() => client.call(path, body));
  }

  /** By Node's own call, since a wrapper's time would be added to every command, and flatter the ratios too. */
  node(...args: string[]): Promise<Timed<string>> {
    const options = { env: { ...process.env, ...this.env }, cwd: this.project, maxBuffer: Number.POSITIVE_INFINITY };
    return timed(async () => (await promisify(execFile)(process.execPath, args, options)).stdout);
  }

  cli(...args: string[]): Promise<Timed<string>> {
    return this.node(this.program, ...args);
  }

  async mcp(tool: string, args: Record<string, unknown>): Promise<Timed<string>> {
    return (await this.once(openMcp)).call(tool, args);
  }

  async hermes(step: string, ...args: unknown[]): Promise<Answer> {
    return (await this.once(openHermes)).call(step, ...args);
  }

  console(): Promise<Console> {
    return this.once(openConsole);
  }

  async load(path: string, selector: string): Promise<Timed<number>> {
    return (await this.console()).load(path, selector);
  }

  /** Records each interface's median. An uncounted round warms up what has several and is not a fresh page. */
  async time(feature: string, trials: Trials, { shows, rounds: most, targets }: Terms = {}): Promise<void> {
    for (const [through, trial] of Object.entries(trials) as [Interface, () => Promise<Timed>][]) {
      const rounds = Math.min(ROUNDS[through], most ?? Number.POSITIVE_INFINITY);
      if (rounds > 1 && through !== "Console") await trial();
      const runs = await repeat(rounds, trial);
      // A page is timed until it shows what it should.
      const odd = runs.filter(({ result }) => through !== "Console" && shows?.test(JSON.stringify(result)) === false);
      if (odd.length > rounds / 2)
        throw new Error(`${feature}, ${through}: no ${shows} in ${JSON.stringify(odd[0]?.result).slice(0, 500)}`);
      const times = runs.map(({ ms }) => ms);
      const target = through === "Console" ? PAGE_TARGET_MS : targets?.[through];
      this.figures.push({ feature, through, value: percentile(times, 0.5), target });
    }
  }

  async timeTyping(feature: string, path: string, selector: string, phrase: string): Promise<void> {
    this.spread(feature, "Console", await (await this.console()).type(path, selector, phrase), KEYSTROKE_TARGET_MS);
  }

  /** Records the median and the 95th percentile, for what must be quick nearly every time. */
  spread(feature: string, through: Interface, times: number[], target: number): void {
    this.figures.push(
      { feature, through, value: percentile(times, 0.5), target },
      { feature: `${feature}, p95`, through, value: percentile(times, 0.95), target },
    );
  }

  async close(): Promise<void> {
    for (const opened of this.#open.splice(0)) await opened.close();
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
