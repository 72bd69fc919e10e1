import { appendFileSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isFolder, PRIVATE_FILE, readTextIfPresent, syncFolder } from "../../base/files.ts";
import type { Tombstone } from "../records.ts";
import { tombstoneSchema } from "../schemas.ts";
import type { Problem } from "../store.ts";
import { Tombstones } from "../tombstones.ts";
import type { Folder, Version } from "./folder.ts";
import { machineTag, originalOf } from "./sync.ts";
import { CONFLICT_MARKER, CONFLICT_PROBLEM } from "./syntax.ts";

const FILE = "forgotten.jsonl";

/** That file, each synced machine's own, and copies of them. */
export const isTombstoneFile = (name: string): boolean => /^forgotten\b[^/\\]*\.jsonl$/i.test(name);

const LINE_START = '{"id":"';
const DAMAGED =
  "This is not a tombstone, so what was forgotten could return. Keep one to a line, and save it as UTF-8.";

/** A line torn by a crash was never acknowledged, and its record was not erased. */
const mayBeTorn = (line: string): boolean =>
  line.startsWith(LINE_START) || LINE_START.startsWith(line.replaceAll("\0", "").trim());

function parse(text: string): { tombstones: Tombstone[]; damage?: Omit<Problem, "path"> | undefined } {
  const tombstones: Tombstone[] = [];
  let damage: Omit<Problem, "path"> | undefined;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    try {
      tombstones.push(tombstoneSchema.parse(JSON.parse(line.replaceAll("\0", ""))));
    } catch {
      if (!mayBeTorn(line))
        damage ??= { line: index + 1, message: line.match(CONFLICT_MARKER) ? CONFLICT_PROBLEM : DAMAGED };
    }
  }
  return { tombstones, damage };
}

const render = (tombstones: Tombstone[]): string => tombstones.map((each) => `\n${JSON.stringify(each)}`).join("");

/**
 * An owner's tombstones, one JSON line each. The cache has them too, and any that the folder loses are written back,
 * so that neither an accident nor an older copy of the folder undoes a forget.
 */
export class TombstoneFiles extends Tombstones {
  /** The first damaged line of each file. */
  problems: Problem[] = [];
  #versions: Record<string, Version | undefined> | undefined;
  /** Whether it is known which tombstones the folder had before, without which none can be called new. */
  #hasHistory: boolean;

  constructor(
    private readonly folder: Folder,
    private readonly readOnly: boolean,
  ) {
    super();
    const copy = folder.readCopy(FILE);
    this.#hasHistory = copy !== undefined;
    for (const tombstone of this.unheld(parse(String(copy ?? "")).tombstones)) this.hold(tombstone);
  }

  /** Reads the files if they have changed, and returns the tombstones that have arrived in them. */
  reload(): Tombstone[] {
    const { root } = this.folder;
    const names = isFolder(root) ? readdirSync(root).filter(isTombstoneFile).sort() : undefined;
    const versions = names && Object.fromEntries(names.map((name) => [name, this.folder.version(name)]));
    if (this.#hasHistory && isDeepStrictEqual(versions, this.#versions)) return [];
    this.#versions = versions;
    this.problems = [];
    const arrived: Tombstone[] = [];
    const durable = new Tombstones();
    for (const name of names ?? []) {
      const { tombstones, damage } = parse(readTextIfPresent(join(root, name)) ?? "");
      if (damage) this.problems.push({ path: join(root, name), ...damage });
      for (const tombstone of this.unheld(tombstones)) arrived.push(tombstone);
      if (!originalOf(name)) for (const tombstone of tombstones) durable.hold(tombstone);
    }
    for (const tombstone of arrived) this.hold(tombstone);
    const all = [...this.byId.values()].flat();
    const hadHistory = this.#hasHistory;
    this.#hasHistory = true;
    if (names && (arrived.length > 0 || !hadHistory)) this.folder.keep(FILE, render(all));
    if (names && !this.readOnly && this.problems.length === 0)
      this.#mend(durable.unheld(all), names.filter(originalOf));
    return hadHistory ? arrived : [];
  }

  add(tombstones: Tombstone[]): void {
    const fresh = this.unheld(tombstones);
    if (fresh.length === 0) return;
    this.#append(fresh);
    for (const tombstone of fresh) this.hold(tombstone);
    if (!this.folder.extendKept(FILE, render(fresh))) this.folder.keep(FILE, render([...this.byId.values()].flat()));
  }

  #mend(lost: Tombstone[], conflictCopies: string[]): void {
    try {
      if (lost.length > 0) this.#append(lost);
      for (const name of conflictCopies) this.folder.delete(name, this.#versions?.[name]);
    } catch {
      // They are still held, and the next reload tries again.
      this.#versions = undefined;
    }
  }

  #append(tombstones: Tombstone[]): void {
    const { root } = this.folder;
    const tag = machineTag(root);
    const name = tag ? `forgotten.${tag}.jsonl` : FILE;
    const isNew = !existsSync(join(root, name));
    const wasRead = isDeepStrictEqual(this.#versions?.[name], this.folder.version(name));
    appendFileSync(join(root, name), render(tombstones), { mode: PRIVATE_FILE, flush: true });
    if (isNew) syncFolder(root);
    if (wasRead && this.#versions) this.#versions[name] = this.folder.version(name);
  }
}
