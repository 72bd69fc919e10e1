import { dirname } from "node:path";
import { expect, test } from "vitest";
import { ensureOperatorToken } from "../../src/control/paths.ts";
import { sessionKeyOf } from "../../src/hosts/hermes/runs/identity.ts";
import { startServer } from "../support/server.ts";

async function tools() {
  const { client, home } = await startServer();
  const as =
    (facts: object) =>
    async (name: string, args: object = {}, approved = false): Promise<any> => {
      const caller = { hermes_home: dirname(home.root), session: "s", platform: "cli", ...facts };
      const answer = await client.call("/v1/hermes/tool", { caller, name, args, approved });
      return "text" in answer ? answer.text : answer;
    };
  const add = async (text: string) => (await client.call("/v1/notes", { text })).id;
  return { client, home, as, add, call: as({}), stranger: as({ platform: "telegram", user_id: "9" }) };
}

test("search takes a limit and a method, and gives one dated line with an id for each memory", async () => {
  const { call, add } = await tools();
  for (const place of ["Tromsø", "Bergen", "Oslo"]) await add(`Ingrid keeps bees\nin ${place}.`);
  const lines = (await call("keryx_search", { query: "Ingrid bees", limit: 2, method: "keyword" })).split("\n");
  expect(lines).toHaveLength(2);
  for (const line of lines) expect(line).toMatch(/^n\w+ \[\d{4}-\d\d-\d\d\] .*Ingrid keeps bees in/);
});

test("list goes through everything by page", async () => {
  const { call, add } = await tools();
  expect(await call("keryx_list")).toBe("Nothing is stored.");
  for (const text of ["One.", "Two.", "Three."]) await add(text);
  const first = await call("keryx_list", { limit: 2 });
  const rest = await call("keryx_list", { cursor: /pass cursor (\S+)/.exec(first)![1] });
  expect(`${first}\n${rest}`.match(/One|Two|Three/g)).toEqual(["Three", "Two", "One"]);
  expect(rest).not.toContain("cursor");
});

test("adding twice stores one note, and nothing is added in a pause", async () => {
  const { call, client } = await tools();
  expect(await call("keryx_add", { content: "Prefers tea." })).toBe(
    await call("keryx_add", { content: "Prefers tea." }),
  );
  await client.call("/v1/pause", { paused: true });
  await expect(call("keryx_add", { content: "Off the record." })).rejects.toThrow("paused");
  expect((await client.call("/v1/list", {})).total).toBe(1);
});

test("forget takes at most ten, waits for approval, and gives the true count", async () => {
  const { call, add } = await tools();
  const id = await add("The key is under the anvil.");
  await expect(call("keryx_forget", { ids: Array(11).fill(id) }, true)).rejects.toThrow(/ids.*10/);
  expect(await call("keryx_forget", { ids: [id] })).toEqual({ approval: expect.stringContaining("under the anvil") });
  expect(await call("keryx_forget", { ids: [id, "n0"] }, true)).toBe('Forgot 1 memory. Not found: ["n0"]');
});

test("a stranger can neither see nor forget the user's memory, whatever the arguments say", async () => {
  const { call, stranger, add } = await tools();
  const id = await add("The key is under the anvil.");
  expect(await stranger("keryx_search", { query: "key anvil", owner: "me" })).toMatch(/^Nothing/);
  expect(await stranger("keryx_forget", { ids: [id], owner: "me" })).toMatch(/^Forgot 0/);
  expect(await call("keryx_list")).toContain(id);
});

test("a run that Keryx started reads the user's memory, and a caller that only claims to be one does not", async () => {
  const { as, add, home } = await tools();
  const id = await add("The key is under the anvil.");
  ensureOperatorToken(home.root);
  const platform = "api_server";
  expect(await as({ platform, gateway_session_key: sessionKeyOf(home.root, "r1") })("keryx_list")).toContain(id);
  expect(await as({ platform, gateway_session_key: "keryx-run-r1:00", run: "r1" })("keryx_list")).not.toContain(id);
});

test("a wrong call is refused with its cause", async () => {
  const { call } = await tools();
  await expect(call("keryx_search", { limit: 3 })).rejects.toThrow("query");
  await expect(call("keryx_add", { content: " " })).rejects.toThrow("blank");
  await expect(call("keryx_guess")).rejects.toThrow("no tool named");
  expect(await call("keryx_flush")).toContain("stored");
});
