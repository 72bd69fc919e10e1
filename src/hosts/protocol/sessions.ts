import { appendFile, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { makePrivateFolder, PRIVATE_FILE, readTextIfPresent } from "../../base/files.ts";
import { digest } from "../../base/hash.ts";
import { jsonIn } from "../../base/json.ts";
import { DAY_MS } from "../../base/time.ts";
import type { Engine } from "../../engine/engine.ts";
import type { SharedJournal } from "../../store/store.ts";

const entrySchema = z.object({
  /** The message's id in its conversation. */
  key: z.string(),
  role: z.enum(["user", "assistant", "tool"]),
  sender: z.string(),
  name: z.string().optional(),
  at: z.number(),
  /** Of its words, and an owner who was given them. Both are absent if it only calls a tool or answers for one. */
  hash: z.string().optional(),
  owner: z.string().optional(),
});
/** `repeated` stands for a batch that held nothing new. */
const eventSchema = z.union([entrySchema, z.enum(["flushed", "repeated"])]);

export type Entry = z.infer<typeof entrySchema>;
type Event = z.infer<typeof eventSchema>;

export interface ClientSession {
  /** All that the client has sent, oldest first. */
  all: Entry[];
  /** What it has sent since it last flushed. */
  open: Entry[];
  /** Whether it has sent anything since, be it only a repeat. */
  awaitsFlush: boolean;
  record(events: Event[]): Promise<void>;
}

const KEPT_MS = 30 * DAY_MS;

async function folderJournal(folder: string): Promise<SharedJournal> {
  makePrivateFolder(folder);
  for (const name of await readdir(folder)) {
    if ((await stat(join(folder, name))).mtimeMs < Date.now() - KEPT_MS) await rm(join(folder, name));
  }
  // A line torn by a crash was never acknowledged.
  const eventsIn = (line: string): unknown => jsonIn(line) ?? [];
  return {
    read: async (name) => readTextIfPresent(join(folder, name))?.split("\n").slice(1).flatMap(eventsIn) ?? [],
    async append(name, events) {
      makePrivateFolder(folder);
      await appendFile(join(folder, name), `\n${JSON.stringify(events)}`, { mode: PRIVATE_FILE });
    },
  };
}

/**
 * What each client's session has sent, without its text: enough to know a replay, and whose episodes a flush ends.
 * The messages themselves are in the store, so losing this loses none of them.
 */
export class ClientSessions {
  readonly #latest = new Map<string, Promise<unknown>>();

  private constructor(private readonly journal: SharedJournal) {}

  static async open(engine: Engine, cacheDir: string): Promise<ClientSessions> {
    const shared = await engine.reading([], ({ store }) => store.sharing?.windows);
    return new ClientSessions(shared ?? (await folderJournal(join(cacheDir, "sessions"))));
  }

  /** Runs `work` on the session that these ids name, after the work that came before it. */
  async use<T>(ids: string[], work: (session: ClientSession) => Promise<T>): Promise<T> {
    const name = digest(JSON.stringify(ids), 32);
    const run = async (): Promise<T> => work(await this.#read(name));
    const done = (this.#latest.get(name) ?? Promise.resolve()).then(run, run);
    this.#latest.set(name, done);
    try {
      return await done;
    } finally {
      if (this.#latest.get(name) === done) this.#latest.delete(name);
    }
  }

  async #read(name: string): Promise<ClientSession> {
    const events = (await this.journal.read(name)).flatMap((event) => eventSchema.safeParse(event).data ?? []);
    const entriesIn = (some: Event[]): Entry[] => some.filter((event) => typeof event !== "string");
    return {
      all: entriesIn(events),
      open: entriesIn(events.slice(events.lastIndexOf("flushed") + 1)),
      awaitsFlush: (events.at(-1) ?? "flushed") !== "flushed",
      record: async (added) => void (added.length > 0 && (await this.journal.append(name, added))),
    };
  }
}

/** A message, as far as telling a repeat from a replay needs it. */
export interface Utterance {
  role: string;
  /** Equal for the same words from the same sender. */
  hash: string;
}

/**
 * Some clients send only what is new, so a second "yes" must be kept. Others send the whole conversation, or its end,
 * each turn and with new times. A batch is of that sort if it starts with all that was heard, or if it repeats an
 * exchange before its last turn.
 */
function isReplay(heard: string[], batch: Utterance[]): boolean {
  if (heard.length > 0 && batch.length > 1 && heard.every((hash, index) => batch[index]?.hash === hash)) return true;
  const pairs = new Set(heard.map((hash, index) => hash + heard[index + 1]));
  const lastTurn = batch.findLastIndex(({ role }) => role === "user");
  return batch.some(({ hash }, index) => index + 1 < lastTurn && pairs.has(hash + batch[index + 1]?.hash));
}

/** Those of a batch that only replay the hashes that were `heard` before it. */
export function replayedIn<T extends Utterance>(batch: T[], heard: string[]): T[] {
  if (!isReplay(heard, batch)) return [];
  let next = 0;
  return batch.filter(({ hash }) => {
    const place = heard.indexOf(hash, next);
    if (place >= 0) next = place + 1;
    return place >= 0;
  });
}
