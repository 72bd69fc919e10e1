import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expandHome } from "../../base/paths.ts";
import { Thread } from "../../base/thread.ts";
import type { ModuleSettings } from "../settings.ts";
import type { Call, Context, Provider, Said } from "../types.ts";

export interface ModuleSetup {
  url: string;
  options: Record<string, unknown>;
}

/** Asks the worker to run a hook. Its last argument is `call`, to which the worker adds a signal. */
export interface HookRequest {
  hook: Exclude<keyof Provider, "name">;
  args: unknown[];
  call: object;
}

/** A provider module, run in a thread of its own. The thread starts on first use, and again after a crash. */
export class ModuleProvider implements Provider {
  readonly #thread: Thread<HookRequest, unknown>;

  constructor(
    readonly name: string,
    { path, options }: ModuleSettings,
    dataFolder: string,
  ) {
    const file = resolve(dataFolder, expandHome(path));
    const workerData: ModuleSetup = { url: pathToFileURL(file).href, options };
    this.#thread = new Thread({ file: "dist/providers/module/worker.js", workerData });
  }

  isAvailable = (call: Pick<Call, "signal">): Promise<boolean> => this.#run("isAvailable", [], call);
  onSessionStart = (call: Call): Promise<unknown> => this.#run("onSessionStart", [], call);
  sessionContext = (call: Call): Promise<Context> => this.#run("sessionContext", [], call);
  turnContext = (query: string, call: Call): Promise<Context> => this.#run("turnContext", [query], call);
  onTurn = (messages: Said[], call: Call): Promise<unknown> => this.#run("onTurn", [messages], call);
  onSessionEnd = (transcript: Said[], call: Call): Promise<unknown> => this.#run("onSessionEnd", [transcript], call);
  forget = (ids: string[], call: Call): Promise<boolean | undefined> => this.#run("forget", [ids], call);
  search = (query: string, call: Call): Promise<Context> => this.#run("search", [query], call);

  #run<T>(hook: HookRequest["hook"], args: unknown[], { signal, ...call }: Pick<Call, "signal">): Promise<T> {
    return this.#thread.call({ hook, args, call }, { signal }) as Promise<T>;
  }
}
