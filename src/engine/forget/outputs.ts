// Tool outputs stay on the machine that made them, so each server erases its own.
import type { ForgetInput } from "../../memory/schemas.ts";
import type { Outputs } from "../../outputs/outputs.ts";
import type { Summary } from "../../outputs/schemas.ts";
import { HANDLE_PREFIX } from "../../outputs/store.ts";
import { DEFAULT_OWNER, type Turn } from "../../store/records.ts";
import type { Keeper } from "./keeper.ts";

/** The handles of the outputs that were stored during these turns. */
export async function outputsOfTurns(outputs: Outputs, turns: Turn[]): Promise<string[]> {
  if (!outputs.exist || turns.length === 0) return [];
  const byConversation = new Map<string, Turn[]>();
  for (const turn of turns)
    byConversation.set(turn.conversation, (byConversation.get(turn.conversation) ?? []).concat(turn));
  const isInTurn = ({ conversation, at }: Summary): boolean =>
    byConversation.get(conversation)?.some(({ from, to }) => Date.parse(at) >= from && Date.parse(at) < to) ?? false;
  return (await outputs.thread.run("select", {})).filter(isInTurn).map(({ handle }) => handle);
}

/** The handles of the owner's outputs that the request names, by handle, conversation or time. */
export async function outputsNamed(outputs: Outputs, keeper: Keeper, input: ForgetInput): Promise<string[]> {
  const { owner, ids, conversation, from, to } = input;
  if (!outputs.exist || ids?.every((id) => !id.startsWith(HANDLE_PREFIX))) return [];
  const matching = await outputs.thread.run("select", { handles: ids, conversation, from, to });
  const owned = await ownedBy(keeper, owner, [...new Set(matching.map((output) => output.conversation))]);
  return matching.filter((output) => owned.has(output.conversation)).map(({ handle }) => handle);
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
