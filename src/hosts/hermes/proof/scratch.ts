import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { execa } from "execa";
import { stringify } from "yaml";
import { replaceFile } from "../../../base/files.ts";
import { INTERRUPTED } from "../../../base/processes.ts";
import { readAddress } from "../../../client/address.ts";
import { excerptOf, isAlive, OwnProcess } from "../connection/processes.ts";
import { pluginFolder } from "../plugin-files.ts";
import { findGateway } from "../setup/gateway.ts";
import { HermesConfig } from "../setup/hermes-config.ts";
import { type HermesProfile, profileAt } from "../setup/profiles.ts";
import { stopAll } from "../stop.ts";
import { type CompletionRequest, type Reply, sendJson, sendReply } from "./model.ts";
import { quietEnvironment, scratchSettings } from "./settings.ts";

/** A first start of Hermes compiles much of it. */
const COMMAND_MS = 180_000;

/** What a program needs in order to start. Nothing else is passed on, since any other variable may hold a key. */
const INHERITED =
  /^(PATH|PATHEXT|LANG|LC_\w+|TZ|TE?MP(DIR)?|SHELL|PYTHON\w+|SYSTEMROOT|COMSPEC|PROGRAMFILES|HERMES_GIT_BASH_PATH)$/i;

/** The user's own Hermes program and plugin, in a throw-away home with an empty memory and a scripted model. */
export class ScratchHermes {
  readonly #folder = realpathSync(mkdtempSync(join(tmpdir(), "keryx-proof-")));
  readonly profile: HermesProfile = profileAt(join(this.#folder, "hermes"));
  readonly #model = createServer((request, response) => {
    this.#answer(request, response).catch(() => response.destroy());
  });
  #command: { kill(signal: NodeJS.Signals): boolean } | undefined;
  #script: Reply[] = [];
  #requests: CompletionRequest[] = [];

  /** Runs `work` on a copy of a profile's settings, and then removes all that it made and started. */
  static async use<T>({ hermesHome }: HermesProfile, work: (scratch: ScratchHermes) => Promise<T>): Promise<T> {
    const scratch = new ScratchHermes();
    const abandon = (): void => scratch.#abandon();
    const exit = (): never => process.exit(INTERRUPTED);
    process.once("exit", abandon).once("SIGINT", exit).once("SIGTERM", exit);
    try {
      await scratch.#prepare(hermesHome);
      return await work(scratch);
    } finally {
      await stopAll(scratch.profile.home).finally(abandon);
      process.off("exit", abandon).off("SIGINT", exit).off("SIGTERM", exit);
    }
  }

  /** Resolves to a command's output. If it fails, the error quotes what it said. */
  async run([program = "", ...args]: string[]): Promise<string> {
    const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
    const env = {
      // Where `pip install --user` has put Hermes, which Python would look for under the scratch home.
      PYTHONUSERBASE: join(homedir(), ".local"),
      ...Object.fromEntries(inherited),
      ...{ HOME: this.#folder, USERPROFILE: this.#folder, HERMES_HOME: this.profile.hermesHome },
      ...quietEnvironment(this.#origin),
      KERYX_PROOF: "1",
    };
    const options = { env, extendEnv: false, cwd: this.#folder, timeout: COMMAND_MS, reject: false };
    const command = execa(program, args, { ...options, stdin: "ignore", all: true });
    this.#command = command;
    const { failed, stdout, all, shortMessage } = await command;
    if (failed) throw new Error(excerptOf(`${shortMessage}\n${all ?? ""}`));
    return stdout;
  }

  /** Runs a command that makes one turn, in which the model follows `script`. Resolves to what the model was sent. */
  async turn(command: string[], script: Reply[] = []): Promise<CompletionRequest[]> {
    [this.#script, this.#requests] = [[...script], []];
    const said = await this.run(command);
    if (this.#requests.length === 0) throw new Error(`Hermes never called the model.\n${excerptOf(said)}`);
    return this.#requests;
  }

  get #origin(): string {
    return `http://127.0.0.1:${(this.#model.address() as AddressInfo).port}`;
  }

  async #prepare(usersHome: string): Promise<void> {
    const { hermesHome, home } = this.profile;
    await once(this.#model.listen(0, "127.0.0.1"), "listening");
    const settings = scratchSettings(new HermesConfig(usersHome), `${this.#origin}/v1`);
    replaceFile(join(hermesHome, "config.yaml"), stringify(settings, { version: "1.1" }));
    replaceFile(join(hermesHome, ".no-bundled-skills"), "");
    replaceFile(home.config, "[embedding]\nenabled = false\n");
    // A plugin that is copied into another home keeps its memory there.
    if (existsSync(pluginFolder(usersHome)))
      cpSync(pluginFolder(usersHome), pluginFolder(hermesHome), { recursive: true, dereference: true });
  }

  async #answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (incoming.url !== "/v1/chat/completions") return sendJson(response, 404, {});
    const request = (await json(incoming)) as CompletionRequest;
    const isTurn = request.tools || request.stream;
    if (isTurn) this.#requests.push(request);
    sendReply(response, request, (isTurn && this.#script.shift()) || "Noted.");
  }

  /** Kills what is still running. It is synchronous, so that it also works when the user presses Ctrl-C. */
  #abandon(): void {
    const { home } = this.profile;
    this.#command?.kill("SIGKILL");
    // Some releases start a gateway for a chat.
    for (const started of [readAddress(home), new OwnProcess(home.root, "gateway").find(), findGateway(this.profile)]) {
      if (started && isAlive(started.pid)) process.kill(started.pid, "SIGKILL");
    }
    this.#model.close().closeAllConnections();
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
