// Where the users, agents and sessions of EverOS and TencentDB Agent Memory live in Keryx. The listeners and the
// importers both go by these names, so that a client finds its old data, and can name no owner outside its namespace.
import { digest } from "../../base/hash.ts";

export type Protocol = "everos" | "tencentdb";

/** Three of these and their prefix fit an owner's name. */
const PART_CHARS = 160;

/** A client's id with no separator in it. Different ids stay different. */
export function namePart(id: string): string {
  const escaped = id.replace(/[%/:#\p{Cc}\p{Cs}]/gu, (char) => `%${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return escaped.length <= PART_CHARS ? escaped : `${escaped.slice(0, 100).toWellFormed()}#${digest(escaped, 32)}`;
}

/** Apart from Hermes's own sessions, should the owner be linked. */
export const conversationOf = (protocol: Protocol, session: string): string => `${protocol}:${session}`;

/** A conversation from elsewhere, seen through a link, keeps its id. */
export const sessionOf = (protocol: Protocol, conversation: string): string =>
  conversation.startsWith(`${protocol}:`) ? conversation.slice(protocol.length + 1) : conversation;
