import { expect, test } from "vitest";
import { scratchHermes } from "../support/hermes.ts";
import { addKeryx } from "../support/hermes-keryx.ts";
import { WORDS_ONLY } from "../support/server.ts";

test("in a Hermes that has been used before, the very first chat after setup can read outputs back", async () => {
  const hermes = await scratchHermes();
  await hermes.chat("Hello.");
  await addKeryx(hermes, WORDS_ONLY);

  const { first } = await hermes.chat("Hello again.");

  expect(first.tools.map(({ name }) => name)).toEqual(expect.arrayContaining(["ctx_search", "ctx_read"]));
});
