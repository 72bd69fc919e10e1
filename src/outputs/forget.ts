import type { Memory } from "../memory/memory.ts";
import type { ForgetInput } from "../memory/schemas.ts";
import { DEFAULT_OWNER } from "../store/records.ts";
import type { Outputs } from "./outputs.ts";
import { HANDLE_PREFIX } from "./shelf.ts";

/** Those of `conversations` in which one of an owner's accounts has spoken. */
function heldBy(memory: Memory, owner: string, conversations: string[]): Promise<string[]> {
  return memory.people.use(owner, (person) =>
    conversations.filter((conversation) =>
      // As in memory, a linked account takes only what is its own.
      person.messagesOf(conversation).some((message) => person.owners[0] === owner || message.owner === owner),
    ),
  );
}

/** A conversation that is in nobody's memory, such as that of `keryx run`, is the default owner's. */
async function ownedBy(memory: Memory, owner: string, conversations: string[]): Promise<Set<string>> {
  const owned = await heldBy(memory, owner, conversations);
  if (owner !== DEFAULT_OWNER) return new Set(owned);
  let unclaimed = conversations.filter((conversation) => !owned.includes(conversation));
  for (const other of await memory.owners()) {
    if (unclaimed.length === 0) break;
    const claimed = await heldBy(memory, other, unclaimed);
    unclaimed = unclaimed.filter((conversation) => !claimed.includes(conversation));
  }
  return new Set([...owned, ...unclaimed]);
}

/**
 * Erases the outputs that a request to forget covers, and resolves to their number. It must come before the memory
 * is erased, since that tells whose each conversation is.
 */
export async function forgetOutputs(outputs: Outputs, memory: Memory, input: ForgetInput): Promise<number> {
  const { owner, ids, conversation, from, to } = input;
  if (!outputs.exist || ids?.every((id) => !id.startsWith(HANDLE_PREFIX))) return 0;
  const matching = await outputs.thread.run("select", { handles: ids, conversation, from, to });
  const owned = await ownedBy(memory, owner, [...new Set(matching.map((output) => output.conversation))]);
  const handles = matching.filter((output) => owned.has(output.conversation)).map(({ handle }) => handle);
  return input.dry_run ? handles.length : outputs.thread.run("remove", handles);
}
