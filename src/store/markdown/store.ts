import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { KeryxError, messageOf } from "../../base/errors.ts";
import { makePrivateFolder, readUtf8IfPresent, replaceFile, syncFolder } from "../../base/files.ts";
import { folderName } from "../../base/names.ts";
import { DEFAULT_OWNER } from "../records.ts";
import type { LogListener, OwnerLog, Store } from "../store.ts";
import { Folder, OWNER_FILE } from "./folder.ts";
import { MarkdownLog } from "./log.ts";

const FORMAT_VERSION = 1;
const FORMAT_FILE = "format.json";

export interface MarkdownStoreOptions {
  root: string;
  /** Where to keep copies of the files as last seen. Without it, edits made while the store is closed leave no tombstones. */
  copies?: string;
  readOnly?: boolean;
  /** Takes credentials out of text that a person typed. The file keeps them, and its records do not. */
  mask?: (text: string) => string;
}

export const isMemoryFolder = (root: string): boolean => existsSync(join(root, FORMAT_FILE));

/** A folder for each owner, of Markdown that a person may edit at any time. */
export class MarkdownStore implements Store {
  constructor(private readonly options: MarkdownStoreOptions) {
    const format = readJson(join(options.root, FORMAT_FILE), z.object({ version: z.number() }));
    if (format && format.version > FORMAT_VERSION) {
      const message = `${options.root} has format ${format.version}, and this Keryx reads up to ${FORMAT_VERSION}. Upgrade Keryx.`;
      throw new KeryxError("conflict", message);
    }
    if (!options.readOnly) this.#establish(DEFAULT_OWNER);
  }

  async owners(): Promise<string[]> {
    const { root } = this.options;
    const folders = existsSync(root)
      ? readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory())
      : [];
    const names = folders.flatMap(({ name }) => {
      const owner = readJson(join(root, name, OWNER_FILE), z.object({ owner: z.string() }))?.owner;
      if (owner === undefined) return [];
      // An import would otherwise pass over this owner without a word.
      if (this.options.readOnly && !existsSync(join(root, folderName(owner)))) {
        const message = `${join(root, name)} holds the memory of "${owner}", so it must be named ${folderName(owner)}.`;
        throw new KeryxError("conflict", message);
      }
      return owner;
    });
    return [...new Set(names)].sort();
  }

  open(owner: string, listener: LogListener): Promise<OwnerLog> {
    const { root, copies, readOnly = false, mask = (text) => text } = this.options;
    const name = folderName(owner);
    const folder = new Folder(join(root, name), copies && join(copies, name), owner === DEFAULT_OWNER);
    return MarkdownLog.open({ owner, folder, listener, readOnly, mask, establish: () => this.#establish(owner) });
  }

  async readState(name: string): Promise<unknown> {
    return readJson(join(this.options.root, `${name}.json`), z.unknown());
  }

  async writeState(name: string, value: unknown): Promise<void> {
    writeJson(join(this.options.root, `${name}.json`), value);
  }

  async updateState<T>(name: string, edit: (value: unknown) => T): Promise<T> {
    const path = join(this.options.root, `${name}.json`);
    const value = edit(readJson(path, z.unknown()));
    writeJson(path, value);
    return value;
  }

  #establish(owner: string): void {
    const { root } = this.options;
    const folder = join(root, folderName(owner));
    if (existsSync(join(folder, OWNER_FILE))) return;
    makePrivateFolder(join(folder, "notes"));
    if (!isMemoryFolder(root)) writeJson(join(root, FORMAT_FILE), { version: FORMAT_VERSION });
    writeJson(join(folder, OWNER_FILE), { owner });
    syncFolder(root);
    syncFolder(dirname(root));
  }
}

const writeJson = (path: string, value: unknown): void => replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);

function readJson<T>(path: string, schema: z.ZodType<T>): T | undefined {
  const text = readUtf8IfPresent(path);
  try {
    return text === undefined ? undefined : schema.parse(JSON.parse(text));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : messageOf(cause);
    throw new KeryxError("conflict", `${path} cannot be read: ${reason}. Repair it, or restore it from a backup.`, {
      cause,
    });
  }
}
