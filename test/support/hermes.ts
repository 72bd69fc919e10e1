import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execa, type Options } from "execa";
import { onTestFinished } from "vitest";
import { parse, parseDocument } from "yaml";
import { hermesPrograms } from "../../scripts/python-environment.ts";
import { userCacheDir } from "../../src/base/paths.ts";
import { QUIET_SETTINGS, quietEnvironment } from "../../src/hosts/hermes/proof/settings.ts";
import { makeFolder, removeFolder } from "./scratch.ts";
import { type ModelRequest, ScriptedModel } from "./scripted-model.ts";

/** Values for `config.yaml`, by dotted key, such as `{ "memory.provider": "keryx" }`. */
export type HermesSettings = Record<string, unknown>;

/** Keeps Hermes from going online, and from making model calls that a script does not expect. */
const QUIET: HermesSettings = {
  ...QUIET_SETTINGS,
  "approvals.mode": "manual",
  "memory.nudge_interval": 0,
};

export interface Turn {
  reply: string;
  session: string;
  /** What the model was sent during the turn. */
  requests: ModelRequest[];
  first: ModelRequest;
  last: ModelRequest;
}

/** Real Hermes in a scratch home folder, talking to a scripted model. */
export class Hermes {
  /** The user's home folder. */
  readonly userHome = makeFolder();
  /** `HERMES_HOME`. */
  readonly home = join(this.userHome, ".hermes");
  /** The whole environment of its processes. Give it to `keryx` too, with `extendEnv: false`. */
  readonly env: Record<string, string>;
  private readonly cleanups: (() => unknown)[] = [];

  private constructor(
    /** The folder that holds `hermes` and its `python`. */
    readonly programs: string,
    readonly model: ScriptedModel,
  ) {
    this.env = {
      PATH: [programs, dirname(process.execPath), process.env.PATH].join(delimiter),
      LANG: "C.UTF-8",
      HOME: this.userHome,
      HERMES_HOME: this.home,
      XDG_CACHE_HOME: dirname(userCacheDir()),
      ...quietEnvironment(model.origin),
    };
  }

  /** The caller closes it. */
  static async create(settings: HermesSettings = {}) {
    const hermes = new Hermes(await hermesPrograms(), await ScriptedModel.start());
    mkdirSync(hermes.home);
    writeFileSync(join(hermes.home, "config.yaml"), "");
    hermes.configure({
      "model.provider": "custom",
      "model.default": "scripted",
      "model.api_key": "test",
      "model.base_url": hermes.model.url,
      "model.context_length": 200_000,
      ...QUIET,
      ...settings,
    });
    return hermes;
  }

  configure(settings: HermesSettings) {
    const path = join(this.home, "config.yaml");
    const config = parseDocument(readFileSync(path, "utf8"));
    for (const [key, value] of Object.entries(settings)) config.setIn(key.split("."), config.createNode(value));
    writeFileSync(path, config.toString());
  }

  enablePlugin(name: string) {
    const enabled = parse(readFileSync(join(this.home, "config.yaml"), "utf8")).plugins?.enabled ?? [];
    this.configure({ "plugins.enabled": [...enabled, name] });
  }

  /** Starts `hermes` or `python`. Await it for its output; a failure rejects unless `reject` is false. */
  spawn(program: "hermes" | "python", args: string[], options: Pick<Options, "env" | "cwd" | "reject" | "stdin"> = {}) {
    return execa(join(this.programs, program), args, {
      cwd: this.userHome,
      stdin: "ignore",
      ...options,
      env: { ...this.env, ...options.env },
      extendEnv: false,
    });
  }

  run(...args: string[]) {
    return this.spawn("hermes", args);
  }

  /** One turn of `hermes chat`, in a process of its own. It takes seconds; a gateway's turn takes a tenth of that. */
  chat(text: string, options: { resume?: string; profile?: string; args?: string[]; env?: Options["env"] } = {}) {
    const { resume, profile, args = [], env = {} } = options;
    return this.turn(async () => {
      const command = [...(profile ? ["-p", profile] : []), "chat", "-Q", "-q", text, ...args];
      const { stdout, stderr } = await this.spawn("hermes", resume ? [...command, "--resume", resume] : command, {
        env,
      });
      return { reply: stdout.trim(), session: /session_id: (\S+)/.exec(stderr)![1]! };
    });
  }

  /** Adds what the model was sent while `action` ran. */
  async turn(action: () => Promise<{ reply: string; session: string }>): Promise<Turn> {
    const before = this.model.requests.length;
    const outcome = await action();
    const requests = this.model.requests.slice(before);
    if (requests.length === 0) throw new Error(`Hermes never called the model: ${outcome.reply}`);
    return { ...outcome, requests, first: requests[0]!, last: requests.at(-1)! };
  }

  /** Runs at `close`, latest first, before the folder is removed. */
  onClose(cleanup: () => unknown) {
    this.cleanups.unshift(cleanup);
  }

  async close() {
    for (const cleanup of this.cleanups) await cleanup();
    await this.model.close();
    removeFolder(this.userHome);
  }
}

/** A Hermes that is closed when the current test ends. */
export async function scratchHermes(settings?: HermesSettings) {
  const hermes = await Hermes.create(settings);
  onTestFinished(() => hermes.close());
  return hermes;
}
