import type { Home } from "../base/paths.ts";

/** Whom one `keryx mcp` process serves, and what it may do for them. */
export interface Session {
  home: Home;
  owner: string | undefined;
  /** The outputs of no other conversation can be read. */
  conversation: string;
  /** For an agent with hooks: the conversation of theirs that a call belongs to, given its `_meta` and its handle. */
  conversationOfCall?(meta: Record<string, unknown>, handle: unknown): Promise<string | undefined>;
  /** The real path of the folder that `ctx_index` reads in, and `ctx_execute` runs in. */
  folder: string;
  canExecute: boolean;
}
