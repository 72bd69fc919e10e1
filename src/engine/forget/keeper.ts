import { z } from "zod";
import { sourceKey } from "../../consolidate/sources.ts";
import { toItem } from "../../memory/items.ts";
import type { Memory } from "../../memory/memory.ts";
import type { Link } from "../../memory/people.ts";
import { type ForgetInput, type Item, itemSchema } from "../../memory/schemas.ts";
import { isExtract, type MemoryRecord, sourcesOf, type Turn } from "../../store/records.ts";
import { turnSchema } from "../../store/schemas.ts";
import { type Coverage, coverageOf, missingIn } from "./coverage.ts";
import { eraseCovered } from "./cuts.ts";
import { similarTo, statementsOf } from "./similar.ts";

export const forgottenSchema = z.object({
  forgotten: z.number().describe("How many of the records that the request names."),
  related: z.number().optional().describe("How many more go with them, such as a message's reply."),
  shortened: z.number().optional().describe("How many records stay, less the sentences that stated a forgotten note."),
  outputs: z.number().optional().describe("How many stored outputs go too, if any."),
  runs: z.number().optional().describe("How many past runs go too, if any."),
  items: z.array(itemSchema).optional().describe("In a dry run, all that would go, with each text cut short."),
  turns: z.array(turnSchema).optional().describe("In a dry run, the turns whose outputs would go."),
  similar: z.array(itemSchema).optional().describe("What may repeat it. It stays, until it is forgotten by its id."),
  copies: z.array(z.string()).optional().describe("Each copy that Keryx cannot erase, and how to erase it."),
});

export type Forgotten = z.infer<typeof forgottenSchema>;

export const forgottenTurnsSchema = z.object({ tombstones: z.number(), turns: z.array(turnSchema) });

/** The memory as a forget needs it, on this machine or another. */
export interface Keeper {
  owners(): Promise<{ owners: string[]; links: Link[] }>;
  /** Those of `conversations` in which one of an owner's accounts has spoken. A linked account has only its own. */
  heldBy(owner: string, conversations: string[]): Promise<string[]>;
  forget(input: ForgetInput): Promise<Forgotten>;
  /** Every turn that was forgotten, or none if the person's tombstones are still at revision `seen`. */
  forgottenTurns(owner: string, seen: number): Promise<{ tombstones: number; turns: Turn[] }>;
}

const ITEM_CHARS = 300;

const brief = (record: MemoryRecord, text = record.text): Item => ({
  ...toItem(record),
  text: text.slice(0, ITEM_CHARS).toWellFormed(),
});

export const keeperOf = (memory: Memory): Keeper => ({
  owners: async () => ({ owners: await memory.owners(), links: memory.people.links }),
  heldBy: (owner, conversations) =>
    memory.people.use(owner, (person) =>
      conversations.filter((conversation) =>
        person.messagesOf(conversation).some((message) => person.owners[0] === owner || message.owner === owner),
      ),
    ),
  forget: (input) =>
    input.about === undefined ? forgetRecords(memory, input) : review(memory, input.owner, input.about),
  forgottenTurns: (owner, seen) =>
    memory.people.use(owner, (person) => ({
      tombstones: person.tombstoneRevision,
      turns: person.tombstoneRevision === seen ? [] : person.tombstones().flatMap(({ turn }) => turn ?? []),
    })),
});

async function review(memory: Memory, owner: string, topic: string): Promise<Forgotten> {
  const similar = await memory.people.use(owner, (person) => similarTo(person, [topic], () => true, { isTopic: true }));
  return { forgotten: 0, similar: similar.map((record) => brief(record)) };
}

/** Extracts only repeat messages, so they are counted only when they are named. */
function summary({ selected, along, cuts, turns }: Coverage, { ids, dry_run: isDryRun }: ForgetInput): Forgotten {
  const named = selected.filter((record) => ids || !isExtract(record));
  const related = along.filter((record) => !isExtract(record));
  const counts = { forgotten: named.length, related: related.length || undefined, shortened: cuts.size || undefined };
  if (!isDryRun) return counts;
  const sentences = [...cuts].map(([record, spans]) =>
    brief(record, spans.map((span) => record.text.slice(...span)).join(" ")),
  );
  const items = [...named, ...related].map((record) => brief(record)).concat(sentences);
  return { ...counts, items, turns: turns.size > 0 ? [...turns.values()] : undefined };
}

function forgetRecords(memory: Memory, input: ForgetInput): Promise<Forgotten> {
  return memory.change(input.owner, async (transaction) => {
    const { person } = transaction;
    const coverage = coverageOf(person, input);
    const gone = [...coverage.selected, ...coverage.along];
    const touched = new Set(
      [...gone, ...coverage.cuts.keys()]
        .flatMap((record) => (record.kind === "message" ? sourcesOf(record) : []))
        .map(sourceKey),
    );
    const ids = new Set(gone.map(({ id }) => id));
    const isLeft = (record: MemoryRecord): boolean =>
      !ids.has(record.id) && !sourcesOf(record).some((source) => touched.has(sourceKey(source)));
    const similar = await similarTo(person, statementsOf(coverage.selected), isLeft);
    const missing = missingIn(person, input);
    if (!input.dry_run) {
      person.resumeForgetting();
      for (const [owner, tombstones] of missing) await transaction.write(owner, { tombstones });
      await eraseCovered(transaction, coverage);
    }
    const counts = summary(coverage, input);
    return {
      ...counts,
      forgotten: counts.forgotten + [...missing.values()].flat().length,
      similar: similar.length > 0 ? similar.map((record) => brief(record)) : undefined,
    };
  });
}
