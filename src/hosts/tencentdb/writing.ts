import { randomUUID } from "node:crypto";
import type { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { digest } from "../../base/hash.ts";
import type { Engine } from "../../engine/engine.ts";
import type { NewMessage } from "../../memory/schemas.ts";
import { conversationOf } from "../protocol/names.ts";
import { ownWords } from "../protocol/own-words.ts";
import { awaitVectors } from "../protocol/search.ts";
import type { ClientSessions, Entry } from "../protocol/sessions.ts";
import { replayedIn } from "../protocol/sessions.ts";
import { tencentdbOwner } from "./names.ts";
import { type captureInput, type seedInput, spokenMessage } from "./schemas.ts";

/** A turn has no id. One that repeats the last, reply and all, within this time is that turn sent again. */
const RETRY_MS = 60_000;

type Spoken = z.output<typeof spokenMessage>;
type Utterance = NewMessage & { role: Spoken["role"]; at: number; hash: string };

function utteranceOf({ role, content, timestamp: at = Date.now() }: Spoken): Utterance[] {
  const text = ownWords(role, content);
  return text ? [{ id: randomUUID(), role, text, at, hash: digest(JSON.stringify([role, text]), 12) }] : [];
}

const isRetry = (turn: Utterance[], heard: Entry[]): boolean =>
  turn.every(({ hash, at }, index) => {
    const last = heard.at(index - turn.length);
    return last?.hash === hash && Math.abs(at - last.at) < RETRY_MS;
  });

/** Stores the turn, and whatever its `messages` hold of earlier turns that is new. Resolves to how many were stored. */
export function capture(
  input: z.output<typeof captureInput>,
  engine: Engine,
  sessions: ClientSessions,
): Promise<number> {
  const place = { owner: tencentdbOwner(input.user_id), conversation: conversationOf("tencentdb", input.session_key) };
  const given = (input.messages ?? []).flatMap((message) => spokenMessage.safeParse(message).data ?? []);
  const turnStart = given.findLastIndex(({ role }) => role === "user");
  // A capture has only a turn's last reply, so what the assistant said between its tool calls is no news later.
  const earlier = given
    .slice(0, Math.max(0, turnStart))
    .filter(({ role }, index) => role === "user" || given[index + 1]?.role === "user")
    .flatMap(utteranceOf);
  const turn = [
    ...utteranceOf({ role: "user", content: input.user_content, timestamp: given[turnStart]?.timestamp }),
    ...utteranceOf({ role: "assistant", content: input.assistant_content, timestamp: given.at(-1)?.timestamp }),
  ];

  return sessions.use([place.owner, place.conversation], async ({ all, record }) => {
    if (earlier.length === 0 && isRetry(turn, all)) return 0;
    const heard = all.flatMap(({ hash }) => hash ?? []);
    const replayed = earlier.length > 0 ? replayedIn([...earlier, ...turn], heard) : [];
    const isNew = (message: Utterance): boolean => !replayed.includes(message);
    const [missed, news] = [earlier.filter(isNew), turn.filter(isNew)];
    // As history, since an import may have brought them.
    const history = missed.map((message) => ({
      ...message,
      repeats: replayed.filter(({ hash }) => hash === message.hash).length,
    }));
    const caughtUp = history.length > 0 ? await engine.captureHistory({ ...place, messages: history }) : 0;
    const stored = caughtUp + (await engine.capture({ ...place, messages: news }));
    await record([...missed, ...news].map(({ id, role, at, hash }) => ({ key: id, role, sender: role, at, hash })));
    return stored;
  });
}

/** Ends the episodes of these sessions, and resolves once what they hold can be found. */
export async function endSessions(owner: string, keys: Iterable<string>, engine: Engine): Promise<void> {
  for (const key of keys) await engine.end({ owner, conversation: conversationOf("tencentdb", key) });
  await engine.writing(owner, ({ consolidator }) => consolidator.catchUp(owner));
  await engine.read(owner, awaitVectors);
}

/** Stores old conversations as history, so seeding them again adds nothing. */
export async function seed(input: z.output<typeof seedInput>, engine: Engine): Promise<object> {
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
    for (const { role, content, timestamp: at } of conversations.flat())
      if (role === "user" || role === "assistant")
        messages.push({ id: randomUUID(), role, text: ownWords(role, content), at });
    histories.set(sessionKey, messages);
  }
  let recorded = 0;
  for (const [key, messages] of histories) {
    const conversation = conversationOf("tencentdb", key);
    recorded += await engine.captureHistory({ owner, conversation, messages });
  }
  await endSessions(owner, histories.keys(), engine);
  return {
    sessions_processed: input.data.length,
    rounds_processed: rounds.length,
    messages_processed: all.length,
    l0_recorded: recorded,
    duration_ms: Math.round(performance.now() - began),
    output_dir: "",
  };
}
