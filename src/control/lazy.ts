import { setMaxListeners } from "node:events";
import { existsSync } from "node:fs";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import type { Home } from "../base/paths.ts";
import type { Config } from "../config.ts";
import type { Control } from "./control.ts";
import { controlPaths } from "./paths.ts";

/** Loads the control plane's code and database on first use, so that those who use only memory pay for neither. */
export class LazyControl {
  readonly #stopping = new AbortController();
  #opening: Promise<Control> | undefined;
  #control: Control | undefined;

  constructor(
    private readonly home: Home,
    private readonly config: Config,
  ) {
    setMaxListeners(0, this.#stopping.signal);
  }

  get isBusy(): boolean {
    return this.#control?.isBusy ?? false;
  }

  /** Aborts when the server begins to stop, which is when event streams must end. */
  get stopping(): AbortSignal {
    return this.#stopping.signal;
  }

  open(): Promise<Control> {
    this.#opening ??= import("./control.ts").then(({ Control }) => {
      this.#control = new Control(this.home, this.config);
      this.#control.resume();
      return this.#control;
    });
    return this.#opening;
  }

  /** Opens it if it has ever been used, since work may be under way. */
  resume(stopping: AbortSignal): void {
    stopping.addEventListener("abort", () => this.#stopping.abort());
    if (!existsSync(controlPaths(this.home.root).database)) return;
    this.open().catch((error) => log("error", "control_failed", { reason: messageOf(error) }));
  }

  async close(): Promise<void> {
    // A failure to open has been reported to whoever asked.
    await this.#opening?.catch(() => {});
    await this.#control?.close();
  }
}
