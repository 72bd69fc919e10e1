import { z } from "zod";
import { type MissingRecord, sourcesOf, tombstoneOf } from "../records.ts";
import type { Stored } from "./entries.ts";
import type { Folder } from "./folder.ts";

const FILE = "missing.json";

const listSchema = z.array(
  z.object({
    id: z.string(),
    hash: z.string(),
    at: z.number(),
    conversations: z.array(z.string()),
    path: z.string(),
    isTyped: z.boolean(),
  }),
);

type Listed = z.infer<typeof listSchema>[number];

/** The records of files that have gone and may come back. The list is kept in the cache, and holds no text. */
export class MissingList {
  readonly byId = new Map<string, Listed>();

  constructor(private readonly folder: Folder) {
    try {
      for (const listed of listSchema.parse(JSON.parse(String(folder.readCopy(FILE) ?? "[]"))))
        this.byId.set(listed.id, listed);
    } catch {
      // A damaged cache counts as a deleted one.
    }
  }

  /** Whether a file of this name is awaited. Another must not take the name, or that one's return would replace it. */
  awaits(path: string): boolean {
    for (const listed of this.byId.values()) if (listed.path === path) return true;
    return false;
  }

  /** Adds the entries of files that have gone, and takes out those that are `isSettled`. */
  update(gone: (Stored & { path: string })[], isSettled: (listed: Listed) => boolean): void {
    for (const { record, n, path } of gone) {
      const added = record.kind === "note" && record.addedIn ? [record.addedIn] : [];
      const conversations = [...new Set([...sourcesOf(record).map(({ conversation }) => conversation), ...added])];
      const missing: MissingRecord = { id: record.id, hash: tombstoneOf(record).hash, at: record.at, conversations };
      this.byId.set(record.id, { ...missing, path, isTyped: n === 0 });
    }
    const settled = [...this.byId.values()].filter(isSettled);
    for (const { id } of settled) this.byId.delete(id);
    if (gone.length + settled.length > 0) this.folder.keep(FILE, JSON.stringify([...this.byId.values()]));
  }
}
