import { type FSWatcher, readFileSync, renameSync, rmSync, statSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { ERROR_STATUS, KeryxError, messageOf, toKeryxError } from "../base/errors.ts";
import { makePrivateFolder, namesIn, PRIVATE_FILE, readTextIfPresent } from "../base/files.ts";
import { MAX_REQUEST_BYTES, parseJson, requestTooLarge } from "../base/input.ts";
import { log } from "../base/log.ts";
import { briefly } from "../base/pace.ts";

const callSchema = z.object({ path: z.string(), body: z.unknown() });

export const spoolStatusSchema = z.object({
  waiting: z.number().describe("Calls made while the server was away, not yet taken in."),
  stalled: z.string().optional().describe("Why they cannot be taken in just now."),
  refused: z.array(z.object({ path: z.string(), reason: z.string() })).describe("Calls set aside as invalid."),
});

const RETRY_MS = 5000;
const TICK_MS = 2000;
const REASON_SUFFIX = ".reason.txt";

const callsIn = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => name.endsWith(".json"))
    .sort();

/** Calls that clients left on disk while the server was down or slow, one JSON file each, taken in by name order. */
export class Spool {
  readonly #refusedFolder: string;
  #replay: ((path: string, body: unknown) => Promise<unknown>) | undefined;
  #watcher: FSWatcher | undefined;
  #draining: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #stalled: string | undefined;
  /** The folder's time of change when it was last emptied. Reading that is much cheaper than listing it. */
  #emptyAt: number | undefined;

  constructor(private readonly folder: string) {
    this.#refusedFolder = join(folder, "refused");
  }

  start(replay: (path: string, body: unknown) => Promise<unknown>): void {
    this.#replay = replay;
    makePrivateFolder(this.folder);
    this.#watcher = watch(this.folder, { persistent: false }, () => void this.drain()).on("error", () => {});
    void this.drain();
  }

  /** Resolves once all that waits has been taken in, or cannot be. It never rejects. A spooled route must not call it. */
  drain(): Promise<void> {
    this.#draining ??= this.#takeAll().finally(() => {
      this.#draining = undefined;
    });
    return this.#draining;
  }

  /** Lets the turns that wait count for a question, without making it wait for a long backlog. */
  drainBriefly(limitMs = 300): Promise<void> {
    const isUntouched = !this.#draining && this.#emptyAt !== undefined && this.#emptyAt === this.#changedAt();
    return isUntouched ? Promise.resolve() : briefly(this.drain(), limitMs);
  }

  status(): z.infer<typeof spoolStatusSchema> {
    const refused = callsIn(this.#refusedFolder).map((name) => {
      const path = join(this.#refusedFolder, name);
      return { path, reason: readTextIfPresent(path + REASON_SUFFIX) ?? "unknown" };
    });
    return { waiting: callsIn(this.folder).length, stalled: this.#stalled, refused };
  }

  /** Erases the refused calls for which `isCovered` holds, given a call's text and the time at which it was left. */
  eraseRefused(isCovered: (call: string, at: number) => boolean): void {
    for (const name of callsIn(this.#refusedFolder)) {
      const path = join(this.#refusedFolder, name);
      if (!isCovered(readFileSync(path, "utf8"), statSync(path).mtimeMs)) continue;
      for (const file of [path, path + REASON_SUFFIX]) rmSync(file, { force: true });
    }
  }

  async close(): Promise<void> {
    this.#replay = undefined;
    this.#watcher?.close();
    await this.#draining;
    clearTimeout(this.#retry);
  }

  #changedAt(): number | undefined {
    return statSync(this.folder, { throwIfNoEntry: false })?.mtimeMs;
  }

  async #takeAll(): Promise<void> {
    const failed = new Set<string>();
    let stalled: string | undefined;
    try {
      const changedAt = this.#changedAt();
      for (
        let names = callsIn(this.folder);
        names.length > 0 && this.#replay;
        names = callsIn(this.folder).filter((name) => !failed.has(name))
      ) {
        for (const name of names) {
          // A fault that can pass, such as a full disk or a damaged file, keeps the call for later. It holds up no other.
          await this.#take(name).catch((error) => {
            failed.add(name);
            stalled = toKeryxError(error).message;
          });
        }
      }
      // File times advance in ticks, so only one that is well past can be trusted to move at the next change.
      this.#emptyAt = !stalled && Date.now() - (changedAt ?? 0) > TICK_MS ? changedAt : undefined;
    } catch (error) {
      stalled = messageOf(error);
    }
    this.#stalled = stalled;
    clearTimeout(this.#retry);
    if (stalled) this.#retry = setTimeout(() => void this.drain(), RETRY_MS).unref();
  }

  async #take(name: string): Promise<void> {
    if (!this.#replay) return;
    const path = join(this.folder, name);
    try {
      if (statSync(path).size > MAX_REQUEST_BYTES) throw requestTooLarge();
      const call = callSchema.safeParse(parseJson(readFileSync(path)));
      if (!call.success)
        throw new KeryxError("invalid_input", "A spooled call must be an object with a path and a body.");
      await this.#replay(call.data.path, call.data.body);
      rmSync(path, { force: true });
    } catch (error) {
      if (!(error instanceof KeryxError) || ERROR_STATUS[error.code] >= 500 || error.code === "conflict") throw error;
      makePrivateFolder(this.#refusedFolder);
      writeFileSync(join(this.#refusedFolder, name + REASON_SUFFIX), error.message, { mode: PRIVATE_FILE });
      renameSync(path, join(this.#refusedFolder, name));
      log("warn", "spooled_call_refused", { file: name, code: error.code });
    }
  }
}
