import { z } from "zod";
import { type Mark, type MemoryRecord, messageId } from "../store/records.ts";
import { markSchema, recordSchema } from "../store/schemas.ts";
import type { OwnerLog } from "../store/store.ts";
import type { Memory } from "./memory.ts";
import { nameSchema } from "./schemas.ts";
import { maskSecrets } from "./secrets.ts";

/** A piece of one owner's memory, exactly as stored, small enough for one request. */
export const parcelSchema = z.object({
  owner: nameSchema,
  marks: z.array(markSchema),
  records: z.array(recordSchema),
  profile: z.string().optional().describe("The owner's profile, in the last parcel."),
});

export type Parcel = z.infer<typeof parcelSchema>;

const PARCEL_CHARS = 1_000_000;
const PARCEL_ITEMS = 1000;

/**
 * An order in which the memory is sound after every parcel. What covers a message comes before it, or the message would
 * be summarised afresh; a replacement before what it replaced; a corrected record before the marks of its former texts.
 */
function inTravelOrder({ records, marks }: OwnerLog): (Mark | MemoryRecord)[] {
  const [all, allMarks] = [[...records.values()], [...marks.values()].flat()];
  return [
    ...allMarks.filter(({ id }) => !records.has(id)),
    ...all
      .filter((record) => record.kind !== "message")
      .sort((a, b) => (a.replacedBy?.length ?? 0) - (b.replacedBy?.length ?? 0)),
    ...all.filter((record) => record.kind === "message"),
    ...allMarks.filter(({ id }) => records.has(id)),
  ];
}

/** The parcel that starts at `offset`, and where the next one starts. */
export async function parcelOf(
  owner: string,
  log: OwnerLog,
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

/** Adds what is neither here nor forgotten here, and forgets what the parcel has forgotten. Resolves to the count added. */
export function unpack(memory: Memory, { owner, marks, records }: Parcel): Promise<number> {
  return memory.change(owner, async (person) => {
    const log = person.log(owner);
    const forbidden = new Set(marks.filter((mark) => !mark.byHand).map(({ id }) => id));
    const fresh = new Map<string, MemoryRecord>();
    for (const given of records) {
      const id =
        given.kind === "message"
          ? messageId(owner, { conversation: given.conversation, message: given.key })
          : given.id;
      if (person.get(id) || forbidden.has(id) || log.marks.has(id)) continue;
      fresh.set(id, { ...asImported(given), id, owner, text: maskSecrets(given.text) });
    }
    await log.write({ put: [...fresh.values()], remove: [...forbidden].filter((id) => log.records.has(id)), marks });
    return fresh.size;
  });
}
