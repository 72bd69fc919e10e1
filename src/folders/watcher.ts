import { type FSWatcher, watch } from "node:fs";
import { errnoOf } from "../base/errors.ts";

/** Editors save in steps, so a change is reported this long after the first. */
const SETTLE_MS = 250;
/** How often a change is assumed while a folder cannot be watched, as when its disk is away. */
const POLL_MS = 5000;

/**
 * Tells when something has changed in the folders that the last scan went through. It holds one watch for each
 * folder. Recursive watching, in Node on Linux and in chokidar, takes one for each file, which a large vault runs out of.
 */
export class Watcher {
  #current: FSWatcher[] = [];
  #next: FSWatcher[] = [];
  #hasFailed = false;
  #due: NodeJS.Timeout | undefined;
  #poll: NodeJS.Timeout | undefined;

  constructor(private readonly onChange: () => void) {}

  /** Watches the entries of a folder whose names matter. A folder may have been replaced, so each scan adds it anew. */
  add(folder: string, matters: (name: string) => boolean): void {
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        if (name === null || matters(name)) this.#changed();
      });
      this.#next.push(watcher.on("error", () => this.#changed()));
    } catch (error) {
      // A change of permissions is seen from the folder above.
      this.#hasFailed ||= errnoOf(error) !== "EACCES" || this.#next.length === 0;
    }
  }

  /** Drops the watches of the scan before. */
  endScan(): void {
    for (const watcher of this.#current) watcher.close();
    this.#current = this.#next.splice(0);
    clearTimeout(this.#poll);
    if (this.#hasFailed) this.#poll = setTimeout(this.onChange, POLL_MS).unref();
    this.#hasFailed = false;
  }

  close(): void {
    for (const watcher of [...this.#current, ...this.#next]) watcher.close();
    clearTimeout(this.#due);
    clearTimeout(this.#poll);
  }

  #changed(): void {
    this.#due ??= setTimeout(() => {
      this.#due = undefined;
      this.onChange();
    }, SETTLE_MS).unref();
  }
}
