import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { MemoryRecord } from "../store/records.ts";
import { recordSchema, tombstoneSchema } from "../store/schemas.ts";
import type { OwnerRecords } from "../store/store.ts";
import { nameSchema } from "./schemas.ts";

/** A piece of one owner's memory, exactly as stored, small enough for one request. */
export const parcelSchema = z.object({
  owner: nameSchema,
  marks: z.array(tombstoneSchema).describe("The tombstones."),
  records: z.array(recordSchema),
  profile: z.string().optional().describe("The owner's profile, in the last parcel and with the notes written in it."),
});

export type Parcel = z.infer<typeof parcelSchema>;

export const exportPlaceSchema = z.object({
  offset: z.int().min(0).default(0),
  snapshot: z.string().optional().describe("As the parcel before gave it. With it, writes meanwhile shift nothing."),
});

export const exportedSchema = z.object({
  parcel: parcelSchema,
  next: z.number().optional(),
  snapshot: z.string().optional(),
  total: z.number(),
});

export type ExportPlace = z.infer<typeof exportPlaceSchema>;
export type Exported = z.infer<typeof exportedSchema>;

const PARCEL_CHARS = 1_000_000;
const PARCEL_ITEMS = 1000;

/** The ids that each export under way began with. */
const snapshots = new LRUCache<string, string[]>({ max: 16 });

export const isWrittenInProfile = (record: MemoryRecord): boolean =>
  record.kind === "note" && record.origin === "profile";

/**
 * An order in which the memory is sound after every parcel. What was forgotten comes first. What covers a message comes
 * before it, or the message would be summarised afresh, and a replacement before what it replaced.
 */
function idsInOrder({ records, tombstones }: OwnerRecords): string[] {
  const all = [...records.values()];
  const statements = all
    .filter((record) => record.kind !== "message")
    .sort((a, b) => (a.replacedBy?.length ?? 0) - (b.replacedBy?.length ?? 0));
  const held = [...statements, ...all.filter((record) => record.kind === "message")];
  return [...[...tombstones.keys()].filter((id) => !records.has(id)), ...held.map(({ id }) => id)];
}

/** The parcel that starts at `offset`, and where the next one starts. A record travels with its own tombstones. */
export async function parcelOf(owner: string, log: OwnerRecords, place: ExportPlace): Promise<Exported> {
  const { offset, snapshot = randomUUID() } = place;
  const key = `${snapshot} ${owner}`;
  const ids = snapshots.get(key) ?? idsInOrder(log);
  const parcel: Parcel = { owner, marks: [], records: [] };
  let chars = 0;
  let next = offset;
  for (const id of ids.slice(offset, offset + PARCEL_ITEMS)) {
    if (chars > PARCEL_CHARS) break;
    const record = log.records.get(id);
    if (record) parcel.records.push(record);
    parcel.marks.push(...(log.tombstones.get(id) ?? []));
    chars += record?.text.length ?? 0;
    next++;
  }
  const isLast = next >= ids.length;
  snapshots.set(key, isLast ? undefined : ids);
  // A profile that cannot be read is reported among the log's problems, and must not hold back the records.
  if (isLast || parcel.records.some(isWrittenInProfile))
    parcel.profile = await log.readProfile().catch(() => undefined);
  return { parcel, total: ids.length, ...(!isLast && { next, snapshot }) };
}
