import type { Home } from "../../base/paths.ts";
import { connect } from "../../client/connect.ts";
import type { Dialect } from "./dialect.ts";
import { conversationOf } from "./link.ts";

/**
 * Tells which of an agent's conversations a call of an MCP tool belongs to. Claude Code names only the session in which
 * it started the MCP server, and a fork inherits its parent's handles, so a handle from any of its sessions is honoured.
 */
export const conversationFinder =
  ({ name, sessionOfCall }: Dialect, home: Home) =>
  async (meta: Record<string, unknown>, handle: unknown): Promise<string | undefined> => {
    if (typeof handle === "string") {
      const { outputs } = await (await connect(home)).call("/v1/outputs/list", { limit: 1000 });
      const keeper = outputs.find((output) => handle.includes(output.handle))?.conversation;
      if (keeper?.startsWith(conversationOf(name, ""))) return keeper;
    }
    const session = sessionOfCall(meta);
    return typeof session === "string" ? conversationOf(name, session) : undefined;
  };
