import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { parse } from "yaml";
import { filesHolding } from "../support/scratch.ts";
import { keryx, WORDS_ONLY } from "../support/server.ts";
import { DAY, startMemory } from "./support.ts";

const BAKING = [
  ["How often should I feed my sourdough starter?", "Feed the starter twice a day with rye flour."],
  ["My sourdough starter smells of acetone. Is it dead?", "No, a starter that smells of acetone is only hungry."],
  ["Can a sourdough starter live in the fridge during my holiday in Madeira?", "Yes, for about two weeks."],
] as const;

async function withEpisodes() {
  const memory = await startMemory();
  const messages = [];
  for (const [day, [text, reply]] of BAKING.entries())
    messages.push(await memory.say(text, { reply, at: Date.now() - (9 - day) * DAY }));
  await memory.say("Which documents does a tax return need?", { reply: "Your pay slips and last year's assessment." });
  await memory.client.call("/v1/flush", {});
  const states = async () => (await memory.list("episode")).map(({ state, origin }) => state ?? origin);
  return { ...memory, messages, states };
}

const UNMERGED = ["extract", "extract", "extract", "extract"];
const MERGED = ["archived", "archived", "archived", "extract", "reflection"];

test("reflection merges episodes on one topic and archives them, with a dry run and an undo", async () => {
  const { home, states, list } = await withEpisodes();
  const before = await list("episode");
  expect((await keryx(home, "reflect", "--dry-run")).stdout).toContain("would merge 3 episodes into 1");
  expect(await states()).toEqual(UNMERGED);

  await keryx(home, "reflect");
  expect(await states()).toEqual(MERGED);
  const account = (await list("episode")).at(-1)!;
  expect(account.text).toMatch(/rye flour.*acetone.*Madeira/s);
  expect(account.sources).toHaveLength(6);

  await keryx(home, "reflect", "--undo");
  expect(await list("episode")).toEqual(before);
});

test("a later episode joins the account, and forgetting a message takes the account but not the other episodes", async () => {
  const { client, say, states, messages, home } = await withEpisodes();
  await client.call("/v1/reflect", {});
  await say("Should I feed the sourdough starter before baking?", { reply: "Yes, feed the starter four hours ahead." });
  await client.call("/v1/flush", {});
  const { merges } = await client.call("/v1/reflect", {});
  expect(merges.map(({ account, originals }) => [account.sources.length, originals.length])).toEqual([[8, 2]]);

  await client.call("/v1/forget", { ids: [messages[2]!.id] });
  expect(filesHolding(home.root, "Madeira")).toEqual([]);
  expect(await states()).toEqual(UNMERGED);
});

test("a weekly reflection that was missed happens at the next start", async () => {
  const { home, stop } = await withEpisodes();
  await stop();
  const state = join(home.memory, "reflection.json");
  writeFileSync(state, JSON.stringify({ lastWeeklyRun: new Date(Date.now() - 8 * DAY).toISOString() }));
  writeFileSync(home.config, `${WORDS_ONLY}[consolidation]\nreflect_weekly = true\n`);
  const { list } = await startMemory(home);
  await vi.waitFor(
    () => expect(Date.parse(JSON.parse(readFileSync(state, "utf8")).lastWeeklyRun)).toBeGreaterThan(Date.now() - DAY),
    { timeout: 20_000 },
  );
  expect((await list("episode")).map(({ state, origin }) => state ?? origin)).toEqual(MERGED);
});

test("a turn of several tool calls becomes a case that a similar task recalls, and repeated cases become a skill", async () => {
  const { client, say, list, home } = await startMemory();
  async function solve(task: string, commands: string[], error = "E: certbot needs root !`id`") {
    const { sources } = await say(task);
    const steps = commands.map((input, n) => ({ tool: "terminal", input, error: n === 0 ? error : undefined }));
    return (
      await client.call("/v1/cases", { conversation: sources[0]!.conversation, messages: [sources[0]!.message], steps })
    ).case;
  }
  const renewal = ["certbot renew", "sudo certbot renew", "sudo systemctl reload nginx"];
  expect(await solve("What time is it?", ["date", "date -u"])).toBeUndefined();
  await solve(
    "Resize the holiday photos",
    ["convert *.jpg", "apt install imagemagick", "mogrify -resize 50% *.jpg"],
    "not found",
  );
  const first = await solve("Renew the TLS certificate for the shop", renewal);
  expect((await client.call("/v1/skills", {})).skills).toEqual([]);
  const { text } = await client.call("/v1/recall", {
    conversation: "later",
    query: "Renew the TLS certificate for the blog",
  });
  expect(text).toMatch(/Failed:.*needs root.*Worked:.*reload nginx/);

  await solve("Please renew the TLS certificate of the blog", renewal);
  const name = "renew-tls-certificate";
  expect((await keryx(home, "skills")).stdout).toMatch(new RegExp(`${name} +2 `));
  await keryx(home, "skills", "install", name);
  const [, frontMatter, body] = readFileSync(join(home.root, "..", "skills", name, "SKILL.md"), "utf8").split("---\n");
  expect(parse(frontMatter!)).toMatchObject({ name, description: expect.stringContaining("TLS certificate") });
  expect(body).toMatch(/1\. terminal: sudo certbot renew.*Pitfalls.*needs root/s);
  expect(body).not.toContain("!`");
  expect((await keryx(home, "skills", "install", name)).stderr).toContain("--force");

  await client.call("/v1/forget", { conversation: first!.sources[0]!.conversation });
  expect(await list("case")).toHaveLength(2);
  expect((await client.call("/v1/skills", {})).skills).toEqual([]);
});
