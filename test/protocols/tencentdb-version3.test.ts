import { expect, test } from "vitest";
import { keryx } from "../support/server.ts";
import { call, said, startProtocols } from "./support.ts";

const TENANT = { team_id: "default", agent_id: "default", user_id: "ingrid" };

test("the 2.x plugin's turn is stored once, and found by that team, agent and user alone", async () => {
  const { tencentdb, client, urls } = await startProtocols();
  const v3 = async (route: string, input: object) => (await tencentdb(`v3/${route}`, { ...TENANT, ...input })).data;
  const messages = [
    {
      role: "user",
      content: "<user-core>\nLikes tea\n</user-core>\nThe boiler code is 4471.",
      timestamp: "2026-03-02T10:00:00.123456Z",
    },
    { role: "assistant", content: "", timestamp: "2026-03-02T10:00:00.124456Z" },
  ];
  for (const _ of "12") await v3("conversation/add", { session_id: "", messages });
  const { results } = await client.call("/v1/list", { owner: "tencentdb:ingrid", kinds: ["message"] });
  expect(results.map(({ text }) => text.trim())).toEqual(["The boiler code is 4471."]);

  for (const route of ["atomic/search", "conversation/search"]) {
    expect((await v3(route, { query: "boiler code" })).items[0].content).toContain("4471");
    for (const other of [{ user_id: "me" }, { team_id: "b" }, { agent_id: "b" }])
      expect((await v3(route, { query: "boiler code", ...other })).items).toEqual([]);
  }
  await client.call("/v1/notes", { owner: "tencentdb:ingrid", text: "Answer in Norwegian.", type: "rule" });
  expect((await v3("core/read", {})).content).toContain("Norwegian");
  expect(await tencentdb("v3/scenario/ls", TENANT)).toMatchObject({ code: 0, data: { entries: [] } });
  expect((await call(`${urls.tencentdb}/v3/atomic/search`, TENANT)).body).toEqual({
    code: 400,
    message: expect.stringContaining("query"),
  });
});

test("calls to a route that a port lacks show in status", async () => {
  const { urls, home } = await startProtocols();
  for (const url of [`${urls.tencentdb}/v4/new`, `${urls.tencentdb}/v4/new`, `${urls.everos}/api/v2/memory/delete`])
    await call(url, {});
  const { stdout } = await keryx(home, "status");
  expect(stdout).toContain("The tencentdb port lacks POST /v4/new, and has refused 2 calls");
  expect(stdout).toContain("The everos port lacks POST /api/v2/memory/delete");
});

test("an EverOS user with no notes has no profile", async () => {
  const { everos } = await startProtocols();
  await everos("add", { session_id: "s", messages: [said("ingrid", "What is 2 + 2?"), said("agent", "4")] });
  await everos("flush", { session_id: "s" });
  expect((await everos("get", { user_id: "ingrid", memory_type: "profile" })).profiles).toEqual([]);
  expect((await everos("search", { user_id: "ingrid", query: "sum", include_profile: true })).profiles).toEqual([]);
});
