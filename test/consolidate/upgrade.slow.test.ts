import { expect, test } from "vitest";
import { contentHash, type Message, messageId, type Note, noteId } from "../../src/store/records.ts";
import { scratchHome, settle } from "../support/server.ts";
import { startMemory } from "./support.ts";

const at = Date.parse("2026-01-05");

function messageOf(text: string): Message {
  const names = { owner: "me", conversation: text, key: "1" };
  return {
    kind: "message",
    id: messageId("me", { conversation: text, message: "1" }),
    ...names,
    role: "user",
    text,
    at,
  };
}

/** As version 0.1.0 drew it, often from a clause. */
const noteOf = (message: Message, text: string): Note => ({
  ...{ kind: "note", type: "rule", id: noteId("me", message.id, text), owner: "me", text, at, origin: "extract" },
  sources: [{ conversation: message.conversation, message: message.key }],
});

test("memory of 0.1.0 is read afresh, and what a person closed or forgot there stays so", async () => {
  const [missed, wrong, closed, forgotten] = [
    "My son is allergic to sesame.",
    "Always read the label.",
    "Never use emojis, and always answer in German.",
    "I am allergic to shellfish, so I'll skip that one.",
  ].map(messageOf) as [Message, Message, Message, Message];
  const gone = noteOf(forgotten, "I am allergic to shellfish");
  const notes = [noteOf(wrong, wrong.text), { ...noteOf(closed, "Never use emojis"), state: "closed" as const }];
  const { client, flushed } = await startMemory(scratchHome(""));
  await settle(client);
  const marks = [{ id: gone.id, hash: contentHash(gone) }];
  await client.call("/v1/import", {
    parcel: { owner: "me", records: [missed, wrong, closed, forgotten, ...notes], marks },
  });
  expect((await flushed("note")).map(({ text, state }) => [text, state]).sort()).toEqual([
    [missed.text, undefined],
    ["Never use emojis", "closed"],
  ]);
});
