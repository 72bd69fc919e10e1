import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readTextIfPresent, replaceFile } from "../../base/files.ts";

const copySchema = z.object({ owner: z.string(), project: z.string().optional(), text: z.string() });
export type Copy = z.infer<typeof copySchema>;

/**
 * The last good opening context of each caller, which a plugin reads while the server is down.
 * The server writes them, so that it can keep them current: nothing forgotten or replaced lingers in one.
 */
export class OpeningCopies {
  #held: Map<string, Copy> | undefined;

  constructor(private readonly folder: string) {}

  keep(name: string, copy: Copy): void {
    const path = join(this.folder, `${name}.json`);
    if (JSON.stringify(this.#all().get(path)) !== JSON.stringify(copy) || !existsSync(path)) this.#write(path, copy);
  }

  refresh(owners: string[], textFor: (project: string | undefined) => string): void {
    for (const [path, copy] of [...this.#all()]) {
      const text = owners.includes(copy.owner) ? textFor(copy.project) : copy.text;
      try {
        if (text !== copy.text) this.#write(path, { ...copy, text });
      } catch (error) {
        // The outdated copy is gone, which is what matters. The next conversation makes another.
        if (existsSync(path)) throw error;
      }
    }
  }

  /** For when accounts are linked or parted, after which a copy may hold another person's notes. */
  clear(): void {
    rmSync(this.folder, { recursive: true, force: true });
    this.#held = undefined;
  }

  #write(path: string, copy: Copy): void {
    // Should the write fail, no copy is better than an outdated one.
    rmSync(path, { force: true });
    this.#all().delete(path);
    replaceFile(path, JSON.stringify(copy));
    this.#all().set(path, copy);
  }

  #all(): Map<string, Copy> {
    if (this.#held) return this.#held;
    this.#held = new Map();
    for (const name of existsSync(this.folder) ? readdirSync(this.folder) : []) {
      const path = join(this.folder, name);
      try {
        this.#held.set(path, copySchema.parse(JSON.parse(readTextIfPresent(path) ?? "")));
      } catch {
        rmSync(path, { force: true });
      }
    }
    return this.#held;
  }
}
