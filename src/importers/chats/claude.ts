import { posix } from "node:path";
import { z } from "zod";
import { nameSchema } from "../../memory/schemas.ts";
import { type Finding, malformed, paragraphs, TOOL_USE, time } from "../format.ts";
import { profileOf, statementsIn } from "../profile.ts";
import { ABANDONED, ATTACHED, branchTo, latestLeaf, said, TITLE } from "./branch.ts";

/** The owner for an account's id, where the export gives one. */
export type OwnerOf = (account: string | undefined) => string;

const accountSchema = z.object({ account: z.object({ uuid: nameSchema }) });

export const accountOf = (conversation: unknown): string | undefined =>
  accountSchema.safeParse(conversation).data?.account.uuid;

const conversationSchema = z.object({
  uuid: nameSchema,
  name: z.unknown().optional(),
  summary: z.unknown().optional(),
  created_at: time,
  current_leaf_message_uuid: z.string().nullish(),
  chat_messages: z.array(z.unknown()),
});

const linksSchema = z.object({ uuid: z.string(), parent_message_uuid: z.string().nullish() });

const messageSchema = z.object({
  uuid: nameSchema,
  sender: z.enum(["human", "user", "assistant"]),
  created_at: time,
  text: z.string().nullish(),
  content: z.array(z.object({ type: z.string(), text: z.string().nullish() })).nullish(),
  attachments: z.array(z.unknown()).nullish(),
  files: z.array(z.unknown()).nullish(),
});

const memorySchema = z.object({
  account_uuid: nameSchema.nullish(),
  conversations_memory: z.string().nullish(),
  memory_files: z
    .array(z.object({ path: z.string(), content: z.string().nullish(), updated_at: time.catch(undefined) }))
    .nullish(),
  project_memories: z.record(z.string(), z.unknown()).nullish(),
});

/** The parent of a first message. */
const ROOT = "00000000-0000-4000-8000-000000000000";
/** What `text` holds in place of a tool call. */
const PLACEHOLDER = /```\nThis block is not supported on your current device yet\.\n```\n*/g;
const SPOKEN = ["text", "voice_note"];

const UNSPOKEN = new Map([
  ["thinking", "It is the model's reasoning"],
  ["tool_use", TOOL_USE],
  ["tool_result", TOOL_USE],
]);

/** The latest branch of a conversation. Older exports name no parents, and there each message follows the one before. */
export function* readClaude(item: unknown, position: string, ownerOf: OwnerOf, fallbackAt: number): Generator<Finding> {
  const { data, error } = conversationSchema.safeParse(item);
  if (!data) return yield malformed(position, error);
  if (data.name || data.summary) yield { place: data.uuid, reason: TITLE };
  const owner = ownerOf(accountOf(item));
  const nodes = data.chat_messages.map((message, index) => {
    const { uuid = `${index + 1}`, parent_message_uuid: parent } = linksSchema.safeParse(message).data ?? {};
    return { index, uuid, parent, parsed: messageSchema.safeParse(message) };
  });
  type Node = (typeof nodes)[number];
  const byId = new Map(nodes.map((node) => [node.uuid, node]));
  const parentOf = ({ parent, index }: Node): Node | undefined =>
    parent === ROOT ? undefined : (byId.get(parent ?? "") ?? nodes[index - 1]);
  const timeOf = ({ parsed }: Node): number | undefined => parsed.data?.created_at;
  const leaf = byId.get(data.current_leaf_message_uuid ?? "") ?? latestLeaf(nodes, parentOf, timeOf);
  const branch = branchTo(leaf, parentOf);
  for (const node of nodes) if (!branch.has(node)) yield { place: `${data.uuid}/${node.uuid}`, reason: ABANDONED };

  let at = data.created_at ?? [...branch].map(timeOf).find(Boolean) ?? fallbackAt;
  for (const { uuid, parsed } of branch) {
    const place = `${data.uuid}/${uuid}`;
    if (!parsed.success) {
      yield malformed(place, parsed.error);
      continue;
    }
    const message = parsed.data;
    at = message.created_at ?? at;
    const blocks = message.content ?? [];
    const reasons = new Set(
      blocks.flatMap(({ type }) => (SPOKEN.includes(type) ? [] : (UNSPOKEN.get(type) ?? "Its content is not text"))),
    );
    if (message.attachments?.length || message.files?.length) reasons.add(ATTACHED);
    // `text` runs the reasoning together with the reply, so it counts only where there are no blocks.
    const text =
      blocks.length > 0
        ? paragraphs(blocks.map(({ type, text }) => (SPOKEN.includes(type) ? text : "")))
        : paragraphs([message.text?.replace(PLACEHOLDER, "")]);
    const role = message.sender === "assistant" ? "assistant" : "user";
    if (text) yield { place, owner, records: [said(`claude:${data.uuid}`, uuid, { role, text, at })] };
    else if (reasons.size === 0) reasons.add("It has no text");
    for (const reason of reasons) yield { place, reason };
  }
}

const FRONT_MATTER = /^---\r?\n[\s\S]*?\n---\r?\n/;
export const IN_PROJECT = "It belongs to a Claude project";

/** A file about a person or a topic leaves its subject to its name. */
function statementsOfFile(path: string, content: string): string[] {
  const { dir, name } = posix.parse(posix.join("/", path));
  const statements = statementsIn(content.replace(FRONT_MATTER, ""));
  return dir === "/" ? statements : statements.map((text) => `${name.replace(/[-_]/g, " ")}: ${text}`);
}

/** One account's memory: a summary, and in newer exports a set of Markdown files. */
export function* readClaudeMemory(
  item: unknown,
  position: string,
  ownerOf: OwnerOf,
  fallbackAt: number,
): Generator<Finding> {
  const { data, error } = memorySchema.safeParse(item);
  if (!data) return yield malformed(position, error);
  const account = data.account_uuid ?? undefined;
  const document = `claude:memory${account ? `/${account}` : ""}`;
  const statements = statementsIn(data.conversations_memory ?? "");
  let latest = 0;
  for (const { path, content, updated_at: at = 0 } of data.memory_files ?? []) {
    if (/^\/?projects\//.test(path)) yield { place: path, reason: IN_PROJECT };
    else statements.push(...statementsOfFile(path, content ?? ""));
    latest = Math.max(latest, at);
  }
  yield profileOf(ownerOf(account), document, statements, latest || fallbackAt);
  for (const project of Object.keys(data.project_memories ?? {})) yield { place: project, reason: IN_PROJECT };
}
