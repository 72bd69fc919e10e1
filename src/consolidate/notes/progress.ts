import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { PRIVATE_FILE } from "../../base/files.ts";
import { digest } from "../../base/hash.ts";
import { jsonAs } from "../../base/json.ts";
import type { Message } from "../../store/records.ts";

const entrySchema = z.tuple([z.number(), z.string(), z.boolean()]);
const fileSchema = z.record(z.string(), entrySchema);

const digestOf = (messages: Message[]): string => digest(messages.map(({ id, text }) => id + text).join("\0"), 12);

/**
 * How far each of an owner's conversations has been read for notes: how many of the user's messages, a digest of them,
 * and whether they all had vectors. It is a cache. Without it all is read again, which changes no note.
 */
export class Progress {
  private constructor(
    private readonly folder: string,
    private readonly path: string,
    private readonly entries: z.infer<typeof fileSchema>,
  ) {}

  static async open(folder: string, owner: string): Promise<Progress> {
    const path = join(folder, `${digest(owner)}.json`);
    return new Progress(folder, path, jsonAs(fileSchema, await readFile(path, "utf8").catch(() => "")) ?? {});
  }

  /** How many of the user's messages, from the first on, have been read as they now are. */
  of(conversation: string, messages: Message[]): { count: number; byWords: boolean } {
    const [count = 0, read, byWords = false] = this.entries[digest(conversation)] ?? [];
    return { count: read === digestOf(messages.slice(0, count)) ? count : 0, byWords };
  }

  set(conversation: string, messages: Message[], byWords: boolean): void {
    if (messages.length === 0) delete this.entries[digest(conversation)];
    else this.entries[digest(conversation)] = [messages.length, digestOf(messages), byWords];
  }

  async save(): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await writeFile(this.path, JSON.stringify(this.entries), { mode: PRIVATE_FILE });
  }
}
