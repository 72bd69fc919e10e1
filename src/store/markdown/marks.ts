import { appendFileSync } from "node:fs";
import { dirname } from "node:path";
import { PRIVATE_FILE, readTextIfPresent, syncFolder } from "../../base/files.ts";
import type { Mark } from "../records.ts";
import { markSchema } from "../schemas.ts";

/** An owner's marks, one JSON line each. */
export class MarkFile {
  readonly byId = new Map<string, Mark[]>();

  constructor(private readonly path: string) {
    for (const line of readTextIfPresent(path)?.split("\n") ?? []) {
      if (line.trim() === "") continue;
      try {
        this.#hold(markSchema.parse(JSON.parse(line)));
      } catch {
        // A line torn by a crash was never acknowledged, and its record was not erased.
      }
    }
  }

  /** Whether Keryx was told to forget this record, as opposed to finding it deleted from a file. */
  isForbidden(id: string): boolean {
    return this.byId.get(id)?.some((mark) => !mark.byHand) ?? false;
  }

  add(marks: Mark[]): void {
    const isNew = (mark: Mark): boolean =>
      !this.byId.get(mark.id)?.some((held) => held.hash === mark.hash && (mark.byHand || !held.byHand));
    const fresh = marks.filter(isNew);
    if (fresh.length === 0) return;
    const lines = fresh.map((mark) => `\n${JSON.stringify(mark)}`).join("");
    appendFileSync(this.path, lines, { mode: PRIVATE_FILE, flush: true });
    if (this.byId.size === 0) syncFolder(dirname(this.path));
    for (const mark of fresh) this.#hold(mark);
  }

  #hold(mark: Mark): void {
    this.byId.set(mark.id, [...(this.byId.get(mark.id) ?? []).filter((held) => held.hash !== mark.hash), mark]);
  }
}
