import { existsSync, lstatSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { isFolder, makePrivateFolder, PRIVATE_FILE, syncFolder } from "../../base/files.ts";
import { folderName } from "../../base/names.ts";
import { DEFAULT_OWNER } from "../records.ts";
import type { LogListener, OwnerLog, Store } from "../store.ts";
import { Folder, OWNER_FILE, statOf } from "./folder.ts";
import { MarkdownLog } from "./log.ts";
import { readJson, StateFiles, writeJson } from "./state.ts";
import { misnamedFolders, ownerOf } from "./strays.ts";
import { GIT_ATTRIBUTES } from "./sync.ts";

const FORMAT_VERSION = 1;
const FORMAT_FILE = "format.json";

export interface MarkdownStoreOptions {
  root: string;
  /** Where to keep copies of the files as last seen. Without it, edits made while the store is closed leave no tombstones. */
  copies?: string;
  /** The file that holds disk space back, so that a forget works on a full disk. */
  reserve?: string;
  readOnly?: boolean;
  /** Takes credentials out of text that a person typed. The file keeps them, and its records do not. */
  mask?: (text: string) => string;
}

export const isMemoryFolder = (root: string): boolean => existsSync(join(root, FORMAT_FILE));

/** A folder for each owner, of Markdown that a person may edit at any time. */
export class MarkdownStore implements Store {
  readonly #states: StateFiles;

  constructor(private readonly options: MarkdownStoreOptions) {
    const format = readJson(join(options.root, FORMAT_FILE), z.object({ version: z.number() }));
    if (format && format.version > FORMAT_VERSION) {
      const message = `${options.root} has format ${format.version}, and this Keryx reads up to ${FORMAT_VERSION}. Upgrade Keryx.`;
      throw new KeryxError("conflict", message);
    }
    this.#states = new StateFiles(options.root);
    // A folder that has been seen before may only be away, and a new one would stand in the way of its return.
    if (!options.copies || !existsSync(options.copies)) this.#establishIfAble(DEFAULT_OWNER);
  }

  async owners(): Promise<string[]> {
    const { root } = this.options;
    const folders = isFolder(root) ? readdirSync(root).filter((name) => statOf(join(root, name))?.isDirectory()) : [];
    const names = folders.flatMap((name) => {
      const owner = ownerOf(join(root, name));
      if (owner === undefined) return [];
      // An import would otherwise pass over this owner without a word.
      if (this.options.readOnly && !existsSync(join(root, folderName(owner)))) {
        const message = `${join(root, name)} holds the memory of "${owner}", so it must be named ${folderName(owner)}.`;
        throw new KeryxError("conflict", message);
      }
      return owner;
    });
    return [...new Set([DEFAULT_OWNER, ...names])].sort();
  }

  open(owner: string, listener: LogListener): Promise<OwnerLog> {
    const { root, copies, reserve, readOnly = false, mask = (text) => text } = this.options;
    const name = folderName(owner);
    const folder = new Folder(join(root, name), copies && join(copies, name), owner === DEFAULT_OWNER);
    if (isFolder(folder.root)) this.#establishIfAble(owner);
    return MarkdownLog.open({
      owner,
      folder,
      listener,
      readOnly,
      mask,
      reserve,
      misnamed: () =>
        readOnly
          ? []
          : misnamedFolders(root)
              .filter((each) => each.owner === owner)
              .map(({ path }) => ({
                path,
                message: `This folder is not read. Move its files into ${name}, or move it out of ${root}.`,
              })),
      establish: () => this.#establish(owner),
    });
  }

  async readState(name: string): Promise<unknown> {
    return this.#states.read(name);
  }

  async updateState<T>(name: string, edit: (value: unknown) => T): Promise<T> {
    return this.#states.update(name, edit);
  }

  watch(state: string, changed: () => Promise<void>): void {
    this.#states.watch(state, changed);
  }

  async close(): Promise<void> {
    this.#states.close();
  }

  #establishIfAble(owner: string): void {
    try {
      if (!this.options.readOnly) this.#establish(owner);
    } catch {
      // Reading needs none of it. The first write tries again, and reports the fault.
    }
  }

  /** Makes whatever an owner's folder lacks. */
  #establish(owner: string): void {
    const { root } = this.options;
    const folder = join(root, folderName(owner));
    const attributes = join(folder, ".gitattributes");
    if (existsSync(join(folder, OWNER_FILE)) && existsSync(attributes) && isMemoryFolder(root)) return;
    const broken = [root, folder].find((path) => !existsSync(path) && lstatSync(path, { throwIfNoEntry: false }));
    if (broken) throw new KeryxError("unavailable", `${broken} is a link to a folder that is not there.`);
    if (!existsSync(folder)) makePrivateFolder(join(folder, "notes"));
    if (!isMemoryFolder(root)) writeJson(join(root, FORMAT_FILE), { version: FORMAT_VERSION });
    if (!existsSync(join(folder, OWNER_FILE))) writeJson(join(folder, OWNER_FILE), { owner });
    try {
      if (!existsSync(attributes)) writeFileSync(attributes, GIT_ATTRIBUTES, { mode: PRIVATE_FILE });
    } catch {
      // Only git needs it, and a forget must not fail for want of room for it.
      rmSync(attributes, { force: true });
    }
    syncFolder(root);
    syncFolder(dirname(root));
  }
}
