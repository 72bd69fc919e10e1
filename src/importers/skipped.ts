import { appendFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { makePrivateFolder, PRIVATE_FILE } from "../base/files.ts";

const BUFFER_CHARS = 100_000;

/** The records that an import left out: counted by reason, and each listed in a file, since there may be millions. */
export class SkipList {
  readonly #counts = new Map<string, number>();
  #unwritten = "";

  /** Replaces the list of the import before. */
  constructor(readonly path: string) {
    makePrivateFolder(dirname(path));
    rmSync(path, { force: true });
  }

  add({ file, place, reason }: { file: string; place: string; reason: string }): void {
    this.#counts.set(reason, (this.#counts.get(reason) ?? 0) + 1);
    this.#unwritten += `${[reason, file, place].map((cell) => cell.replace(/\p{Cc}/gu, " ")).join("\t")}\n`;
    if (this.#unwritten.length > BUFFER_CHARS) this.#write();
  }

  /** Finishes the file, and gives the reasons, commonest first. */
  close(): { reason: string; count: number }[] {
    this.#write();
    return Array.from(this.#counts, ([reason, count]) => ({ reason, count })).sort((a, b) => b.count - a.count);
  }

  #write(): void {
    if (this.#unwritten) appendFileSync(this.path, this.#unwritten, { mode: PRIVATE_FILE });
    this.#unwritten = "";
  }
}
