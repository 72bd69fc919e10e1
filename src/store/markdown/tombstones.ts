import { appendFileSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { PRIVATE_FILE, readTextIfPresent, syncFolder } from "../../base/files.ts";
import type { Tombstone } from "../records.ts";
import { tombstoneSchema } from "../schemas.ts";
import type { Problem } from "../store.ts";
import { Tombstones } from "../tombstones.ts";

const FILE = "forgotten.jsonl";

/** That file, and a sync tool's conflict copies of it, which hold what another machine forgot. */
const FILE_OR_COPY = /^forgotten\b.*\.jsonl$/i;

const LINE_START = '{"id":"';

/** A line torn by a crash was never acknowledged, and its record was not erased. */
const mayBeTorn = (line: string): boolean =>
  line.startsWith(LINE_START) || LINE_START.startsWith(line.replaceAll("\0", "").trim());

/** An owner's tombstones, one JSON line each. */
export class TombstoneFile extends Tombstones {
  /** The first damaged line of each file. */
  readonly problems: Problem[] = [];

  constructor(private readonly folder: string) {
    super();
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      if (FILE_OR_COPY.test(name)) this.#read(join(folder, name));
    }
  }

  /** Whether Keryx was told to forget this record, as opposed to finding it deleted from a file. */
  isForbidden(id: string): boolean {
    return this.byId.get(id)?.some((tombstone) => !tombstone.byHand) ?? false;
  }

  add(tombstones: Tombstone[]): void {
    const fresh = this.unheld(tombstones);
    if (fresh.length === 0) return;
    const lines = fresh.map((tombstone) => `\n${JSON.stringify(tombstone)}`).join("");
    const isNew = !existsSync(join(this.folder, FILE));
    appendFileSync(join(this.folder, FILE), lines, { mode: PRIVATE_FILE, flush: true });
    if (isNew) syncFolder(this.folder);
    for (const tombstone of fresh) this.hold(tombstone);
  }

  #read(path: string): void {
    const lines = readTextIfPresent(path)?.split(/\r\n?|\n/) ?? [];
    let damaged: number | undefined;
    for (const [index, line] of lines.entries()) {
      try {
        for (const tombstone of this.unheld([tombstoneSchema.parse(JSON.parse(line.replaceAll("\0", "")))]))
          this.hold(tombstone);
      } catch {
        if (!mayBeTorn(line)) damaged ??= index + 1;
      }
    }
    const message =
      "This is not a tombstone, so what was forgotten could return. Keep one to a line, and save it as UTF-8.";
    if (damaged) this.problems.push({ path, line: damaged, message });
  }
}
