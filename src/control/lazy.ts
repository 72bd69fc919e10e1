import { setMaxListeners } from "node:events";
import { existsSync } from "node:fs";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import type { Control } from "./control.ts";
import { controlPaths } from "./paths.ts";

/** Loads the control plane's code and database on first use, so that those who use only memory pay for neither. */
export class LazyControl<Opened extends Control> {
  readonly #stopping = new AbortController();
  #opening: Promise<Opened> | undefined;
  #control: Opened | undefined;

  constructor(
    private readonly dataFolder: string,
    private readonly load: () => Promise<Opened>,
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

  /** After a failure, the next call tries again. */
  open(): Promise<Opened> {
    this.#opening ??= this.#loadAndResume().catch((error) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  /** Opens it if it has ever been used, since work may be under way. */
  resume(stopping: AbortSignal): void {
    stopping.addEventListener("abort", () => this.#stopping.abort());
    if (!existsSync(controlPaths(this.dataFolder).database)) return;
    this.open().catch((error) => log("error", "control_failed", { reason: messageOf(error) }));
  }

  async close(): Promise<void> {
    // A failure to open has been reported to whoever asked.
    await this.#opening?.catch(() => {});
    await this.#control?.close();
  }

  async #loadAndResume(): Promise<Opened> {
    const control = await this.load();
    try {
      control.resume();
    } catch (error) {
      await control.close();
      throw error;
    }
    this.#control = control;
    return control;
  }
}
