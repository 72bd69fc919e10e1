import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { folderName } from "../../src/base/names.ts";
import { everosProvider } from "../../src/index.ts";
import { Everos } from "../support/everos.ts";
import { filesHolding } from "../support/scratch.ts";
import { scratchHome, startServer, WORDS_ONLY } from "../support/server.ts";
import { conversation } from "./support.ts";

const BEES = "Ingrid keeps bees near Tromsø.";
const GOATS = "Oddvar keeps goats near Bodø.";
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 90_000, interval: 250 });

let everos: Everos;
beforeAll(async () => {
  everos = await Everos.start();
  everos.facts.push(BEES, GOATS);
});
afterAll(() => everos?.close());

test("the real EverOS takes each owner's turns, and gives them back to that owner alone", async () => {
  // With the local memory silent, all that comes back is from EverOS.
  const config = `[providers.local]\nhooks = false\n[providers.everos]\nbase_url = "${everos.url}"\nowners = ["*"]\n`;
  const { client } = await startServer(scratchHome(WORDS_ONLY + config));
  /** Silence proves something only if EverOS did answer. */
  const answered = (ask: () => Promise<string>) =>
    eventually(async () => {
      const text = await ask();
      expect((await client.get("/v1/status")).providers[0]?.fault).toBeUndefined();
      return text;
    });
  const user = () => conversation(client);
  const stranger = () => conversation(client, { sender: "7" });
  // EverOS buffers by session, and two owners may meet in one of Hermes's.
  const original = conversation(client, { session: "shared" });
  await original.say(`${BEES} My password is hunter2hunter2`);
  await conversation(client, { session: "shared", sender: "7" }).say(GOATS);
  await client.call("/v1/flush", {});

  const recalled = /^From everos.*\n- \[\d{4}-\d\d-\d\d] Ingrid keeps bees near Tromsø\.$/;
  await eventually(async () => expect(await user().recall("Where is it that Ingrid keeps bees?")).toMatch(recalled));
  await eventually(async () => expect(await stranger().search("Oddvar keeps goats")).toMatch(/From everos.*Bodø/s));
  expect(await answered(() => stranger().recall(BEES))).not.toContain("Tromsø");
  expect(await answered(() => user().recall(GOATS))).not.toContain("Bodø");
  expect(await answered(() => user().recall("Explain quantum tunnelling."))).toBe("");
  expect(await answered(() => original.recall("Where is it that Ingrid keeps bees?"))).toBe("");

  // It draws a profile from the episodes that it has indexed, when the next one arrives.
  await user().say(BEES);
  await client.call("/v1/flush", {});
  await eventually(async () => expect(await user().opening()).toContain(`- ${BEES}`));
  expect(await answered(() => stranger().opening())).not.toContain("Tromsø");

  const memoryOf = (text: string) => filesHolding(everos.folder, text).filter((path) => path.endsWith(".md"));
  expect(memoryOf(GOATS).length).toBeGreaterThan(0);
  expect(memoryOf(GOATS).filter((path) => !path.includes(folderName("telegram:7")))).toEqual([]);
  expect(everos.prompts.filter((prompt) => prompt.includes(BEES) && prompt.includes(GOATS))).toEqual([]);
  expect(filesHolding(everos.folder, "hunter2")).toEqual([]);
});

test("its address may be pasted with the API's prefix, and a wrong one is named", async () => {
  const isAvailable = (path: string) =>
    everosProvider({ base_url: everos.url + path }).isAvailable({ signal: AbortSignal.timeout(30_000) });
  expect([await isAvailable("/"), await isAvailable("/api/v1/")]).toEqual([true, true]);
  await expect(isAvailable("/elsewhere")).rejects.toThrow(/answered 404.* Check base_url\./);
});
