import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, beforeEach, vi } from "vitest";
import { homeAt } from "../../src/base/paths.ts";
import { readAddress } from "../../src/client/address.ts";
import { findServer } from "../../src/client/connect.ts";
import { stopServer } from "../../src/client/lifecycle.ts";
import type { EventFilter } from "../../src/control/schemas.ts";
import { OwnProcess, stopOwnProcesses } from "../../src/hosts/hermes/connection/processes.ts";
import { Hermes, type HermesSettings } from "./hermes.ts";
import type { Reply } from "./scripted-model.ts";
import { CLI, WORDS_ONLY } from "./server.ts";

export const PATIENCE = { timeout: 60_000, interval: 25 };

export interface PlaneOptions {
  /** Starts the dashboard at once. Otherwise it starts when something needs it. */
  dashboard?: boolean;
  /** Added to `config.toml`. */
  config?: string;
  hermes?: HermesSettings;
  /** Runs before the connection is made. */
  prepare?: (plane: Plane) => unknown;
}

/** The built Keryx, connected to a real Hermes gateway that talks to a scripted model. */
export class Plane {
  hermes!: Hermes;

  get model() {
    return this.hermes.model;
  }

  get home() {
    return homeAt(join(this.hermes.home, "keryx"));
  }

  /** The home of the profile that runs use. */
  get profile() {
    return join(this.hermes.home, "profiles", "keryx");
  }

  /** Makes Hermes and the data folder, without connecting them. */
  async create({ config = "", hermes }: PlaneOptions = {}) {
    this.hermes = await Hermes.create(hermes);
    mkdirSync(this.home.root, { mode: 0o700 });
    writeFileSync(this.home.config, `${WORDS_ONLY}${config}`, { mode: 0o600 });
    this.hermes.onClose(async () => {
      await stopOwnProcesses(this.home.root);
      await stopServer(this.home);
    });
  }

  /** Runs the built command as this Hermes's user, and gives its result whatever the exit code. */
  keryx(...args: string[]) {
    const { env, userHome } = this.hermes;
    return execa(process.execPath, [CLI, ...args], {
      env,
      extendEnv: false,
      cwd: userHome,
      stdin: "ignore",
      reject: false,
    });
  }

  /** A client with the plugin's token. The server is started if need be, in Hermes's environment. */
  async agent() {
    if (!(await findServer(this.home))) await this.keryx("status");
    return (await findServer(this.home))!.client;
  }

  async operator() {
    return (await this.agent()).asOperator();
  }

  /** A new folder that holds these files. */
  folder(files: Record<string, string> = {}) {
    const folder = mkdtempSync(join(this.hermes.userHome, "project-"));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    return folder;
  }

  async events(filter: EventFilter) {
    return (await (await this.operator()).call("/v1/events", { ...filter, after: 0, limit: 1000 })).events as any[];
  }

  /** Waits for a run to end. */
  ended(id: string) {
    return vi.waitUntil(async () => {
      const run = await (await this.operator()).call("/v1/runs/get", { id });
      return run.status !== "running" && run;
    }, PATIENCE);
  }

  /** Waits for a request for approval. */
  approval() {
    return vi.waitUntil(async () => (await (await this.operator()).get("/v1/approvals")).approvals[0], PATIENCE);
  }

  process(name: "gateway" | "dashboard") {
    return new OwnProcess(this.home.root, name).find();
  }

  /** Kills one of the three processes that this plane started, and waits until it is gone. */
  async kill(name: "keryx" | "gateway" | "dashboard") {
    const { pid } = (name === "keryx" ? readAddress(this.home) : this.process(name))!;
    process.kill(pid, "SIGKILL");
    await vi.waitUntil(
      async () => (name === "keryx" ? (await findServer(this.home))?.address.pid !== pid : !this.process(name)),
      PATIENCE,
    );
  }

  /** Scripts a step at which the model thinks until `reply` is called. `reached` resolves when it gets there. */
  pause() {
    let reply!: (reply: Reply) => void;
    const replied = new Promise<Reply>((resolve) => (reply = resolve));
    const reached = new Promise<void>((resolve) =>
      this.model.script(() => {
        resolve();
        return replied;
      }),
    );
    return { reached, reply };
  }
}

/** One connected plane for all the tests of a file. Call it at the top level. */
export function sharedPlane(options: PlaneOptions = {}) {
  const plane = new Plane();
  beforeAll(async () => {
    await plane.create(options);
    await options.prepare?.(plane);
    const program = join(plane.hermes.programs, "hermes");
    const { dashboard = false } = options;
    const status = await (await plane.operator()).call("/v1/connect", { program, dashboard }, 300_000);
    if (!status.ready) throw new Error(JSON.stringify(status.checks));
  });
  beforeEach(() => plane.model.reset());
  afterAll(() => plane.hermes?.close());
  return plane;
}
