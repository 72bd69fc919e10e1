import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, test } from "vitest";
import { filesUnder } from "../support/scratch.ts";
import {
  ANN,
  chatgpt,
  chats,
  claude,
  entry,
  type Files,
  fileOf,
  folderOf,
  iso,
  read,
  SAMPLES,
  T0,
  zipBytes,
  zipOf,
} from "./support.ts";

const readFiles = (files: Files) => read(folderOf(files));
const minutesOf = ({ at }: { at: number }) => (at - T0) / 60_000;

describe("ChatGPT", () => {
  test("only what was said on the current branch is kept, and the rest is named", async () => {
    const voice = [{ content_type: "audio_transcription", text: "And in winter?" }, { asset_pointer: "file://1" }];
    const { records, skipped } = await readFiles(
      chats(
        chatgpt(
          "c",
          [
            ["sys", "system", ""],
            ["about", "user", "", { content: { content_type: "user_editable_context", user_profile: "A nurse" } }],
            ["q", "user", "Do bees sleep?"],
            ["old", "assistant", "No."],
            ["think", "assistant", "", { parent: "q", content: { content_type: "thoughts", thoughts: [] } }],
            ["call", "assistant", "search(bees)", { recipient: "web" }],
            ["result", "tool", "Bees rest."],
            ["a", "assistant", "Yes."],
            ["spoken", "user", "", { create_time: null, content: { content_type: "multimodal_text", parts: voice } }],
            ["odd", "assistant", "?", { author: null }],
          ],
          { title: "Sleep" },
        ),
        chatgpt("private", [["q", "user", "Between us."]], { is_do_not_remember: true }),
        7,
      ),
    );
    expect(records).toMatchObject([
      { owner: "me", conversation: "chatgpt:c", key: "import:q", role: "user", text: "Do bees sleep?" },
      { role: "assistant", text: "Yes." },
      { role: "user", text: "And in winter?" },
    ]);
    expect(records.map(minutesOf)).toEqual([2, 7, 7]);
    expect(skipped).toEqual([
      "c: It is the title or summary that the product gave a conversation",
      "c/old: It was edited or regenerated, and the conversation went on without it",
      "c/sys: It is a system message or a custom instruction",
      "c/about: It is a system message or a custom instruction",
      "c/think: It is the model's reasoning",
      "c/call: It is a tool call or its result",
      "c/result: It is a tool call or its result",
      "c/spoken: It is an attached file or picture",
      'c/odd: Its "author" is missing or malformed',
      "private: ChatGPT was told not to remember this conversation",
      "item 3: It is not a record of this format",
    ]);
  });

  test("citation marks go, and the names and links among them stay", async () => {
    const text =
      'See \ue200entity\ue202["city","Tromsø","Norway"]\ue201 and \ue200url\ue202this\ue202https://example.com\ue201.\ue200cite\ue202turn0search1\ue201【4:0†source】 【注意】';
    expect((await readFiles(chats(chatgpt("c", [["a", "assistant", text]])))).texts).toEqual([
      "See Tromsø and [this](https://example.com). 【注意】",
    ]);
  });

  test("split files are read in order, and with no current node the latest leaf counts", async () => {
    const forked = chatgpt(
      "d",
      [
        ["q", "user", "Two"],
        ["x", "assistant", "Old"],
        ["y", "assistant", "New", { parent: "q" }],
      ],
      { current_node: null },
    );
    const files = {
      "conversations-001.json": JSON.stringify([forked]),
      "conversations-000.json": JSON.stringify([chatgpt("c", [["q", "user", "One"]])]),
      "shared_conversations.json": "[{}]",
    };
    expect((await readFiles(files)).texts).toEqual(["One", "Two", "New"]);
  });

  test("what a chat copied from the one that it branched off is filed under that one", async () => {
    const fork = { metadata: { branching_from_conversation_id: "trunk" } };
    const twig = chatgpt("twig", [
      ["q", "user", "Q"],
      ["a", "assistant", "A", fork],
      ["r", "user", "R"],
    ]);
    expect((await readFiles(chats(twig))).records).toMatchObject(
      ["trunk", "trunk", "twig"].map((id) => ({ conversation: `chatgpt:${id}` })),
    );
  });
});

describe("Claude", () => {
  test("text blocks of the latest branch are kept, without reasoning, tools or attachments", async () => {
    const blocks = [
      { type: "thinking", thinking: "Hm" },
      { type: "text", text: "One." },
      { type: "tool_use" },
      { type: "text", text: "Two." },
    ];
    const root = { parent_message_uuid: "00000000-0000-4000-8000-000000000000" };
    const { records, skipped } = await readFiles(
      chats({
        name: "A summary",
        ...claude("c", [
          ["typo", "human", "Sumarise", root],
          ["q", "human", "Summarise", { ...root, attachments: [{ extracted_content: "I live on Mars." }] }],
          ["a", "assistant", "Hm One. Two.", { parent_message_uuid: "q", content: blocks }],
          [
            "b",
            "assistant",
            "```\nThis block is not supported on your current device yet.\n```\n\nThree.",
            { content: [] },
          ],
        ]),
      }),
    );
    expect(records).toMatchObject([
      { owner: "me", conversation: "claude:c", role: "user", text: "Summarise", at: T0 + 60_000 },
      { role: "assistant", text: "One.\n\nTwo." },
      { text: "Three." },
    ]);
    expect(skipped).toEqual([
      "c: It is the title or summary that the product gave a conversation",
      "c/typo: It was edited or regenerated, and the conversation went on without it",
      "c/q: It is an attached file or picture",
      "c/a: It is the model's reasoning",
      "c/a: It is a tool call or its result",
    ]);
  });

  test("a team's members are kept apart, also in a batch that holds only one of them", async () => {
    const [ann, bo] = ["ann", "bo"].map((name) => claude(name, [["q", "human", name]], name));
    const ownersIn = async (files: Files) => (await readFiles(files)).records.map(({ owner }) => owner);
    expect(await ownersIn(chats(ann, bo))).toEqual(["claude:ann", "claude:bo"]);
    expect(await ownersIn({ ...chats(bo), "users.json": '[{"uuid":"ann"},{"uuid":"bo"}]' })).toEqual(["claude:bo"]);
  });

  test("its memory of the user becomes notes", async () => {
    const memory = { conversations_memory: "**Work**\n\nA nurse.\n\n- Rows.", project_memories: { p1: "Secret" } };
    const { texts, skipped } = await readFiles({ ...SAMPLES.claude, "memories.json": JSON.stringify([memory]) });
    expect([texts.slice(2), skipped]).toEqual([
      ["Work: A nurse.", "Work: Rows."],
      ["p1: It belongs to a Claude project"],
    ]);
  });
});

test("EverOS: scopes are apart, and a fact shares its episode's sources and fate", async () => {
  const torn = `${entry("fs_1", {}, { Foresight: "Torn" }).slice(0, -12)}\n${entry("fs_2", { timestamp: "" }, { Foresight: "Undated" })}`;
  const { records, skipped } = await readFiles({
    ...SAMPLES.everos,
    "shop/default_project/agents/helper/skills/skill_blank/SKILL.md": "",
    [`${ANN}/.foresights/foresight-2026-06-01.md`]: torn,
  });
  const sources = ["ann", "helper"].map((sender) => ({ conversation: "everos:s1", message: `from/${sender}/ep_1` }));
  expect(records).toMatchObject([
    { owner: "everos:default/default/user/ann", text: "蜜蜂\n\nAnn keeps bees.", at: T0, sources, state: "replaced" },
    { kind: "episode", text: "Bees\n\nAnn has hives.\n\n### Later\nShe sold one.", sources: [], state: undefined },
    { kind: "note", text: "Ann has a hive.", sources, state: "replaced" },
    { text: "Home: Lives in Tromsø.", at: T0 },
    { text: "Careful" },
    { owner: "everos:shop/default/user/ann", text: "Ann sells honey." },
  ]);
  expect(skipped).toEqual([
    "fs_1: The entry has no closing mark",
    'fs_2: Its "timestamp" is missing or malformed',
    ": It has no text",
  ]);
});

test("EverOS: a user gets the messages behind their episodes and those not yet flushed, with each speaker", async () => {
  const SYSTEM = ".index/sqlite/system.db";
  const fields = { session_id: "s1", parent_id: "mc_1", sender_ids: "[ann]" };
  const files = {
    [`${ANN}/episodes/episode-2026-06-01.md`]: entry("ep_1", fields, { Content: "Bees." }),
    [SYSTEM]: "",
  };
  expect(await readFiles(files)).toMatchObject({
    texts: ["Bees."],
    skipped: [expect.stringContaining("cannot be read")],
  });

  const folder = folderOf(files);
  const database = new DatabaseSync(join(folder, SYSTEM));
  const scope = "app_id DEFAULT 'default', project_id DEFAULT 'default', session_id DEFAULT 's1'";
  database.exec(`
    CREATE TABLE memcell (memcell_id, payload_json, ${scope});
    CREATE TABLE unprocessed_buffer (message_id, role, sender_id, text, timestamp, sender_name, tool_calls_json, ${scope});
    INSERT INTO unprocessed_buffer (message_id, role, sender_id, text, timestamp)
      VALUES ('m', 'user', 'cy', 'I row.', '2026-06-01 09:05:00.000000')`);
  const said = (sender_id: string, content: string) => ({ id: "m", role: "user", sender_id, content, timestamp: T0 });
  const cells = {
    mc_1: [said("ann", "I keep bees."), { kind: "tool_result" }, said("bo", "I am vegan.")],
    mc_deleted: [said("ann", "Forget this.")],
  };
  for (const [id, items] of Object.entries(cells))
    database.prepare("INSERT INTO memcell (memcell_id, payload_json) VALUES (?, ?)").run(id, JSON.stringify({ items }));
  database.close();

  const { records, skipped } = await read(folder);
  const [ann, cy] = ["ann", "cy"].map((user) => `everos:default/default/user/${user}`);
  const covered = ["from/ann/ep_1", ...records.slice(1, 3).map(({ key }) => key)];
  expect(records).toMatchObject([
    { kind: "episode", sources: covered.map((message) => ({ conversation: "everos:s1", message })) },
    { owner: ann, conversation: "everos:s1", text: "I keep bees.", name: undefined, at: T0 },
    { owner: ann, text: "I am vegan.", name: "bo" },
    { owner: cy, text: "I row.", at: T0 + 5 * 60_000 },
  ]);
  expect(skipped).toEqual(["mc_1/2: It is a tool call or its result", "mc_deleted/1: It belongs to no user's episode"]);
});

test("TencentDB: all four layers are read, and its database says which memories still stand", async () => {
  const folder = folderOf({
    ...SAMPLES.tencentdb,
    "conversations/2026-06-02.jsonl": Buffer.from('{"role":"user","content":"\xe8\xaf\n{"role":"user"}\n', "latin1"),
    "scene_blocks/old.md": "[DELETED]",
    "persona.md": "# Persona\n- Rows daily.\n\n---\n## 🗺️ Scene Navigation (Scene Index)\n### Path: x.md\nSummary: x",
  });
  const database = new DatabaseSync(join(folder, "vectors.db"));
  database.exec("CREATE TABLE l1_records (record_id TEXT); INSERT INTO l1_records VALUES ('m_1')");
  database.close();
  const before = filesUnder(folder);
  const { records, skipped } = await read(folder);
  expect(records).toMatchObject([
    { owner: "tencentdb", conversation: "tencentdb:k", key: "import:msg_1", role: "user" },
    { role: "assistant", text: "好的。" },
    { owner: "tencentdb:bo", text: "I row." },
    { type: "rule", sources: [{ conversation: "tencentdb:k", message: "import:msg_1" }], state: undefined },
    { text: "The user moved house.", state: "replaced" },
    { kind: "episode", text: "搬家\n\nMoving: to Bergen\n\n## Story\nThe van came late." },
    { kind: "note", text: "Persona: Rows daily." },
  ]);
  expect(records.slice(0, -1).map(minutesOf)).toEqual([0, 1, 0, 2, 3, 4]);
  expect(skipped).toEqual([
    "line 1: The line is not JSON in UTF-8",
    'line 2: Its "content" is missing or malformed',
    ": TencentDB has deleted it",
  ]);
  expect(filesUnder(folder)).toEqual(before);
});

describe("files as people save them", () => {
  const edited = (files: Files, edit: (text: string, name: string) => string): Files =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, edit(String(text), name)]));
  const wrapped = (files: Files): Files =>
    Object.fromEntries(
      Object.entries(files).flatMap(([name, text]) => [
        [`Mes données/export/${name}`, text],
        [`__MACOSX/Mes données/${name}`, "litter"],
        [`Mes données/export/${name.replace(/[^/]*$/, "._$&")}`, "litter"],
      ]),
    );
  const spaced = (text: string, name: string) =>
    name.endsWith(".json") ? `\n${JSON.stringify(JSON.parse(text), null, "\t")}\n\n` : `\n${text}\n \n`;
  const escaped = (text: string, name: string) =>
    name.includes(".json")
      ? text.replace(/[^\0-~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`)
      : text;

  test.each(Object.entries(SAMPLES))("%s gives the same however it is packed or written", async (_, files) => {
    const clean = await readFiles(files);
    expect(clean.records.length).toBeGreaterThan(1);
    const paths = [
      await zipOf(files),
      await zipOf(wrapped(files)),
      fileOf(await zipBytes(files, false), "download"),
      folderOf(wrapped(files)),
      folderOf(edited(files, (text, name) => `\ufeff${spaced(text, name).replaceAll("\n", "\r\n")}`)),
      folderOf(edited(files, (text) => `\ufeff${text.trimEnd()}`)),
      folderOf(edited(files, escaped)),
    ];
    for (const path of paths) expect(await read(path)).toEqual(clean);
  });

  test("a file of conversations may have any name", async () => {
    expect((await read(fileOf(SAMPLES.chatgpt["conversations.json"]!, "conversations (1).json"))).texts).toHaveLength(
      2,
    );
  });

  const saidAt = (created_at: unknown) => readFiles(chats(claude("c", [["q", "human", "Hi", { created_at }]])));

  test("a time may be spelled in any way that has one meaning", async () => {
    const spellings = [
      T0 + 60_000,
      T0 / 1000 + 60,
      `${T0 / 1000 + 60}.0`,
      ` ${iso(1)} `,
      "2026-06-01T09:01:00.000000Z",
    ];
    spellings.push("2026-06-01 17:01:00+08:00", "2026/06/01 09:01 UTC", "Mon, 01 Jun 2026 09:01:00 GMT");
    for (const spelling of spellings)
      expect((await saidAt(spelling)).records.map(minutesOf), `${spelling}`).toEqual([1]);
    for (const unclear of ["01/06/2026", "soon", 1e30])
      expect((await saidAt(unclear)).skipped).toEqual(['c/q: Its "created_at" is missing or malformed']);
  });

  test("what cannot be imported is refused with its cause", async () => {
    const json = String(SAMPLES.chatgpt["conversations.json"]);
    const stored = await zipBytes(SAMPLES.chatgpt, false);
    const refusals: [string, string][] = [
      [fileOf(Buffer.from(`\ufeff${json}`, "utf16le")), "is not UTF-8"],
      [fileOf(json.slice(0, 90)), "ends too soon"],
      [fileOf("<html>"), "is not valid JSON"],
      [fileOf("7"), "is not a JSON list"],
      [fileOf("{}"), "holds no conversation"],
      [fileOf("[]"), "holds no conversation"],
      [fileOf(stored.subarray(0, -30), "export.zip"), "is a damaged zip"],
      [fileOf(Buffer.from(stored.toString("latin1").replace("Ingrid", "Ingrad"), "latin1"), "export.zip"), "checksum"],
      [await zipOf({ "inner.zip": stored }), "inner.zip: unpack it"],
      [folderOf({ "ann/conversations.json": json, "bo/conversations.json": json }), "holds several exports"],
    ];
    for (const [path, cause] of refusals)
      await expect(read(path)).rejects.toMatchObject({
        code: "invalid_input",
        message: expect.stringContaining(cause),
      });
  });
});
