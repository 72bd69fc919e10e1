import { type CallToolResult, fromJsonSchema, McpServer, type ToolAnnotations } from "@modelcontextprotocol/server";
import type { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import type { Home } from "../base/paths.ts";
import { VERSION } from "../base/version.ts";
import { connect } from "../client/connect.ts";
import { memoryTools } from "../engine/tools/memory.ts";
import { indexTool, readBackTools, reportTools } from "../engine/tools/outputs.ts";
import { schemaOf } from "../engine/tools/tool.ts";
import { execute, executeTool } from "./execute.ts";
import { readPath } from "./files.ts";

/** Whom one `keryx mcp` process serves, and what it may do for them. */
export interface Caller {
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

/** Not every host has its conversations saved and recalled, which these tools' own descriptions rely on. */
const DESCRIPTIONS: Record<string, string> = {
  keryx_search: "Search the user's lasting memory: earlier conversations, preferences, decisions and notes.",
  keryx_add: "Save one self-contained statement in the user's lasting memory.",
};

const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
const ADDS: ToolAnnotations = { destructiveHint: false, openWorldHint: false };

/** A host goes by these in deciding when to ask the user. Tools that are not named here only read. */
const EFFECTS: Record<string, ToolAnnotations> = {
  keryx_add: ADDS,
  keryx_flush: ADDS,
  ctx_index: ADDS,
  keryx_forget: { destructiveHint: true, openWorldHint: false },
  ctx_execute: { destructiveHint: true, openWorldHint: true },
};

const forwarded = [...memoryTools, ...readBackTools, ...reportTools].map((tool) => ({
  ...tool,
  inputSchema: fromJsonSchema(schemaOf(tool).parameters),
}));

const answer = (text: string): CallToolResult => ({ content: [{ type: "text", text }] });

type Described = { description: string; annotations: ToolAnnotations };
const described = ({ name, description }: { name: string; description: string }): Described => ({
  description: DESCRIPTIONS[name] ?? description,
  annotations: EFFECTS[name] ?? READS,
});

async function index(caller: Caller, { path, text, label }: z.output<typeof indexTool.input>): Promise<string> {
  if (Boolean(path) === Boolean(text)) throw new KeryxError("invalid_input", "Give either path or text.");
  const files = path ? await readPath(caller.folder, path) : [{ name: "", text: text ?? "" }];
  const request = { conversation: caller.conversation, label: label || path || "text", files };
  return (await (await connect(caller.home)).call("/v1/outputs/index", request)).view;
}

/** Each call finds the Keryx server anew, since it exits when idle. The SDK reports what is thrown as a tool error. */
export function createMcpServer(caller: Caller): McpServer {
  const { home, owner } = caller;
  const callerOf = async (args: unknown, meta: Record<string, unknown> = {}): Promise<Caller> => {
    const conversation = await caller.conversationOfCall?.(meta, (args as { handle?: unknown }).handle);
    return conversation ? { ...caller, conversation } : caller;
  };
  const server = new McpServer({ name: "keryx", version: VERSION });
  for (const { inputSchema, ...tool } of forwarded) {
    server.registerTool(tool.name, { ...described(tool), inputSchema }, async (args, { mcpReq }) => {
      const { conversation } = await callerOf(args, mcpReq._meta);
      const client = await connect(home);
      return answer((await client.call("/v1/tools/call", { owner, conversation, name: tool.name, args })).text);
    });
  }
  server.registerTool(
    indexTool.name,
    { ...described(indexTool), inputSchema: indexTool.input },
    async (args, { mcpReq }) => answer(await index(await callerOf(args, mcpReq._meta), args)),
  );
  if (caller.canExecute) {
    const definition = { ...described(executeTool), inputSchema: executeTool.input };
    server.registerTool(executeTool.name, definition, async (args, { mcpReq }) =>
      answer(await execute(await callerOf(args, mcpReq._meta), args, mcpReq.signal)),
    );
  }
  return server;
}

/** Enters the cost of the `ctx_` schemas in the statistics, which also starts the server before the first call. */
export async function announce({ home, canExecute }: Caller): Promise<void> {
  const offered = [...readBackTools, ...reportTools, indexTool, ...(canExecute ? [executeTool] : [])];
  const counts = [{ overhead_chars: JSON.stringify(offered.map(schemaOf)).length }];
  await (await connect(home)).call("/v1/outputs/tally", { counts });
}
