import { z } from "zod";
import { nameSchema } from "../../memory/schemas.ts";
import { type Finding, malformed, paragraphs, TOOL_USE, time } from "../format.ts";
import { ABANDONED, ATTACHED, branchTo, latestLeaf, said, TITLE } from "./branch.ts";

const conversationSchema = z.object({
  conversation_id: nameSchema.nullish(),
  id: nameSchema.nullish(),
  title: z.unknown().optional(),
  create_time: time,
  current_node: z.string().nullish(),
  is_do_not_remember: z.boolean().nullish(),
  mapping: z.record(z.string(), z.object({ parent: z.string().nullish(), message: z.unknown().optional() })),
});

const messageSchema = z.object({
  author: z.object({ role: z.enum(["user", "assistant", "tool", "system", "developer"]) }),
  create_time: time,
  recipient: z.string().nullish(),
  channel: z.string().nullish(),
  content: z.object({
    content_type: z.string().default("text"),
    // Beside text, a part is a picture, a recording, or a recording's transcript.
    parts: z.array(z.union([z.string(), z.object({ text: z.string().nullish() })]).nullable()).nullish(),
  }),
  metadata: z
    .object({
      is_visually_hidden_from_conversation: z.boolean().nullish(),
      attachments: z.array(z.unknown()).nullish(),
      branching_from_conversation_id: z.string().nullish(),
    })
    .nullish(),
});

type Message = z.output<typeof messageSchema>;

/** A widget between private-use characters: its kind, then its arguments. */
const WIDGET = /\ue200([^\ue200\ue201]*)\ue201/g;
/** Older citations, such as 【3†source】, and the characters around a cited passage. */
const CITATION = /【[\d:]+†[^【】\n]*】|[\ue200-\ue206]/g;

/** Names and links are part of the sentence. Citations, carousels and the like are not. */
function shownFor(widget: string): string {
  const [kind = "", label = "", address = ""] = widget.split("\ue202");
  if (kind.endsWith("entity")) return /^\[\s*"[^"]*",\s*"((?:[^"\\]|\\.)*)"/.exec(label)?.[1] ?? label;
  if (kind === "url" && address.startsWith("http")) return `[${label}](${address})`;
  return ["url", "link_title", "video"].includes(kind) ? label : "";
}

const withoutMarkup = (text: string): string =>
  text.replace(WIDGET, (_, widget: string) => shownFor(widget)).replace(CITATION, "");

/** Why a message is not something that was said in the chat, if it is not. */
function whyUnsaid({ author, recipient, channel, content, metadata }: Message): string | undefined {
  if (author.role === "tool" || (recipient ?? "all") !== "all") return TOOL_USE;
  if (["thoughts", "reasoning_recap"].includes(content.content_type) || channel === "analysis")
    return "It is the model's reasoning";
  const isHidden = metadata?.is_visually_hidden_from_conversation || content.content_type.endsWith("editable_context");
  if (isHidden || !["user", "assistant"].includes(author.role)) return "It is a system message or a custom instruction";
  return ["text", "multimodal_text"].includes(content.content_type) ? undefined : "Its content is not text";
}

/** The branch of a conversation that was last on screen. `fallbackAt` dates one that has no time at all. */
export function* readChatgpt(item: unknown, position: string, owner: string, fallbackAt: number): Generator<Finding> {
  const { data, error } = conversationSchema.safeParse(item);
  if (!data) return yield malformed(position, error);
  const id = data.conversation_id ?? data.id;
  if (!id) return yield { place: position, reason: 'Its "conversation_id" is missing or malformed' };
  if (data.is_do_not_remember) return yield { place: id, reason: "ChatGPT was told not to remember this conversation" };
  if (data.title) yield { place: id, reason: TITLE };

  const nodes = new Map(
    Object.entries(data.mapping).map(([key, { parent, message }]) => {
      const parsed = message ? messageSchema.safeParse(message) : undefined;
      return [key, { key, parent, message: parsed?.data, error: parsed?.error }] as const;
    }),
  );
  type Node = NonNullable<ReturnType<typeof nodes.get>>;
  const parentOf = ({ parent }: Node): Node | undefined => nodes.get(parent ?? "");
  const timeOf = ({ message }: Node): number | undefined => message?.create_time;
  const filled = [...nodes.values()].filter(({ message, error }) => message || error);
  const leaf = nodes.get(data.current_node ?? "") ?? latestLeaf(filled, parentOf, timeOf);
  const branch = branchTo(leaf, parentOf);
  for (const node of filled) if (!branch.has(node)) yield { place: `${id}/${node.key}`, reason: ABANDONED };

  // "Branch in new chat" copies the messages up to a fork, which names their conversation. They are filed under that.
  const homes = new Map<Node, string>();
  let home = id;
  for (const node of [...branch].reverse()) {
    home = node.message?.metadata?.branching_from_conversation_id || home;
    homes.set(node, home);
  }

  let at = data.create_time ?? [...branch].map(timeOf).find(Boolean) ?? fallbackAt;
  for (const node of branch) {
    const { key, message, error } = node;
    const place = `${id}/${key}`;
    if (error) yield malformed(place, error);
    if (!message) continue;
    at = message.create_time ?? at;
    const reason = whyUnsaid(message);
    if (reason) {
      yield { place, reason };
      continue;
    }
    const parts = (message.content.parts ?? []).map((part) => (typeof part === "string" ? part : part?.text));
    const role = message.author.role === "user" ? "user" : "assistant";
    const text = role === "user" ? paragraphs(parts) : withoutMarkup(paragraphs(parts)).trim();
    const hasFiles = parts.some((part) => typeof part !== "string") || Boolean(message.metadata?.attachments?.length);
    if (hasFiles) yield { place, reason: ATTACHED };
    if (text) yield { place, owner, records: [said(`chatgpt:${homes.get(node)}`, key, { role, text, at })] };
    else if (!hasFiles) yield { place, reason: "It has no text" };
  }
}
