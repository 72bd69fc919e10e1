import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchHermes } from "../support/hermes.ts";
import { addKeryx } from "../support/hermes-keryx.ts";
import { scratchFolder } from "../support/scratch.ts";
import { WORDS_ONLY } from "../support/server.ts";

test("jsdp is offered to a kanban worker with no configuration, and not in an ordinary chat", async () => {
  const [hermes, workspace] = [await scratchHermes(), scratchFolder()];
  await addKeryx(hermes, WORDS_ONLY);
  expect((await hermes.chat("Hello")).first.tools.map(({ name }) => name)).not.toContain("jsdp");

  hermes.model.script({ tool: "jsdp", args: { action: "start", goal: "Ship it" } });
  const { last } = await hermes.chat("Work on the card", { env: { HERMES_KANBAN_WORKSPACE: workspace } });
  expect(JSON.parse(last.toolResult)).toMatchObject({ phase: "plan", context: { goal: "Ship it" } });
  expect(existsSync(join(workspace, ".jsdp", "graph.json"))).toBe(true);
});
