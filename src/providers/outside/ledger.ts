import { z } from "zod";
import { messageOf } from "../../base/errors.ts";
import { readTextIfPresent, replaceFile } from "../../base/files.ts";
import { log } from "../../base/log.ts";

const entrySchema = z.object({
  session: z.object({
    id: z.string(),
    owner: z.string(),
    account: z.string().optional(),
    conversation: z.string(),
    project: z.string().optional(),
  }),
  /** The ids of each turn's stored messages. Their text is read when it is sent, so that what is forgotten is not. */
  turns: z.array(z.array(z.string())),
  /** By provider, how many turns it has taken. One that has also taken the end is no longer listed. */
  taken: z.record(z.string(), z.number()),
  /** When the session ends, unless more is said. */
  endsAt: z.number(),
  /** The host has ended it, so nothing moves that time. */
  isEnding: z.boolean(),
});

/** A session of which some provider has yet to hear the end. */
export type Entry = z.infer<typeof entrySchema>;

/** A fault here costs the other providers some turns. It must not cost the local memory any. */
function carryOn(error: unknown): Entry[] {
  log("error", "provider_ledger_failed", { reason: messageOf(error) });
  return [];
}

export function readLedger(path: string): Entry[] {
  try {
    return z.array(entrySchema).parse(JSON.parse(readTextIfPresent(path) ?? "[]"));
  } catch (error) {
    return carryOn(error);
  }
}

export function writeLedger(path: string, entries: Entry[]): void {
  try {
    replaceFile(path, JSON.stringify(entries));
  } catch (error) {
    carryOn(error);
  }
}
