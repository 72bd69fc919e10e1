import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readTextIfPresent } from "../../base/files.ts";
import { digest } from "../../base/hash.ts";
import type { Engine } from "../../engine/engine.ts";
import { DEFAULT_OWNER } from "../../store/records.ts";

/** One of the two files in which Hermes keeps its own memory. */
export interface MemoryFile {
  path: string;
  /** The `origin` of the notes that mirror it. Profiles that share a data folder each have their own. */
  origin: string;
  /** Epoch milliseconds. Its entries have no dates of their own. */
  changedAt: number;
  entries: string[];
}

/** Those of them that exist. */
export function readMemoryFiles(hermesHome: string): MemoryFile[] {
  const profile = basename(dirname(hermesHome)) === "profiles" ? `${basename(hermesHome)}/` : "";
  return ["USER.md", "MEMORY.md"].flatMap((name) => {
    const path = join(hermesHome, "memories", name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return [];
    const parts = (readTextIfPresent(path) ?? "").replaceAll("\r\n", "\n").split(/^§[ \t]*$/m);
    const entries = parts.map((entry) => entry.trim()).filter(Boolean);
    return { path, origin: profile + name, changedAt: Math.floor(stats.mtimeMs), entries };
  });
}

/**
 * Keeps a note of the default owner's for each entry of Hermes's own memory.
 * It goes by the files, because Hermes also writes them without telling its provider.
 */
export class Mirror {
  /** By origin, the entries as last mirrored. */
  readonly #mirrored = new Map<string, string>();

  constructor(private readonly engine: Engine) {}

  /**
   * Costs two small reads when nothing has changed. A file that is missing, as on a new machine, removes no note.
   * The notes of a `foreign` home, such as a backup, stand beside those of the home in use.
   */
  async update(hermesHome: string, foreign = false, dryRun = false): Promise<{ entries: string[]; added: number }> {
    const files = readMemoryFiles(hermesHome);
    let added = 0;
    for (const { entries, changedAt, ...file } of files) {
      const origin = foreign ? `${file.origin}@${digest(hermesHome, 8)}` : file.origin;
      const content = JSON.stringify(entries);
      if (this.#mirrored.get(origin) === content) continue;
      added += await this.engine.mirror({
        owner: DEFAULT_OWNER,
        origin,
        texts: entries,
        at: changedAt,
        dry_run: dryRun,
      });
      if (!dryRun) this.#mirrored.set(origin, content);
    }
    return { entries: files.flatMap(({ entries }) => entries), added };
  }
}
