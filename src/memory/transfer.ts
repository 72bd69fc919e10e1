import { z } from "zod";
import { type Mark, type MemoryRecord, messageId, NOTE_TYPES, ROLES } from "../store/records.ts";
import type { OwnerLog } from "../store/store.ts";
import type { Memory } from "./memory.ts";
import { nameSchema, sourceSchema } from "./schemas.ts";
import { maskSecrets } from "./secrets.ts";

const common = { id: z.string().min(1), owner: nameSchema, text: z.string().min(1), at: z.int().min(-3e13).max(25e13) };

const recordSchema: z.ZodType<MemoryRecord, MemoryRecord> = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("message"),
    ...common,
    conversation: z.string(),
    key: z.string(),
    role: z.enum(ROLES),
    name: z.string().optional(),
  }),
  z.object({
    kind: z.literal("note"),
    ...common,
    type: z.enum(NOTE_TYPES),
    sources: z.array(sourceSchema),
    origin: z.string().optional(),
  }),
]);

/** A piece of one owner's memory, exactly as stored, small enough for one request. */
export const parcelSchema = z.object({
  owner: nameSchema,
  marks: z.array(z.object({ id: z.string(), hash: z.string(), byHand: z.boolean().optional() })),
  records: z.array(recordSchema),
});

export type Parcel = z.infer<typeof parcelSchema>;

const PARCEL_CHARS = 1_000_000;
const PARCEL_ITEMS = 1000;

/** The parcel that starts at `offset`, and where the next one starts. Marks come last: a corrected record has marks of its own, which must not keep it out. */
export function parcelOf(
  owner: string,
  log: OwnerLog,
  offset: number,
): { parcel: Parcel; next?: number | undefined; total: number } {
  const items: (Mark | MemoryRecord)[] = [...log.records.values(), ...[...log.marks.values()].flat()];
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
  return { parcel, next: next < items.length ? next : undefined, total: items.length };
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
      if (!person.get(id) && !forbidden.has(id) && !log.marks.has(id))
        fresh.set(id, { ...given, id, owner, text: maskSecrets(given.text) });
    }
    await log.write({ put: [...fresh.values()], remove: [...forbidden].filter((id) => log.records.has(id)), marks });
    return fresh.size;
  });
}
