import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { messageOf } from "../../base/errors.ts";
import { expandHome, packageFile } from "../../base/paths.ts";
import type { ModuleSettings } from "../settings.ts";
import type { Call, Context, Provider, Said } from "../types.ts";
import type { Reply, Request, Setup } from "./messages.ts";

/** A thread that takes longer to acknowledge a cancellation is stuck in a loop. */
const STUCK_MS = 5000;

/** A provider module, run in a thread of its own. The thread starts on first use, and again after a crash. */
export class ModuleProvider implements Provider {
  readonly #setup: Setup;
  readonly #waiting = new Map<number, (reply: Omit<Reply, "id">) => void>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(
    readonly name: string,
    { path, options }: ModuleSettings,
    dataFolder: string,
  ) {
    const file = resolve(dataFolder, expandHome(path));
    this.#setup = { url: pathToFileURL(file).href, options };
  }

  isAvailable = (call: Pick<Call, "signal">): Promise<boolean> => this.#run("isAvailable", [], call);
  onSessionStart = (call: Call): Promise<unknown> => this.#run("onSessionStart", [], call);
  sessionContext = (call: Call): Promise<Context> => this.#run("sessionContext", [], call);
  turnContext = (query: string, call: Call): Promise<Context> => this.#run("turnContext", [query], call);
  onTurn = (messages: Said[], call: Call): Promise<unknown> => this.#run("onTurn", [messages], call);
  onSessionEnd = (transcript: Said[], call: Call): Promise<unknown> => this.#run("onSessionEnd", [transcript], call);
  search = (query: string, call: Call): Promise<Context> => this.#run("search", [query], call);

  async #run<T>(
    hook: NonNullable<Request["hook"]>,
    args: unknown[],
    { signal, ...call }: Pick<Call, "signal">,
  ): Promise<T> {
    const worker = this.#worker ?? this.#spawn();
    const id = ++this.#lastId;
    let watchdog: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      worker.postMessage({ id } satisfies Request);
      watchdog = setTimeout(() => this.#drop(worker, "It was stuck, and has been restarted."), STUCK_MS).unref();
    };
    signal.addEventListener("abort", cancel);
    worker.postMessage({ id, hook, args, call } satisfies Request);
    const { value, error } = await new Promise<Omit<Reply, "id">>((settle) => this.#waiting.set(id, settle));
    this.#waiting.delete(id);
    signal.removeEventListener("abort", cancel);
    clearTimeout(watchdog);
    if (error !== undefined) throw new Error(error);
    return value as T;
  }

  #spawn(): Worker {
    const worker = new Worker(packageFile("dist/providers/module/worker.js"), {
      workerData: this.#setup,
      execArgv: [],
    });
    worker.on("message", (reply: Reply) => this.#waiting.get(reply.id)?.(reply));
    worker.on("error", (error) => this.#drop(worker, messageOf(error)));
    worker.on("exit", (code) => this.#drop(worker, `It exited with code ${code}.`));
    worker.unref();
    this.#worker = worker;
    return worker;
  }

  #drop(worker: Worker, error: string): void {
    if (worker !== this.#worker) return;
    this.#worker = undefined;
    void worker.terminate();
    for (const settle of this.#waiting.values()) settle({ error });
  }
}
