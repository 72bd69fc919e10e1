// What a forget covers is decided here, whichever interface asked for it.
import { z } from "zod";
import { matcher, toItem } from "../memory/items.ts";
import type { Memory } from "../memory/memory.ts";
import type { Link } from "../memory/people.ts";
import { type ForgetInput, itemSchema } from "../memory/schemas.ts";
import type { Outputs } from "../outputs/outputs.ts";
import { HANDLE_PREFIX } from "../outputs/shelf.ts";
import { DEFAULT_OWNER, isExtract, type MemoryRecord } from "../store/records.ts";
import type { Core } from "./core.ts";
import type { Rights } from "./rights.ts";

export const forgottenSchema = z.object({
  forgotten: z.number(),
  outputs: z.number().optional().describe("How many stored outputs go too, if any."),
  runs: z.number().optional().describe("How many past runs go too, if any."),
  items: z.array(itemSchema).optional().describe("In a dry run, what would go, with each text cut short."),
});

export type Forgotten = z.infer<typeof forgottenSchema>;

/** The memory as a forget needs it, on this machine or another. */
export interface Keeper {
  owners(): Promise<{ owners: string[]; links: Link[] }>;
  /** Those of `conversations` in which one of an owner's accounts has spoken. A linked account has only its own. */
  heldBy(owner: string, conversations: string[]): Promise<string[]>;
  forget(input: ForgetInput): Promise<Forgotten>;
}

const ITEM_CHARS = 300;

/** Erases records and what was derived from them. For a caller on this machine, it also erases outputs and runs. */
export async function forget(core: Core, rights: Rights, input: ForgetInput): Promise<Forgotten> {
  const keeper = core.remote ?? keeperOf(core.memory);
  if (rights !== "all") return keeper.forget(input);
  // Outputs go first, since the messages tell whose each conversation is.
  const outputs = await forgetOutputs(core.outputs, keeper, input);
  const records = await keeper.forget(input);
  const { owner, ids, conversation, from, to, dry_run } = input;
  const hasRuns = !ids && reachesRuns((await keeper.owners()).links, owner, conversation);
  const runs = hasRuns ? await core.forgetRuns({ conversation, from, to, dry_run }) : 0;
  return { ...records, outputs: outputs || undefined, runs: runs || undefined };
}

const keeperOf = (memory: Memory): Keeper => ({
  owners: async () => ({ owners: await memory.owners(), links: memory.people.links }),
  heldBy: (owner, conversations) =>
    memory.people.use(owner, (person) =>
      conversations.filter((conversation) =>
        person.messagesOf(conversation).some((message) => person.owners[0] === owner || message.owner === owner),
      ),
    ),
  forget: (input) => forgetRecords(memory, input),
});

function forgetRecords(memory: Memory, input: ForgetInput): Promise<Forgotten> {
  const { owner, ids, dry_run: isDryRun } = input;
  const matches = matcher(input) ?? (() => true);
  return memory.change(owner, async (transaction) => {
    const { person } = transaction;
    // An id names one record of the shared memory. A sweep of a linked account takes only what that account stored.
    const swept = (): MemoryRecord[] =>
      person.owners[0] === owner ? person.records() : [...person.log(owner).records.values()];
    const records = (ids ? [...new Set(ids)].flatMap((id) => person.get(id) ?? []) : swept()).filter(matches);
    const counted = ids ? records : records.filter((record) => !isExtract(record));
    if (isDryRun) {
      const items = counted.map((record) => ({
        ...toItem(record),
        text: record.text.slice(0, ITEM_CHARS).toWellFormed(),
      }));
      return { forgotten: counted.length, items };
    }
    person.resumeForgetting();
    await transaction.erase(records);
    return { forgotten: counted.length };
  });
}

async function forgetOutputs(outputs: Outputs, keeper: Keeper, input: ForgetInput): Promise<number> {
  const { owner, ids, conversation, from, to } = input;
  if (!outputs.exist || ids?.every((id) => !id.startsWith(HANDLE_PREFIX))) return 0;
  const matching = await outputs.thread.run("select", { handles: ids, conversation, from, to });
  const owned = await ownedBy(keeper, owner, [...new Set(matching.map((output) => output.conversation))]);
  const handles = matching.filter((output) => owned.has(output.conversation)).map(({ handle }) => handle);
  return input.dry_run ? handles.length : outputs.thread.run("remove", handles);
}

/** A conversation that is in nobody's memory, such as that of `keryx run`, is the default owner's. */
async function ownedBy(keeper: Keeper, owner: string, conversations: string[]): Promise<Set<string>> {
  const owned = await keeper.heldBy(owner, conversations);
  if (owner !== DEFAULT_OWNER) return new Set(owned);
  let unclaimed = conversations.filter((conversation) => !owned.includes(conversation));
  for (const other of (await keeper.owners()).owners) {
    if (unclaimed.length === 0) break;
    const claimed = await keeper.heldBy(other, unclaimed);
    unclaimed = unclaimed.filter((conversation) => !claimed.includes(conversation));
  }
  return new Set([...owned, ...unclaimed]);
}

/**
 * Runs are the default owner's. As in the memory, a linked account's sweep takes only its own, but a conversation that
 * it names may be any of that person's.
 */
function reachesRuns(links: Link[], owner: string, conversation: string | undefined): boolean {
  const personOf = (name: string): string => links.find(({ account }) => account === name)?.owner ?? name;
  return owner === DEFAULT_OWNER || (conversation === undefined ? owner : personOf(owner)) === personOf(DEFAULT_OWNER);
}
