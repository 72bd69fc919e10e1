import { existsSync, type FSWatcher, lstatSync, type WatchListener, watch } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { messageOf } from "../../base/errors.ts";
import { followLink } from "../../base/files.ts";
import { log } from "../../base/log.ts";
import { isPageName, statOf } from "./folder.ts";
import { isTombstoneFile } from "./tombstones.ts";

/** Editors save in steps (truncate then write, or move aside then create). Wait for the last one. */
export const SETTLE_MS = 150;

const POLL_MS = 500;

/** Changes when a file does, or when another folder, or none, takes a folder's place. */
function identityOf(path: string): string {
  const stats = statOf(path);
  if (!stats) return "";
  return [stats.dev, stats.ino, ...(stats.isDirectory() ? [stats.birthtimeMs] : [stats.size, stats.mtimeMs])].join();
}

/**
 * Collects the pages that may have changed under a folder.
 * It holds one watch for each folder: recursive watching takes one for each file on Linux.
 */
export class PageWatcher {
  readonly #watches = new Map<string, FSWatcher>();
  readonly #touchedAt = new Map<string, number>();
  /** Tells when the root itself is moved away or put back, which no watch inside it can. */
  #above: FSWatcher | undefined;
  #timer: NodeJS.Timeout | undefined;
  /** No watch tells of a mount, or of what happens at the far end of a link. Those are looked at in turn. */
  #identities = new Map<string, string>();
  #poller: NodeJS.Timeout | undefined;

  /** Stands for every page, when a folder has come or gone. */
  static readonly ALL = "";

  constructor(
    private readonly root: string,
    private readonly onSettled: () => void,
  ) {}

  /** Watches exactly these folders. A folder that was replaced needs a new watch, so all are renewed. */
  follow({ folders, links }: { folders: string[]; links: string[] }): void {
    this.#identities = new Map(["", ...links].map((path) => [path, identityOf(join(this.root, path))]));
    const old = [this.#above, ...this.#watches.values()];
    this.#watches.clear();
    this.#above = this.#watchFor(this.root);
    for (const folder of folders) this.add(folder);
    for (const watcher of old) watcher?.close();
  }

  /** Starts or stops looking at the root and the links. It is needed with links or mounts, or while files are missing. */
  poll(isAnyMissing: boolean): void {
    const above = join(this.root, "..", "..");
    const isElsewhere =
      relative(followLink(above), followLink(this.root)) !== relative(above, this.root) ||
      (statOf(this.root)?.dev ?? statOf(above)?.dev) !== statOf(above)?.dev;
    clearInterval(this.#poller);
    if (isAnyMissing || isElsewhere || this.#identities.size > 1)
      this.#poller = setInterval(() => this.#look(), POLL_MS).unref();
  }

  add(folder: string): void {
    if (this.#watches.has(folder)) return;
    this.#above ??= this.#watchFor(this.root);
    const watcher = this.#watch(join(this.root, folder), (_, name) => this.#noticed(folder, name));
    if (watcher) this.#watches.set(folder, watcher);
  }

  /** The paths that have been still for long enough since they were touched. */
  takeSettled(): string[] {
    const cutoff = performance.now() - SETTLE_MS;
    const settled = [...this.#touchedAt].filter(([, at]) => at <= cutoff).map(([path]) => path);
    for (const path of settled) this.#touchedAt.delete(path);
    if (this.#touchedAt.size > 0) this.#schedule();
    return settled;
  }

  close(): void {
    clearTimeout(this.#timer);
    clearInterval(this.#poller);
    for (const watcher of [this.#above, ...this.#watches.values()]) watcher?.close();
  }

  #look(): void {
    try {
      if ([...this.#identities].some(([path, identity]) => identityOf(join(this.root, path)) !== identity))
        this.#touch(PageWatcher.ALL);
    } catch {
      // A mount that is on its way in or out. The next look tells which.
    }
  }

  #watch(path: string, listener: WatchListener<string>): FSWatcher | undefined {
    try {
      return watch(path, { persistent: false }, listener).on("error", () => this.#touch(PageWatcher.ALL));
    } catch (error) {
      // Edits there are still taken in before the next write to the file, and at the next start.
      log("warn", "watch_failed", { reason: messageOf(error) });
      return undefined;
    }
  }

  /** Watches the nearest folder that exists above `path`. That folder reports its own move under its own name. */
  #watchFor(path: string): FSWatcher | undefined {
    const parent = dirname(path);
    if (parent !== path && !existsSync(parent)) return this.#watchFor(parent);
    return this.#watch(parent, (event, name) => {
      if (event === "rename" && (name === basename(path) || name === basename(parent))) this.#touch(PageWatcher.ALL);
    });
  }

  #noticed(folder: string, name: string | null): void {
    if (name === null || this.#isFolderOrLink(join(folder, name))) this.#touch(PageWatcher.ALL);
    else if (isPageName(name) || (folder === "" && isTombstoneFile(name))) this.#touch(join(folder, name));
  }

  #isFolderOrLink(path: string): boolean {
    if (this.#watches.has(path) || this.#identities.has(path)) return true;
    try {
      return !lstatSync(join(this.root, path)).isFile();
    } catch {
      return false;
    }
  }

  #touch(path: string): void {
    this.#touchedAt.set(path, performance.now());
    this.#schedule();
  }

  #schedule(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.onSettled();
    }, SETTLE_MS + 10).unref();
  }
}
