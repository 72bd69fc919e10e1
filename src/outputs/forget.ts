import type { Memory } from "../memory/memory.ts";
import type { ForgetInput } from "../memory/schemas.ts";
import { DEFAULT_OWNER } from "../store/records.ts";
import type { Outputs } from "./outputs.ts";
import { HANDLE_PREFIX } from "./shelf.ts";

/** Who spoke in which conversation, as the memory has it, wherever that is kept. */
export interface Speakers {
  owners(): Promise<string[]>;
  /** Those of `conversations` in which one of an owner's accounts has spoken. A linked account has only its own. */
  heldBy(owner: string, conversations: string[]): Promise<string[]>;
}

export const speakersIn = (memory: Memory): Speakers => ({
  owners: () => memory.owners(),
  heldBy: (owner, conversations) =>
    memory.people.use(owner, (person) =>
      conversations.filter((conversation) =>
        person.messagesOf(conversation).some((message) => person.owners[0] === owner || message.owner === owner),
      ),
    ),
});

/** A conversation that is in nobody's memory, such as that of `keryx run`, is the default owner's. */
async function ownedBy(speakers: Speakers, owner: string, conversations: string[]): Promise<Set<string>> {
  const owned = await speakers.heldBy(owner, conversations);
  if (owner !== DEFAULT_OWNER) return new Set(owned);
  let unclaimed = conversations.filter((conversation) => !owned.includes(conversation));
  for (const other of await speakers.owners()) {
    if (unclaimed.length === 0) break;
    const claimed = await speakers.heldBy(other, unclaimed);
    unclaimed = unclaimed.filter((conversation) => !claimed.includes(conversation));
  }
  return new Set([...owned, ...unclaimed]);
}

/**
 * Erases the outputs that a request to forget covers, and resolves to their number. It must come before the memory
 * is erased, since that tells whose each conversation is.
 */
export async function forgetOutputs(outputs: Outputs, speakers: Speakers, input: ForgetInput): Promise<number> {
  const { owner, ids, conversation, from, to } = input;
  if (!outputs.exist || ids?.every((id) => !id.startsWith(HANDLE_PREFIX))) return 0;
  const matching = await outputs.thread.run("select", { handles: ids, conversation, from, to });
  const owned = await ownedBy(speakers, owner, [...new Set(matching.map((output) => output.conversation))]);
  const handles = matching.filter((output) => owned.has(output.conversation)).map(({ handle }) => handle);
  return input.dry_run ? handles.length : outputs.thread.run("remove", handles);
}
