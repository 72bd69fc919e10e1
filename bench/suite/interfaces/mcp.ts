import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { type Timed, timed } from "../../measure.ts";
import type { Site } from "../site.ts";

export interface Mcp {
  call(tool: string, args: Record<string, unknown>): Promise<Timed<string>>;
  close(): Promise<void>;
}

/** A host that runs `keryx mcp` over stdio. */
export async function openMcp(site: Site): Promise<Mcp> {
  await site.client();
  const { HERMES_HOME, KERYX_HOME } = site.env;
  const client = new Client({ name: "bench", version: "1" });
  const args = [site.program, "mcp", "--execute"];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd: site.project, env: { HERMES_HOME, KERYX_HOME } }),
  );
  return site.keep({
    call: (name: string, args: Record<string, unknown>) =>
      timed(async () => {
        const { content, isError } = await client.callTool({ name, arguments: args });
        const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
        if (isError) throw new Error(`${name}: ${text}`);
        return text;
      }),
    close: () => client.close(),
  });
}
