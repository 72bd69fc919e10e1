import { expect, test } from "vitest";
import { scratchHermes } from "../support/hermes.ts";
import { CLI, scratchHome, startServer } from "../support/server.ts";

test("Hermes's own MCP client lists the tools", async () => {
  const { home } = await startServer(scratchHome());
  const keryx = { command: process.execPath, args: [CLI, "mcp"], env: { KERYX_HOME: home.root } };
  const hermes = await scratchHermes({ "mcp_servers.keryx": keryx });
  const { stdout } = await hermes.run("mcp", "test", "keryx");
  expect(stdout).toMatch(/keryx_search.*ctx_search/s);
});
