import { expect, test } from "vitest";
import { startServer } from "../support/server.ts";

test("a note that is added again after it was retired is current again, and one that is current is not doubled", async () => {
  const { client } = await startServer();
  const add = (text: string) => client.call("/v1/notes", { text });
  const first = await add("I live in Oslo");
  expect((await add("I live in Oslo")).id).toBe(first.id);
  await client.call("/v1/edit", { id: first.id, state: "closed" });
  const again = await add("I live in Oslo");
  const { results } = await client.call("/v1/list", { current: true });
  expect(results.map(({ id, text }) => [id, text])).toEqual([[again.id, "I live in Oslo"]]);
});

test("a note that is added again outranks one that came in between", async () => {
  const { client } = await startServer();
  for (const [day, town] of ["Oslo", "Bergen", "Oslo"].entries())
    await client.call("/v1/notes", { text: `I live in ${town}`, at: `2026-06-0${day + 1}T10:00:00Z` });
  await client.call("/v1/flush", {});
  const { results } = await client.call("/v1/list", { current: true });
  expect(results[0]).toMatchObject({ text: "I live in Oslo", at: "2026-06-03T10:00:00.000Z" });
});

test.each([
  { user: "telegram:7", all: true },
  { all: true, dryRun: true },
])("a forget with the unknown field in %j erases nothing", async (body) => {
  const { client } = await startServer();
  await client.call("/v1/notes", { text: "I live in Oslo" });
  await expect(client.call("/v1/forget", body)).rejects.toMatchObject({ code: "invalid_input" });
  expect((await client.call("/v1/list", {})).total).toBe(1);
});
