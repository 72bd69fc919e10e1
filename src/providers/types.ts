import type { View } from "../memory/windows.ts";

/** One stretch of a conversation, from a start hook to an end hook. A conversation that is taken up again gets another. */
export interface Session {
  id: string;
  /** Whose memory. A provider must keep owners apart. */
  owner: string;
  /** The account that is speaking, if it is linked to the owner rather than the owner itself. */
  account?: string | undefined;
  conversation: string;
  /** The repository in which it is held. */
  project?: string | undefined;
}

/** What every hook is given. */
export interface Call extends Session {
  /** Fires when the answer is no longer wanted. */
  signal: AbortSignal;
}

export interface Said {
  /** Unique in its conversation, and the same if the message is delivered again. */
  id: string;
  role: "user" | "assistant";
  text: string;
  /** Who spoke, where several people do. */
  name?: string | undefined;
  /** Epoch milliseconds. */
  at: number;
}

/** Statements for the model, best first. A string is one statement a line. */
export type Context = string | string[] | undefined;

/** What a host knows about the model's context. Only the local memory is told. */
export interface Hints {
  /** The system prompt is being rebuilt, so what was cached for it no longer counts. */
  fresh?: boolean | undefined;
  turn?: string | undefined;
  /** Statements that the system prompt already holds. */
  known?: string[] | undefined;
  view?: View | undefined;
}

type Answer<T> = T | Promise<T>;

/** A source of memory. Any hook may be left out, and any may throw. */
export interface Provider {
  name: string;
  /** Asked before first use and after a failure. To say why not, throw. */
  isAvailable(call: { signal: AbortSignal }): Answer<boolean>;
  /** Runs before a session's other hooks, and again if a restart has come between them. */
  onSessionStart?(call: Call): Answer<unknown>;
  /** For the system prompt. It is asked once, and the answer is kept. */
  sessionContext?(call: Call): Answer<Context>;
  /** For the current message. Give nothing when nothing fits. */
  turnContext?(query: string, call: Call): Answer<Context>;
  /** Takes each finished turn. */
  onTurn?(messages: Said[], call: Call): Answer<unknown>;
  /** Takes all that was said in the session, which may be nothing. */
  onSessionEnd?(transcript: Said[], call: Call): Answer<unknown>;
  /** Erases what it holds of one conversation's messages, by their ids. Resolve to true once they are gone. */
  forget?(ids: string[], call: Call): Answer<boolean | undefined>;
  /** Answers the model's own search. It belongs to no session, so no start comes before it. */
  search?(query: string, call: Call): Answer<Context>;
}

/** Keryx's own memory. Its text is packed already and it tracks what it has sent, so the registry passes it on as it is. */
export interface LocalProvider extends Provider {
  isLocal: true;
  sessionContext(call: Call & Hints): Promise<string>;
  turnContext(query: string, call: Call & Hints): Promise<string>;
}
