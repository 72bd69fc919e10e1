import { appendFileSync } from "node:fs";
import { dirname } from "node:path";
import { PRIVATE_FILE, readTextIfPresent, syncFolder } from "../../base/files.ts";
import { Marks } from "../marks.ts";
import type { Mark } from "../records.ts";
import { markSchema } from "../schemas.ts";

/** An owner's marks, one JSON line each. */
export class MarkFile extends Marks {
  constructor(private readonly path: string) {
    super();
    for (const line of readTextIfPresent(path)?.split("\n") ?? []) {
      if (line.trim() === "") continue;
      try {
        this.hold(markSchema.parse(JSON.parse(line)));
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
    const fresh = this.unheld(marks);
    if (fresh.length === 0) return;
    const lines = fresh.map((mark) => `\n${JSON.stringify(mark)}`).join("");
    appendFileSync(this.path, lines, { mode: PRIVATE_FILE, flush: true });
    if (this.byId.size === 0) syncFolder(dirname(this.path));
    for (const mark of fresh) this.hold(mark);
  }
}
