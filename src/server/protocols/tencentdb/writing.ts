import { randomUUID } from "node:crypto";
import type { z } from "zod";
import { KeryxError } from "../../../base/errors.ts";
import { digest } from "../../../base/hash.ts";
import { conversationOf, tencentdbOwner } from "../../../memory/namespaces.ts";
import type { NewMessage } from "../../../memory/schemas.ts";
import type { Services } from "../../services.ts";
import { replayedIn } from "../replay.ts";
import { awaitVectors } from "../search.ts";
import type { Sessions } from "../sessions.ts";
import { type captureInput, type seedInput, spokenMessage } from "./schemas.ts";

/** What an agent put into a user's message from its memory. Stored again, it would pass for the user's words. */
function withoutRecall(text: string): string {
  const inside = new Set<string>();
  const pieces = text.split(/(<\/?(?:relevant-memories|user-persona|memory-context)>)/);
  const kept = pieces.filter((piece, index) => {
    if (index % 2 === 0) return inside.size === 0;
    if (piece.startsWith("</")) inside.delete(piece.slice(2));
    else inside.add(piece.slice(1));
    return false;
  });
  return inside.size > 0 ? text : kept.join("").trim();
}

/** Stores the turn, and whatever its `messages` hold of earlier turns that is new. Resolves to how many were stored. */
export function capture(
  input: z.output<typeof captureInput>,
  { memory }: Services,
  sessions: Sessions,
): Promise<number> {
  const owner = tencentdbOwner(input.user_id);
  const conversation = conversationOf("tencentdb", input.session_key);
  const given = (input.messages ?? []).flatMap((message) => spokenMessage.safeParse(message).data ?? []);
  const turnStart = given.findLastIndex(({ role }) => role === "user");
  const earlier = given.slice(0, Math.max(0, turnStart));
  const now = Date.now();
  const batch = [
    ...earlier,
    { role: "user", content: input.user_content, timestamp: given[turnStart]?.timestamp } as const,
    { role: "assistant", content: input.assistant_content, timestamp: given.at(-1)?.timestamp } as const,
  ].map(({ role, content, timestamp: at = now }) => {
    const text = role === "user" ? withoutRecall(content) : content.trim();
    return { id: randomUUID(), role, text, at, hash: digest(JSON.stringify([role, text]), 12) };
  });

  return sessions.use([owner, conversation], async ({ all, record }) => {
    const heard = all.flatMap(({ hash }) => hash ?? []);
    const replayed = new Set(earlier.length > 0 ? replayedIn(batch, heard) : []);
    const messages = batch.filter((message) => !replayed.has(message));
    const stored = await memory.addMessages({ owner, conversation, messages });
    await record(messages.map(({ id, role, at, hash }) => ({ key: id, role, sender: role, at, hash })));
    return stored.length;
  });
}

/** Ends the episodes of these sessions, and resolves once what they hold can be found. */
export async function endSessions(owner: string, keys: Iterable<string>, services: Services): Promise<void> {
  const { memory, consolidator, vectors } = services;
  for (const key of keys) consolidator.endConversation(owner, conversationOf("tencentdb", key));
  await consolidator.catchUp(owner);
  await memory.people.use(owner, (person) => awaitVectors(person, vectors));
}

/** Stores old conversations as history, so seeding them again adds nothing. */
export async function seed(input: z.output<typeof seedInput>, services: Services): Promise<object> {
  const began = performance.now();
  const owner = tencentdbOwner(input.user_id);
  const rounds = input.data.flatMap(({ conversations }) => conversations);
  const all = rounds.flat();
  const lacks = (role: string): boolean => rounds.some((round) => round.every((message) => message.role !== role));
  if (input.strict_round_role && (lacks("user") || lacks("assistant")))
    throw new KeryxError("invalid_input", "With strict_round_role, each round needs a user and an assistant message.");
  if (new Set(all.map(({ timestamp }) => timestamp === undefined)).size > 1)
    throw new KeryxError("invalid_input", "Give a timestamp to every message, or to none.");

  const histories = new Map<string, NewMessage[]>();
  for (const [index, { sessionKey = input.session_key, conversations }] of input.data.entries()) {
    if (sessionKey === undefined) throw new KeryxError("invalid_input", `data.${index}.sessionKey: is missing`);
    const messages = histories.get(sessionKey) ?? [];
    for (const { role, content: text, timestamp: at } of conversations.flat())
      if (role === "user" || role === "assistant") messages.push({ id: randomUUID(), role, text, at });
    histories.set(sessionKey, messages);
  }
  let recorded = 0;
  for (const [key, messages] of histories) {
    const conversation = conversationOf("tencentdb", key);
    recorded += (await services.memory.addHistory({ owner, conversation, messages })).length;
  }
  await endSessions(owner, histories.keys(), services);
  return {
    sessions_processed: input.data.length,
    rounds_processed: rounds.length,
    messages_processed: all.length,
    l0_recorded: recorded,
    duration_ms: Math.round(performance.now() - began),
    output_dir: "",
  };
}
