import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readTextIfPresent } from "../../base/files.ts";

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
