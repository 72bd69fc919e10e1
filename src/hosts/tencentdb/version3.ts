// The routes that the 2.x Hermes plugin calls. Each answer comes in an envelope, whose code is 0 on success.
import { randomUUID } from "node:crypto";
import type { z } from "zod";
import { digest } from "../../base/hash.ts";
import { parseInput } from "../../base/input.ts";
import type { Engine } from "../../engine/engine.ts";
import { formatLine } from "../../recall/block/line.ts";
import type { Hit } from "../../recall/types.ts";
import { bodyOf, type ProtocolApp } from "../protocol/front.ts";
import { conversationOf } from "../protocol/names.ts";
import { ownWords } from "../protocol/own-words.ts";
import { tenantOwner } from "./names.ts";
import { findMemories, findMessages, PERSONA_WAIT_MS, typeOf } from "./reading.ts";
import { atomicSearchInput, conversationAddInput, conversationSearchInput, tenantInput } from "./schemas.ts";

/** The plugin shows only `content`, so that says when, by whom, and whether it still holds. */
const itemOf = ({ record, state, score }: Hit, query: string): object => ({
  id: record.id,
  content: formatLine(record, query, undefined, state).replace(/^- /, ""),
  created_at: new Date(record.at).toISOString(),
  score,
  ...(record.kind === "message" && { role: record.role }),
  type: typeOf(record),
});

export function addVersion3(app: ProtocolApp, engine: Engine): void {
  function post<Input extends z.ZodType<z.output<typeof tenantInput>>>(
    path: string,
    schema: Input,
    answer: (owner: string, input: z.output<Input>) => Promise<object> | object,
  ): void {
    app.post(`/v3/${path}`, async (call) => {
      const input = parseInput(schema, await bodyOf(call));
      const data = await answer(tenantOwner(input.user_id, input.team_id, input.agent_id), input);
      return call.json({ code: 0, message: "ok", request_id: randomUUID(), data });
    });
  }

  post("conversation/add", conversationAddInput, async (owner, { session_id: session, messages: given }) => {
    const messages = given.flatMap(({ role, content, timestamp: at }) => {
      if (role !== "user" && role !== "assistant") return [];
      const text = ownWords(role, content);
      // A message that is sent again with its time is stored once.
      return { id: at === undefined ? randomUUID() : `${at}-${digest(role + text, 8)}`, role, text, at } as const;
    });
    await engine.capture({ owner, conversation: conversationOf("tencentdb", session || "default"), messages });
    return { accepted_ids: messages.map(({ id }) => id), total_count: messages.length };
  });
  post("conversation/search", conversationSearchInput, async (owner, input) => {
    const items = (await findMessages(engine, owner, input, input.session_id)).map((hit) => itemOf(hit, input.query));
    // Releases of the plugin differ in which of the two they read.
    return { messages: items, items };
  });
  post("atomic/search", atomicSearchInput, async (owner, input) => ({
    items: (await findMemories(engine, owner, input)).map((hit) => itemOf(hit, input.query)),
  }));
  post("core/read", tenantInput, async (owner) => ({
    content: (await engine.opening({ owner }, { waitMs: PERSONA_WAIT_MS })).text,
  }));
  // Keryx has no scene files. The plugin would add the name of each to every turn.
  post("scenario/ls", tenantInput, () => ({ entries: [], total: 0 }));
  post("scenario/read", tenantInput, () => ({ content: "" }));
}
