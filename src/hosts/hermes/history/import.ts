import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Progress } from "../../../base/pace.ts";
import { projectOf } from "../../../base/project.ts";
import type { Client } from "../../../client/client.ts";
import { MAX_TEXT_BYTES } from "../../../memory/schemas.ts";
import { DEFAULT_OWNER } from "../../../store/records.ts";
import type { Caller } from "../caller.ts";
import { API_HISTORY_OWNER } from "../caller.ts";
import type { Words } from "../speech.ts";
import { Conversations, pastOwnerOf } from "./conversations.ts";
import { PATIENT_MS, type Row, StateDb } from "./state-db.ts";

export interface ImportSummary {
  /** Conversations in which a person spoke. */
  conversations: number;
  /** Messages that were new. */
  messages: number;
  /** New notes, from `USER.md` and `MEMORY.md`. */
  notes: number;
  /** Messages left out for being over the limit of 2 MB. */
  tooLarge: number;
}

export const hasHistory = (hermesHome: string): boolean =>
  ["state.db", "memories/USER.md", "memories/MEMORY.md"].some((path) => existsSync(join(hermesHome, path)));

/** Small enough that the server is soon free for a recall. */
const BATCH_MESSAGES = 200;
const BATCH_CHARS = 500_000;

type Spoken = Row & Words;

/** Cuts only between turns, since a pause takes a whole turn or none of it. */
function batchesOf<T extends Spoken>(messages: T[]): T[][] {
  const batches: T[][] = [];
  let batch: T[] = [];
  let chars = 0;
  for (const message of messages) {
    const isFull = batch.length >= BATCH_MESSAGES || chars >= BATCH_CHARS;
    if (isFull && (message.role === "user" || batch.at(-1)?.role !== "user")) {
      batches.push(batch);
      [batch, chars] = [[], 0];
    }
    batch.push(message);
    chars += message.text.length;
  }
  return batch.length > 0 ? [...batches, batch] : batches;
}

/** Resolves to the number of messages that were new. */
async function send(
  client: Client,
  owner: string,
  { session, folder }: Caller,
  spoken: Spoken[],
  dryRun: boolean,
): Promise<number> {
  // Hermes records one platform for a conversation, though the user may have held part of it at the command line.
  const place = { owner, conversation: session, project: projectOf(folder), shared_with: DEFAULT_OWNER };
  const sent = new Map<string, number>();
  let stored = 0;
  for (const batch of batchesOf(spoken)) {
    const messages = batch.map(({ id, role, text, name, at }) => {
      return { id: String(id), role, text, name, at: new Date(at).toISOString(), repeats: sent.get(role + text) };
    });
    for (const { role, text } of batch) sent.set(role + text, (sent.get(role + text) ?? 0) + 1);
    stored += (await client.call("/v1/history", { ...place, agent: "hermes", messages, dry_run: dryRun })).stored;
  }
  return stored;
}

/**
 * Brings in Hermes's past conversations, each under its owner, and its own memory files.
 * It may be interrupted and repeated: what is already stored, or has been forgotten, stays as it is.
 * `foreign` says that the home is not the one in use, but a backup or another machine's.
 */
export async function importHermesHistory(
  client: Client,
  hermesHome: string,
  onProgress: Progress = () => {},
  { foreign = false, dryRun = false } = {},
): Promise<ImportSummary> {
  const begun = await client.call("/v1/hermes/import", { hermes_home: hermesHome, foreign, dry_run: dryRun });
  const apiCapturedSince = begun.api_captured_since ? Date.parse(begun.api_captured_since) : Number.POSITIVE_INFINITY;
  const summary = { conversations: 0, messages: 0, notes: begun.notes, tooLarge: 0 };
  const history = StateDb.open(hermesHome, PATIENT_MS);
  if (!history) return summary;
  try {
    const conversations = new Conversations(history);
    const { links } = await client.get("/v1/owners");
    const personOf = (owner: string): string => links.find(({ account }) => account === owner)?.owner ?? owner;
    const owned = [...conversations.sessions.values()].flatMap((session) => {
      const owner = pastOwnerOf(session);
      return owner ? { session, owner } : [];
    });
    for (const [index, { session, owner }] of owned.entries()) {
      const parts = conversations
        .partsOf(session, owner)
        .map((part) =>
          personOf(part.owner) === personOf(DEFAULT_OWNER)
            ? part
            : { ...part, messages: conversations.heldInChat(session, part.messages) },
        )
        .filter(({ messages }) => messages.length > 0);
      for (const part of parts) {
        const spoken = part.messages.filter(({ at }) => part.owner !== API_HISTORY_OWNER || at < apiCapturedSince);
        const fitting = spoken.filter(({ text }) => Buffer.byteLength(text) <= MAX_TEXT_BYTES);
        summary.messages += await send(client, part.owner, session.caller, fitting, dryRun);
        summary.tooLarge += spoken.length - fitting.length;
      }
      if (parts.length > 0) summary.conversations++;
      onProgress(index + 1, owned.length);
    }
    return summary;
  } finally {
    history.close();
  }
}
