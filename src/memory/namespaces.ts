// Where the users, agents and sessions of EverOS and TencentDB Agent Memory live in Keryx. The listeners and the
// importers both go by these names, so that a client finds its old data, and can name no owner outside its namespace.
import { digest } from "../base/hash.ts";

export type Protocol = "everos" | "tencentdb";

export interface EverosScope {
  /** As on the wire: `default`, and not the folder's `default_app`. */
  app: string;
  project: string;
}

/** Three of these and their prefix fit an owner's name. */
const PART_CHARS = 160;

/** A client's id with no separator in it. Different ids stay different. */
function part(id: string): string {
  const escaped = id.replace(/[%/:#\p{Cc}\p{Cs}]/gu, (char) => `%${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return escaped.length <= PART_CHARS ? escaped : `${escaped.slice(0, 100).toWellFormed()}#${digest(escaped, 32)}`;
}

/** For example `everos:default/default/user/alice`. */
export const everosOwner = ({ app, project }: EverosScope, track: "user" | "agent", id: string): string =>
  `everos:${part(app)}/${part(project)}/${track}/${part(id)}`;

/** That gateway's clients send `default` for a user whom they cannot name, and no id at all with a search. */
export const tencentdbOwner = (userId?: string): string =>
  !userId || userId === "default" ? "tencentdb" : `tencentdb:${part(userId)}`;

/** Apart from Hermes's own sessions, should the owner be linked. TencentDB's session is its `session_key`. */
export const conversationOf = (protocol: Protocol, session: string): string => `${protocol}:${session}`;

/** A conversation from elsewhere, seen through a link, keeps its id. */
export const sessionOf = (protocol: Protocol, conversation: string): string =>
  conversation.startsWith(`${protocol}:`) ? conversation.slice(protocol.length + 1) : conversation;

/** The id within its conversation of an EverOS message, or of a source that stands for one. It names the sender. */
export const everosKey = (senderId: string, unique: string): string => `from/${part(senderId)}/${unique}`;

export const senderOf = (key: string): string | undefined => /^(?:import:)?from\/([^/]+)\//.exec(key)?.[1];

/** In one user's copy of a session the other users are named, so that their words are not taken for that user's. */
export const nameInCopy = (
  user: string | undefined,
  { role, sender, name }: { role: string; sender: string; name?: string | undefined },
): string | undefined => name ?? (role === "user" && sender !== user ? sender : undefined);
