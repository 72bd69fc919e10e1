import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { withSource } from "../../src/hosts/imports.ts";
import { findingsOf } from "../../src/importers/import.ts";
import type { ForeignRecord } from "../../src/memory/foreign.ts";
import { scratchFolder } from "../support/scratch.ts";

export type Files = Record<string, string | Buffer>;

export const T0 = Date.UTC(2026, 5, 1, 9);
export const iso = (minutes: number) => new Date(T0 + minutes * 60_000).toISOString();

export function folderOf(files: Files, folder = scratchFolder()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileOf = (content: string | Buffer, name = "conversations.json") =>
  join(folderOf({ [name]: content }), name);

export function zipBytes(files: Files, compress = true) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name, { compress });
  zip.end();
  return buffer(zip.outputStream);
}

export const zipOf = async (files: Files) => fileOf(await zipBytes(files), "export.zip");

/** All that an import of `path` would send and skip. */
export const read = (path: string) =>
  withSource(path, "me", async ({ parts }) => {
    const found = {
      records: [] as (ForeignRecord & { owner: string })[],
      skipped: [] as string[],
      faults: [] as string[],
    };
    for (const part of parts) {
      for await (const finding of findingsOf(part)) {
        if ("fault" in finding) found.faults.push(finding.fault);
        else if ("reason" in finding) found.skipped.push(`${finding.place}: ${finding.reason}`);
        else found.records.push(...finding.records.map((record) => ({ ...record, owner: finding.owner })));
      }
    }
    return { ...found, texts: found.records.map(({ text }) => text) };
  });

/** A ChatGPT message: its id, role and text, and any fields to set. It follows the one before, unless it names a `parent`. */
export type Turn = [id: string, role: string, text: string, fields?: Record<string, unknown>];

export function chatgpt(id: string, turns: Turn[], fields: object = {}) {
  const nodes = turns.map(([key, role, text, { parent, ...rest } = {}], index) => {
    const content = { content_type: "text", parts: [text] };
    const message = {
      id: key,
      author: { role },
      create_time: T0 / 1000 + index * 60,
      content,
      recipient: "all",
      ...rest,
    };
    return [key, { id: key, parent: parent ?? turns[index - 1]?.[0] ?? "root", message }];
  });
  const mapping = Object.fromEntries([["root", { id: "root", parent: null, message: null }], ...nodes]);
  return { conversation_id: id, create_time: T0 / 1000, mapping, current_node: turns.at(-1)?.[0], ...fields };
}

export const claude = (uuid: string, turns: Turn[], account = "account-1") => ({
  uuid,
  created_at: iso(0),
  account: { uuid: account },
  chat_messages: turns.map(([uuid, sender, text, fields], index) => ({
    ...{ uuid, sender, text, content: [{ type: "text", text }], created_at: iso(index), attachments: [], files: [] },
    ...fields,
  })),
});

export const chats = (...conversations: unknown[]): Files => ({ "conversations.json": JSON.stringify(conversations) });

export const jsonLines = (...lines: object[]) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

export function entry(id: string, fields: Record<string, string>, sections: Record<string, string>) {
  const lines = Object.entries({ timestamp: iso(0), ...fields }).map(([name, value]) => `**${name}**: ${value}\n`);
  const blocks = Object.entries(sections).map(([name, text]) => `\n### ${name}\n${text}\n`);
  return `<!-- entry:${id} -->\n## ${id}\n\n${lines.join("")}${blocks.join("")}<!-- /entry:${id} -->\n`;
}

export const ANN = "default_app/default_project/users/ann";
export const SAMPLES = {
  chatgpt: chats(
    chatgpt("bees", [
      ["q", "user", "My sister Ingrid keeps bees in Tromsø.\n她养蜜蜂 🐝"],
      ["a", "assistant", "Они зимуют в улье."],
    ]),
  ),
  claude: {
    ...chats(
      claude("boat", [
        ["q", "human", "قاربي اسمه Skarven."],
        ["a", "assistant", "A fine name."],
      ]),
    ),
    "users.json": '[{"uuid":"account-1"}]',
  },
  everos: {
    [`${ANN}/episodes/episode-2026-06-01.md`]: `---\nuser_id: ann\ndeprecated_entries:\n  ep_1: ep_2\n---\n${[
      entry("ep_1", { session_id: "s1", sender_ids: "[ann, helper]" }, { Subject: "蜜蜂", Content: "Ann keeps bees." }),
      entry(
        "ep_2",
        {},
        { Subject: "Bees", Summary: "Ann has…", Content: "Ann has hives.\n\n### Later\nShe sold one." },
      ),
    ].join("")}`,
    [`${ANN}/.atomic_facts/atomic_fact-2026-06-01.md`]: entry(
      "af_1",
      { parent_id: "ep_1" },
      { Fact: "Ann has a hive." },
    ),
    [`${ANN}/user.md`]: `---\nsummary: Lives in Tromsø.\nexplicit_info:\n- category: Home\n  description: Lives in Tromsø.\nimplicit_traits:\n- trait: Careful\n  description: null\nprofile_timestamp_ms: ${T0}\n---\nLives in Tromsø.\n`,
    "shop/default_project/users/ann/episodes/episode-2026-06-01.md": entry("ep_1", {}, { Content: "Ann sells honey." }),
  },
  tencentdb: {
    "conversations/2026-06-01.jsonl": jsonLines(
      { sessionKey: "k", sessionId: "", id: "msg_1", role: "user", content: "请用中文回答。", timestamp: T0 },
      { sessionKey: "k", id: "msg_2", role: "assistant", content: "好的。", recordedAt: iso(1) },
      { sessionKey: "k", userId: "bo", id: "msg_3", role: "user", content: "I row.", timestamp: T0 },
    ),
    "records/2026-06-01.jsonl": jsonLines(
      {
        id: "m_1",
        type: "instruction",
        content: "Answer in Chinese.",
        source_message_ids: ["msg_1"],
        sessionKey: "k",
        updatedAt: iso(2),
      },
      { id: "m_2", type: "episodic", content: "The user moved house.", sessionKey: "k", createdAt: iso(3) },
    ),
    "scene_blocks/搬家.md": `-----META-START-----\ncreated: ${iso(0)}\nupdated: ${iso(4)}\nsummary: Moving: to Bergen\nheat: 2\n-----META-END-----\n\n## Story\nThe van came late.\n`,
  },
} satisfies Record<string, Files>;
