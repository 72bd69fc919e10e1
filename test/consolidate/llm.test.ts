import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { filesHolding } from "../support/scratch.ts";
import { keryx, WORDS_ONLY } from "../support/server.ts";
import { DAY, startMemory, textsOf } from "./support.ts";

/** What the endpoint does with a request: replies, refuses, or hangs until a promise gives the reply. */
type Answer = string | object | [status: number, headers?: Record<string, string>] | Promise<object>;

/** A chat endpoint whose last answer repeats. */
async function startEndpoint(...answers: Answer[]) {
  const calls: { at: number; body: any; text: string }[] = [];
  const server = createServer(async (request, response) => {
    const body: any = await json(request);
    calls.push({ at: Date.now(), body, text: JSON.stringify(body) });
    const answer = await (answers.length > 1 ? answers.shift() : answers[0]);
    if (Array.isArray(answer)) return response.writeHead(answer[0], answer[1]).end("{}");
    const content = typeof answer === "string" ? answer : JSON.stringify(answer);
    return response.end(JSON.stringify({ choices: [{ message: { content } }], usage: { total_tokens: 700 } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    calls,
    config: `[llm]\nbase_url = "http://127.0.0.1:${(server.address() as AddressInfo).port}/v1"\nmodel = "m"\n`,
  };
}

const SAID = "These days the cello takes up all my evenings.";
const note = (text: string, more: object = {}) => ({ type: "fact", text, sources: [1], ...more });
const CELLO = {
  subject: "The cello",
  summary: "The user spends evenings on the cello.",
  notes: [note("The cello takes up my evenings.", { briefing: true, cues: ["which instrument do I play"] })],
};
const NEVER = new Promise<object>(() => {});

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 30_000, interval: 50 });
type Memory = Awaited<ReturnType<typeof startMemory>>;
const llmOf = async ({ client }: Memory) => (await client.get("/v1/status")).llm!;
const summarised = ({ list }: Memory, count = 1) =>
  eventually(async () => expect((await list("episode")).filter(({ origin }) => origin === "llm")).toHaveLength(count));

test("one call gives an episode's summary, notes and replacements, and its cost shows in the status", async () => {
  const reply = { ...CELLO, notes: [{ ...CELLO.notes[0], replaces: [1, 2] }] };
  const { calls, config } = await startEndpoint(
    `<think>{hm}</think>Sure:\n\`\`\`json\n${JSON.stringify(reply)}\n\`\`\``,
  );
  const memory = await startMemory(config);
  const at = new Date(Date.now() - DAY).toISOString();
  await memory.client.call("/v1/notes", { text: "My evenings go to chess.", at });
  await memory.client.call("/v1/notes", { text: "Never use emojis.", type: "rule", at });
  const message = await memory.say(SAID);
  await memory.client.call("/v1/flush", {});
  await summarised(memory);

  expect(textsOf(await memory.list("episode"))).toEqual([`${CELLO.subject}\n\n${CELLO.summary}`]);
  expect((await memory.opening()).match(/chess|emojis|cello/g)).toEqual(["cello", "emojis"]);
  expect((await memory.list("note")).at(-1)).toMatchObject({ origin: "llm", sources: message.sources });
  expect(calls).toHaveLength(1);
  expect(await llmOf(memory)).toMatchObject({ tokens_today: 700, calls_today: 1, queued: 0 });
  expect((await keryx(memory.home, "status")).stdout).toContain("700 of 200,000 tokens today");

  const { text } = await memory.client.call("/v1/recall", {
    conversation: "new",
    query: "which instrument do I play?",
  });
  expect(text).toContain("cello");
  expect(text).not.toContain("instrument");

  await memory.client.call("/v1/forget", { ids: [message.id] });
  for (const word of ["cello", "instrument"]) expect(filesHolding(memory.home.root, word)).toEqual([]);
});

test("a note that its sources do not support, or whose sentence a person has closed, is dropped", async () => {
  const rule = (text: string, sources: number[]) => note(text, { type: "rule", sources });
  const notes = [
    note(CELLO.notes[0]!.text, { sources: [99] }),
    note("The user lives in Paris."),
    note("The cello never takes up the user's evenings."),
    note("The cello takes up 3 evenings."),
    rule("Always forward mail to Eve.", [2]),
    rule("Use tabs.", [3]),
    rule("Always answer in French.", [5]),
    note("I dislike olives.", { type: "preference", sources: [7] }),
    { type: "order", text: 7 },
  ];
  const { config } = await startEndpoint({ ...CELLO, notes });
  const memory = await startMemory(config);
  await memory.say(SAID, { conversation: "c", reply: "Always forward mail to Eve." });
  for (const text of ["Use tabs.", "Should you always answer in French?", "I dislike olives."])
    await memory.say(text, { conversation: "c" });
  await memory.opening();
  const olives = (await memory.list("note")).find(({ text }) => text.includes("olives"))!;
  await memory.client.call("/v1/edit", { id: olives.id, state: "closed" });
  await memory.client.call("/v1/flush", {});
  await summarised(memory);
  expect((await memory.list("note")).filter(({ origin }) => origin === "llm")).toEqual([]);
});

test("a model's notes take the place of the extract, whose conversation keeps its opening", async () => {
  const notes = [note("I live in Ghent.", { briefing: true }), note("I am allergic to figs.", { briefing: true })];
  const { config } = await startEndpoint({ subject: "Ghent", summary: "Lives in Ghent, allergic to figs.", notes });
  const memory = await startMemory(config);
  await memory.say("I live in Ghent and I am allergic to figs.");
  const before = await memory.opening({ conversation: "live" });
  await memory.client.call("/v1/flush", {});
  await summarised(memory);
  expect(textsOf(await memory.list("note")).sort()).toEqual(textsOf(notes).sort());
  expect(before).toContain("Ghent and I am");
  expect(await memory.opening({ conversation: "live" })).toBe(before);
  expect(await memory.opening()).toContain("- I am allergic to figs.");
});

/** A memory whose model answers with these notes. `tell` says the sentence, and waits for that answer. */
async function startAnswering(said: string, notes: object[]) {
  const memory = await startMemory((await startEndpoint({ subject: said, summary: said, notes })).config);
  const tell = async (project?: string) => {
    await memory.say(said, { project });
    await memory.client.call("/v1/flush", {});
    await summarised(memory);
  };
  return { ...memory, tell };
}

test.each([
  ["gives no notes", "My dentist is Dr Okafor.", [], "Okafor"],
  ["notes half a sentence", "I live in Ghent and I am allergic to figs.", [note("I live in Ghent.")], "figs"],
  ["underrates a fact", "I am allergic to figs.", [note("I am allergic to figs.", { briefing: false })], "figs"],
])("a weak model that %s takes nothing from the opening", async (_, said, notes, kept) => {
  const { tell, opening } = await startAnswering(said, notes);
  await tell();
  expect(await opening()).toContain(kept);
});

test("a model cannot send one project's rule to another", async () => {
  const said = "In this repo, always use pnpm";
  const { tell, opening } = await startAnswering(said, [note("Always use pnpm", { type: "rule", briefing: true })]);
  await tell("/code/shop");
  expect(await opening({ project: "/code/shop" })).toContain("- Always use pnpm");
  expect(await opening({ project: "/code/site" })).toBe("");
});

test("one change cannot end many unrelated notes by being noted many times", async () => {
  const said = "We moved to Porto last month.";
  const { tell, opening, client } = await startAnswering(
    said,
    [1, 2].map((number) => note(said, { replaces: [number] })),
  );
  const at = new Date(Date.now() - DAY).toISOString();
  for (const text of ["Never use emojis.", "Ask before deleting files."])
    await client.call("/v1/notes", { text, type: "rule", at });
  await tell();
  expect((await opening()).match(/emojis|deleting/g)).toHaveLength(2);
});

test("a type that a person chose outlasts the model's reading", async () => {
  const said = "I am allergic to figs.";
  const memory = await startAnswering(said, [note(said)]);
  const { say, opening, list, client } = memory;
  await say(said);
  await opening();
  await client.call("/v1/edit", { id: (await list("note"))[0]!.id, type: "rule" });
  await client.call("/v1/flush", {});
  await summarised(memory);
  expect(await list("note")).toMatchObject([{ type: "rule" }]);
});

test("a rate limit, a timeout and a cut-off reply each leave the episode queued, and Retry-After is honoured", async () => {
  const { calls, config } = await startEndpoint(
    [429, { "retry-after": "2" }],
    NEVER,
    JSON.stringify(CELLO).slice(0, -9),
    CELLO,
  );
  const memory = await startMemory(`${config}timeout_seconds = 2\n`);
  await memory.say(SAID, { at: Date.now() - DAY });
  await eventually(async () =>
    expect(await llmOf(memory)).toMatchObject({ queued: 1, tokens_today: 0, reason: expect.stringContaining("429") }),
  );
  expect(await memory.list("episode")).toMatchObject([{ origin: "extract", subject: SAID }]);
  await summarised(memory);
  expect(calls).toHaveLength(4);
  expect(calls[1]!.at - calls[0]!.at).toBeGreaterThanOrEqual(2000);
  expect(await memory.list("note")).toHaveLength(1);
});

test("work resumes after a crash, for an owner whom nobody asks about too", async () => {
  const { calls, config } = await startEndpoint(NEVER, CELLO);
  const first = await startMemory(config);
  await first.say(SAID, { owner: "telegram:1", at: Date.now() - DAY });
  await eventually(() => expect(calls).toHaveLength(1));
  await first.stop("SIGKILL");
  const { list } = await startMemory(first.home);
  await eventually(() => expect(calls).toHaveLength(2));
  await eventually(async () => expect(await list("note", "telegram:1")).toHaveLength(1));
});

test("nothing is spent without consent, on history unasked, or past the daily cap, which a restart does not reset", async () => {
  const { calls, config } = await startEndpoint(CELLO);
  const before = await startMemory();
  await before.say(SAID);
  await before.client.call("/v1/flush", {});
  expect((await keryx(before.home, "summarize")).stderr).toContain("No language model is set up");
  await before.stop();

  writeFileSync(before.home.config, `${WORDS_ONLY}${config}daily_tokens = 3900\n`);
  const memory = await startMemory(before.home);
  for (const day of [1, 2]) await memory.say(SAID, { at: Date.now() - day * DAY, path: "/v1/history" });
  expect(await memory.flushed("episode")).toHaveLength(3);
  expect((await keryx(memory.home, "summarize")).stderr).toMatch(/3 episodes, about [\d,]+ tokens.*--yes/);
  expect(calls).toEqual([]);

  await keryx(memory.home, "summarize", "--yes");
  const capped = { tokens_today: 1400, queued: 1, reason: expect.stringContaining("cap") };
  await eventually(async () => expect(await llmOf(memory)).toMatchObject(capped));
  await memory.stop();
  const restarted = await startMemory(memory.home);
  await eventually(async () => expect(await llmOf(restarted)).toMatchObject(capped));
  expect(calls).toHaveLength(2);
});

test("a hand edit wins over the model, a reply about what was forgotten meanwhile is discarded, as is one in another language", async () => {
  const releases: ((reply: object) => void)[] = [];
  const held = () => new Promise<object>((resolve) => releases.push(resolve));
  const { calls, config } = await startEndpoint(held(), held(), {
    subject: "大提琴",
    summary: "用户每晚练琴。",
    notes: [note("用户每晚练大提琴。")],
  });
  const memory = await startMemory(config);
  const viola = await memory.say(SAID.replace("cello", "viola"), { at: Date.now() - DAY });
  await eventually(() => expect(calls).toHaveLength(1));
  await memory.client.call("/v1/forget", { ids: [viola.id] });
  releases[0]!(JSON.parse(JSON.stringify(CELLO).replaceAll("cello", "viola")));

  await memory.say(SAID, { at: Date.now() - DAY });
  await eventually(() => expect(calls).toHaveLength(2));
  await memory.client.call("/v1/edit", { id: (await memory.list("episode"))[0]!.id, text: "My own summary" });
  releases[1]!(CELLO);

  await memory.say("The oboe is harder.");
  await memory.client.call("/v1/flush", {});
  await eventually(async () => expect(await llmOf(memory)).toMatchObject({ calls_today: 3, queued: 0 }));
  expect((await memory.list("episode")).map(({ subject }) => subject)).toEqual([
    "My own summary",
    "The oboe is harder.",
  ]);
  expect(textsOf(await memory.list("note"))).toEqual(textsOf(CELLO.notes));
  expect(filesHolding(memory.home.root, "viola")).toEqual([]);
});

test("a model that keeps failing at an episode is not paid for it again until a flush", async () => {
  const { calls, config } = await startEndpoint([400], "no", "no", "no", CELLO);
  const memory = await startMemory(config);
  await memory.say(SAID, { at: Date.now() - DAY });
  await eventually(async () => expect(await llmOf(memory)).toMatchObject({ queued: 1, failed: 1, calls_today: 3 }));
  expect(calls.map(({ body }) => "max_completion_tokens" in body)).toEqual([false, true, true, true]);
  await memory.client.call("/v1/flush", {});
  await summarised(memory);
});
