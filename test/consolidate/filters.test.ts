import { join } from "node:path";
import { expect, test } from "vitest";
import { keryx } from "../support/server.ts";
import { startMemory } from "./support.ts";

test("search and list take a project and a period in words, from a person and from the model", async () => {
  const { say, client, home } = await startMemory();
  const noonOf = (daysAgo: number) => new Date(new Date().setDate(new Date().getDate() - daysAgo)).setHours(12);
  await say("invoice for the kiln", { project: "/code/shop", at: noonOf(40) });
  await say("invoice for the glaze", { project: "/code/site", at: noonOf(40) });
  await say("invoice for the clay", { project: "/code/shop", at: noonOf(100) });
  const caller = { hermes_home: join(home.root, ".."), session: "s", platform: "cli" };
  const tool = async (name: string, args: object) =>
    JSON.stringify(await client.call("/v1/hermes/tool", { caller, name, args }).catch(String));
  const command = async (...args: string[]) => (await keryx(home, ...args)).stdout;
  const found = (text: string) => text.match(/kiln|glaze|clay/g)?.sort();

  expect(found(await tool("keryx_search", { query: "invoice", project: "shop" }))).toEqual(["clay", "kiln"]);
  expect(found(await tool("keryx_list", { when: "past 60 days" }))).toEqual(["glaze", "kiln"]);
  expect(await tool("keryx_list", { when: "yesterday" })).toContain("Nothing matches");
  expect(await tool("keryx_list", { when: "whenever" })).toContain("must name one day");
  expect(found(await command("search", "invoice", "--project", "SHOP", "--when", "past 60 days"))).toEqual(["kiln"]);
  expect(found(await command("list", "--to", "yesterday", "--project", "/code/site"))).toEqual(["glaze"]);
});
