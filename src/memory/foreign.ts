// Records from another product. Each has a key from there, from which its id follows, so an import can be repeated.
import { z } from "zod";
import { paced } from "../base/pace.ts";
import {
  contentHash,
  isCurrent,
  type MemoryRecord,
  messageId,
  NOTE_TYPES,
  ROLES,
  type Statement,
  statementId,
} from "../store/records.ts";
import { recordSchema } from "../store/schemas.ts";
import { maskSecrets } from "../text/secrets.ts";
import type { Memory } from "./memory.ts";
import type { Person } from "./person.ts";
import { agentSchema, nameSchema, ownerSchema, projectSchema, textSchema } from "./schemas.ts";

export const MAX_SOURCES = 1000;

const common = {
  key: nameSchema.describe("Names it among the owner's records of its kind, or a message within its conversation."),
  text: textSchema.refine((text) => text.trim() !== "", "is blank"),
  at: recordSchema.options[0].shape.at.describe("Epoch milliseconds."),
};

const statement = {
  ...common,
  origin: nameSchema,
  sources: z.array(z.object({ conversation: nameSchema, message: nameSchema })).max(MAX_SOURCES),
  state: z.literal("replaced").optional(),
};

export const foreignRecordSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("message"),
    ...common,
    conversation: nameSchema,
    role: z.enum(ROLES),
    name: nameSchema.optional(),
    project: projectSchema.optional(),
    agent: agentSchema.optional(),
  }),
  z.object({
    kind: z.literal("note"),
    ...statement,
    type: z.enum(NOTE_TYPES),
    confidence: z.number().min(0).max(1).optional(),
  }),
  z.object({ kind: z.enum(["episode", "case"]), ...statement }),
]);

export const foreignInput = z.object({
  owner: ownerSchema,
  records: z.array(foreignRecordSchema).default([]),
  document: nameSchema
    .optional()
    .describe("A conversation that stands for a profile. The records are all its lines, and replace its older ones."),
  dry_run: z.boolean().optional().describe("Only say what would happen."),
});

export const OUTCOMES = ["new", "updated", "unchanged", "forgotten"] as const;

export type Outcome = (typeof OUTCOMES)[number];
export type ForeignRecord = z.infer<typeof foreignRecordSchema>;

const idOf = (owner: string, given: ForeignRecord): string =>
  given.kind === "message"
    ? messageId(owner, { conversation: given.conversation, message: given.key })
    : statementId(given.kind, owner, "foreign", given.key);

function recordOf(owner: string, given: ForeignRecord): MemoryRecord {
  const own = { id: idOf(owner, given), owner, text: maskSecrets(given.text) };
  if (given.kind === "message") return { ...given, ...own };
  const { key: _, ...rest } = given;
  return { ...rest, ...own };
}

/** Whether the person has forgotten or corrected a record with this id under any of their accounts. */
const hasTombstone = (person: Person, idUnder: (owner: string) => string): boolean =>
  person.owners.some((owner) => person.log(owner).tombstones.has(idUnder(owner)));

/** A statement stays out if its words were forgotten, whatever their key, or if a message behind it was. */
function isForgotten(person: Person, record: Statement): boolean {
  const isGone = (owner: string, id: string): boolean => person.log(owner).tombstones.has(id) && !person.get(id);
  return (
    person.idsWithTombstone(contentHash(record)).length > 0 ||
    record.sources.some((source) => person.owners.some((owner) => isGone(owner, messageId(owner, source))))
  );
}

/** The held statement as the other product now has it, if that differs. What Keryx itself has retired stays retired. */
function revised(held: Statement, record: Statement, mayRestore: boolean): Statement | undefined {
  if (record.at < held.at) return undefined;
  const isRestored = mayRestore && held.state === "replaced" && !held.replacedBy;
  const state = isRestored ? record.state : (held.state ?? record.state);
  if (record.text === held.text && state === held.state) return undefined;
  return { ...held, text: record.text, at: record.at, state };
}

/** Stores what is new, and leaves alone what was forgotten or corrected here. Resolves to each record's outcome. */
export function takeIn(memory: Memory, input: z.output<typeof foreignInput>): Promise<Outcome[]> {
  const { owner, records, document, dry_run: isDryRun } = input;
  return memory.change(owner, async (transaction) => {
    const { person } = transaction;
    const lines = document
      ? person.statements().filter((held) => held.owner === owner && held.sources[0]?.conversation === document)
      : [];
    const isOutdated = lines.some(({ at }) => at > (records[0]?.at ?? at));
    const put = new Map<string, MemoryRecord>();

    function admit(given: ForeignRecord): Outcome {
      const ids = person.owners.map((account) => idOf(account, given));
      const held = ids.map((id) => put.get(id) ?? person.get(id)).find(Boolean);
      if (hasTombstone(person, (account) => idOf(account, given))) return held ? "unchanged" : "forgotten";
      if (held?.kind === "message") return "unchanged";
      const record = recordOf(owner, given);
      if (record.kind !== "message") {
        if (isOutdated) record.state = "replaced";
        if (held) {
          const next =
            isOutdated || isForgotten(person, record) ? undefined : revised(held, record, document !== undefined);
          if (next) put.set(next.id, next);
          return next ? "updated" : "unchanged";
        }
        if (isForgotten(person, record)) return "forgotten";
      }
      put.set(record.id, record);
      return "new";
    }

    const outcomes: Outcome[] = [];
    await paced(records, (given) => outcomes.push(admit(given)));
    if (isDryRun) return outcomes;
    const listed = new Set(document ? records.map((given) => idOf(owner, given)) : []);
    for (const line of isOutdated ? [] : lines) {
      if (isCurrent(line) && !listed.has(line.id) && !hasTombstone(person, () => line.id))
        put.set(line.id, { ...line, state: "replaced" });
    }
    await transaction.put([...put.values()]);
    return outcomes;
  });
}
