// The small JSON values that belong to the memory as a whole. Each is a file such as `links.json`. In a synced folder
// that file stays as it is, and each machine notes its changes in a file of its own, such as `links.3fa9c1.json`.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { KeryxError, messageOf } from "../../base/errors.ts";
import { isFolder, readUtf8IfPresent, replaceFile } from "../../base/files.ts";
import { log } from "../../base/log.ts";
import { statOf } from "./folder.ts";
import { machineTag } from "./sync.ts";

const POLL_MS = 1000;

export const writeJson = (path: string, value: unknown): void =>
  replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);

export function readJson<T>(path: string, schema: z.ZodType<T>): T | undefined {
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

/** A list changes item by item, and any other value as a whole. The latest change wins. */
const changesSchema = z.array(
  z.object({ at: z.number(), action: z.enum(["add", "remove", "set"]), value: z.unknown() }),
);
type StateChange = z.infer<typeof changesSchema>[number];

const keyOf = (value: unknown): string => JSON.stringify(value);
const without = (items: unknown, others: unknown[]): unknown[] =>
  (Array.isArray(items) ? items : []).filter((item) => !others.some((other) => keyOf(other) === keyOf(item)));

const applied = (state: unknown, { action, value }: StateChange): unknown =>
  action === "set" ? value : [...without(state, [value]), ...(action === "add" ? [value] : [])];

function changesBetween(before: unknown, after: unknown, at: number): StateChange[] {
  if (!Array.isArray(after)) return keyOf(before) === keyOf(after) ? [] : [{ at, action: "set", value: after }];
  return [
    ...without(before, after).map((value): StateChange => ({ at, action: "remove", value })),
    ...without(after, Array.isArray(before) ? before : []).map((value): StateChange => ({ at, action: "add", value })),
  ];
}

export class StateFiles {
  readonly #watchers: { name: string; seen: string | undefined; changed(): Promise<void> }[] = [];
  #timer: NodeJS.Timeout | undefined;
  #rootChangedAt: number | undefined;

  constructor(private readonly root: string) {}

  read(name: string): unknown {
    return this.#changes(name).reduce(applied, readJson(join(this.root, `${name}.json`), z.unknown()));
  }

  update<T>(name: string, edit: (value: unknown) => T): T {
    const before = this.read(name);
    const after = edit(before);
    const tag = machineTag(this.root);
    if (tag === undefined) {
      writeJson(join(this.root, `${name}.json`), after);
      for (const path of this.#changeFiles(name)) rmSync(path);
      return after;
    }
    // Another machine's clock may be ahead.
    const fresh = changesBetween(before, after, Math.max(Date.now(), (this.#changes(name).at(-1)?.at ?? 0) + 1));
    const path = join(this.root, `${name}.${tag}.json`);
    const all = [...(readJson(path, changesSchema) ?? []), ...fresh];
    const latest = new Map(all.map((change) => [change.action === "set" ? "" : keyOf(change.value), change]));
    if (fresh.length > 0) writeJson(path, [...latest.values()]);
    return after;
  }

  watch(name: string, changed: () => Promise<void>): void {
    this.#watchers.push({ name, seen: undefined, changed });
    this.#timer ??= setInterval(() => this.#look(), POLL_MS).unref();
  }

  close(): void {
    clearInterval(this.#timer);
  }

  /** Sync tools replace a file by a rename, which changes its folder's time. A missing file changes nothing. */
  async #look(): Promise<void> {
    try {
      const changedAt = statOf(this.root)?.ctimeMs;
      if (changedAt === this.#rootChangedAt) return;
      // File times advance in ticks, so a change just now may be followed by another with the same time.
      this.#rootChangedAt = changedAt !== undefined && Date.now() - changedAt < POLL_MS ? 0 : changedAt;
      for (const watcher of this.#watchers) {
        const now = keyOf(this.read(watcher.name));
        if (now === undefined || now === watcher.seen) continue;
        watcher.seen = now;
        await watcher.changed();
      }
    } catch (error) {
      log("warn", "state_not_read", { reason: messageOf(error) });
    }
  }

  #changeFiles(name: string): string[] {
    const names = isFolder(this.root) ? readdirSync(this.root).sort() : [];
    return names.flatMap((file) => (/^(.*)\.[0-9a-f]{6}\.json$/.exec(file)?.[1] === name ? join(this.root, file) : []));
  }

  #changes(name: string): StateChange[] {
    return this.#changeFiles(name)
      .flatMap((path) => readJson(path, changesSchema) ?? [])
      .sort((a, b) => a.at - b.at);
  }
}
