import { randomUUID } from "node:crypto";
import { realpathSync } from "node:fs";
import type { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { KeryxError, messageOf } from "../../base/errors.ts";
import { isFolder } from "../../base/files.ts";
import { log } from "../../base/log.ts";
import { untilStopped } from "../../base/processes.ts";
import { DIALECTS } from "../../hosts/dialects.ts";
import type { AgentName } from "../../hosts/hooks/link.ts";
import { conversationFinder } from "../../hosts/hooks/tool-calls.ts";
import type { Caller } from "../../mcp/server.ts";
import { announce, createMcpServer } from "../../mcp/server.ts";
import { MAX_BODY_BYTES } from "../../outputs/limits.ts";
import type { Action } from "../context.ts";

interface Options {
  http?: boolean;
  port: number;
  execute?: boolean;
  dir?: string;
  conversation?: string;
  owner?: string;
  agent?: AgentName;
}

export const mcp: Action<Options> = async ({ home, options, print }) => {
  const { dir = ".", conversation = randomUUID(), owner, execute = false } = options;
  if (!isFolder(dir)) throw new KeryxError("invalid_input", `${dir} is not a folder.`);
  const caller: Caller = {
    home,
    owner,
    conversation: `mcp:${conversation}`,
    folder: realpathSync.native(dir),
    canExecute: execute,
    ...(options.agent && { conversationOfCall: conversationFinder(DIALECTS[options.agent], home) }),
  };
  const factory = (): McpServer => createMcpServer(caller);

  // Closing cancels the calls under way, and so ends the commands that they started.
  const closeOnStop = (serving: { close(): Promise<void> }): void =>
    untilStopped().addEventListener("abort", () => void serving.close());
  if (options.http) {
    const { url, tokenFile, close } = await (await import("../../mcp/http.ts")).serveHttp(home, options.port, factory);
    closeOnStop({ close });
    await print({ url, token_file: tokenFile }, () => `Serving MCP at ${url}\nThe bearer token is in ${tokenFile}`);
  } else {
    const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_BODY_BYTES });
    closeOnStop(serveStdio(factory, { transport }));
  }
  await announce(caller).catch((error) => log("warn", "server_unavailable", { reason: messageOf(error) }));
};
