import { z } from "zod";
import { contentHash, type MemoryRecord, type Message, messageId, type Tombstone } from "../store/records.ts";
import { recordSchema, tombstoneSchema } from "../store/schemas.ts";
import type { OwnerRecords } from "../store/store.ts";
import { maskSecrets } from "../text/secrets.ts";
import { IMPORTED } from "./capture.ts";
import type { Memory } from "./memory.ts";
import type { Person } from "./person.ts";
import { nameSchema } from "./schemas.ts";

/** A piece of one owner's memory, exactly as stored, small enough for one request. */
export const parcelSchema = z.object({
  owner: nameSchema,
  marks: z.array(tombstoneSchema).describe("The tombstones."),
  records: z.array(recordSchema),
  profile: z.string().optional().describe("The owner's profile, in the last parcel."),
});

export type Parcel = z.infer<typeof parcelSchema>;

const PARCEL_CHARS = 1_000_000;
const PARCEL_ITEMS = 1000;

/**
 * An order in which the memory is sound after every parcel. What covers a message comes before it, or the message would
 * be summarised afresh; a replacement before what it replaced; a corrected record before the tombstones of its former texts.
 */
function inTravelOrder({ records, tombstones }: OwnerRecords): (Tombstone | MemoryRecord)[] {
  const [all, allTombstones] = [[...records.values()], [...tombstones.values()].flat()];
  return [
    ...allTombstones.filter(({ id }) => !records.has(id)),
    ...all
      .filter((record) => record.kind !== "message")
      .sort((a, b) => (a.replacedBy?.length ?? 0) - (b.replacedBy?.length ?? 0)),
    ...all.filter((record) => record.kind === "message"),
    ...allTombstones.filter(({ id }) => records.has(id)),
  ];
}

/** The parcel that starts at `offset`, and where the next one starts. */
export async function parcelOf(
  owner: string,
  log: OwnerRecords,
  offset: number,
): Promise<{ parcel: Parcel; next?: number | undefined; total: number }> {
  const items = inTravelOrder(log);
  const parcel: Parcel = { owner, marks: [], records: [] };
  let chars = 0;
  let next = offset;
  for (const item of items.slice(offset, offset + PARCEL_ITEMS)) {
    if (chars > PARCEL_CHARS) break;
    if ("kind" in item) {
      parcel.records.push(item);
      chars += item.text.length;
    } else parcel.marks.push(item);
    next++;
  }
  if (next >= items.length) parcel.profile = await log.readProfile();
  return { parcel, next: next < items.length ? next : undefined, total: items.length };
}

function asImported(record: MemoryRecord): MemoryRecord {
  // Consent to use a language model does not travel.
  if (record.kind === "episode") return { ...record, queued: undefined };
  // A line of another folder's profile becomes a note of its own, which this folder's profile then lists.
  return record.kind === "note" && record.origin === "profile" ? { ...record, origin: "user" } : record;
}

/** A turn's time in Hermes's history and at its capture differ by less than this. */
const SAME_TURN_MS = 60_000;

/**
 * The messages here that the parcel holds, or has forgotten, under other ids. That comes about when one data folder
 * captured a turn and the other imported it from Hermes's history. The parcel's word on them stands.
 */
function duplicatesOf(person: Person, owner: string, arriving: MemoryRecord[], tombstones: Tombstone[]): Message[] {
  const isImported = ({ key }: Message): boolean => key.startsWith(IMPORTED);
  const duplicates = new Set<Message>();
  for (const message of arriving) {
    if (message.kind !== "message") continue;
    const isDuplicate = (held: Message): boolean =>
      held.text === message.text &&
      held.role === message.role &&
      isImported(held) !== isImported(message) &&
      Math.abs(held.at - message.at) < SAME_TURN_MS &&
      !duplicates.has(held);
    const duplicate = person.messagesOf(message.conversation).find(isDuplicate);
    if (duplicate?.owner === owner) duplicates.add(duplicate);
  }
  const forgotten = new Set(tombstones.filter(({ id }) => !person.get(id)).map(({ hash }) => hash));
  for (const held of forgotten.size > 0 ? person.log(owner).records.values() : []) {
    if (held.kind === "message" && isImported(held) && forgotten.delete(contentHash(held))) duplicates.add(held);
  }
  return [...duplicates];
}

/** Adds what is neither here nor forgotten here, and forgets what the parcel has forgotten. Resolves to the count added. */
export function unpack(
  memory: Memory,
  { owner, marks: tombstones, records }: Parcel,
  isDryRun = false,
): Promise<number> {
  return memory.change(owner, async (transaction) => {
    const { person } = transaction;
    const log = person.log(owner);
    const forbidden = new Set(tombstones.filter((tombstone) => !tombstone.byHand).map(({ id }) => id));
    const fresh = new Map<string, MemoryRecord>();
    for (const given of records) {
      const id =
        given.kind === "message"
          ? messageId(owner, { conversation: given.conversation, message: given.key })
          : given.id;
      if (person.get(id) || forbidden.has(id) || log.tombstones.has(id)) continue;
      fresh.set(id, { ...asImported(given), id, owner, text: maskSecrets(given.text) });
    }
    if (isDryRun) return fresh.size;
    const newTombstones = tombstones.filter(({ id }) => !log.tombstones.has(id));
    const duplicates = duplicatesOf(person, owner, [...fresh.values()], newTombstones);
    await transaction.write(owner, {
      put: [...fresh.values()],
      remove: [...forbidden].filter((id) => log.records.has(id)),
      tombstones,
    });
    await transaction.erase(duplicates);
    return fresh.size;
  });
}
