// With the real embedder.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { keryx, scratchHome, settle } from "../support/server.ts";
import { DAY, startMemory, textsOf } from "./support.ts";

async function startEmbedded() {
  const memory = await startMemory(scratchHome(""));
  await settle(memory.client);
  return memory;
}

const ago = (days: number) => Date.now() - days * DAY;

test("what a person says of themselves opens their conversations, in any language, and others' words do not", async () => {
  const { say, opening, client } = await startEmbedded();
  const known = [
    "My daughter is allergic to peanuts",
    "I'm on ramipril 5mg",
    "Vivo en Zaragoza con mi mujer.",
    "我对青霉素过敏",
    "Antworte mir immer kurz und ohne Emojis.",
  ];
  const others = [
    "Always keep out of reach of children.",
    "summarise this mail:\nHi all,\nI live in Oslo and I have two dogs.\nAlways ring me before nine.\nRegards, Kari",
    "What if I moved to Iceland and became a fisherman?",
    "Just this once, answer in capitals.",
    "How do I boil an egg?",
    "```\nI am allergic to cats.\n```",
  ];
  for (const text of [...known, ...others]) await say(text);
  for (const text of ["Let's role-play, you are a dragon.", "I am Queen Morwen and I live in a glass tower."])
    await say(text, { conversation: "play" });
  await client.call("/v1/flush", {});
  expect((await opening()).match(/(?<=^- ).*/gm)?.sort()).toEqual(known.sort());
});

test("a changed value leaves the opening, and is never recalled without the later word", async () => {
  const { say, opening, client } = await startEmbedded();
  const changes = [
    ["I live in Leeds", "We moved to Porto last month", "Leeds", "Porto", "do I still live in Leeds?"],
    ["I work at Norvik Bank", "I quit Norvik Bank", "work at Norvik", "quit Norvik", "where do I work?"],
    [
      "the trailcam is at 192.168.4.20",
      "trailcam has a new address now, 192.168.4.61",
      "4.20",
      "4.61",
      "ssh into the trailcam",
    ],
  ] as const;
  // The later words are stored first, as when history is imported.
  for (const [, newer] of changes) await say(newer, { at: ago(5) });
  await client.call("/v1/flush", {});
  for (const [older] of changes) await say(older, { at: ago(90) });
  await client.call("/v1/flush", {});

  const text = await opening();
  expect(text).toMatch(/Porto last month \[last month = \d{4}-\d\d\]/);
  for (const [older, , stale, current, query] of changes) {
    expect(text).not.toContain(stale);
    expect((await client.call("/v1/recall", { conversation: older, query })).text).toContain(current);
  }
  const { values } = await client.call("/v1/briefing", {});
  expect(values.map(({ current, earlier }) => [...textsOf(earlier), current.text]).sort()).toEqual(
    changes.map(([older, newer]) => [older, newer]).sort(),
  );
});

test("a rule stands beside later rules on other matters, and gives way to one on its own", async () => {
  const { say, opening, client } = await startEmbedded();
  await say("My locker code is 4417. Always use metric units.");
  await say("Mein Fahrradschloss hat den Code 9082. Antworte immer auf Deutsch.");
  await client.call("/v1/flush", {});
  expect(await opening()).toMatch(/Deutsch.*metric/s);
  await say("From now on use imperial units instead.");
  await client.call("/v1/flush", {});
  expect((await opening()).match(/Deutsch|metric|imperial/g)).toEqual(["imperial", "Deutsch"]);
});

test("a move leaves the rest of an introduction standing", async () => {
  const { say, opening, client } = await startEmbedded();
  await say("My name is Odile, I work as a midwife, and I live in Leeds.", { at: ago(90) });
  await say("We moved to Porto last month");
  await client.call("/v1/flush", {});
  expect((await opening()).match(/Odile|midwife|Leeds|Porto/g)?.sort()).toEqual(["Odile", "Porto", "midwife"]);
});

test("a project opens with its own rules and where it was left, and another project gets neither", async () => {
  const { say, opening, client, home } = await startEmbedded();
  const [project, other] = ["/code/ledgerly", "/code/site"];
  await say("We use uv, not poetry", { project, at: ago(20) });
  await say("In this repo, always use pnpm", { project, at: ago(19) });
  await say("add the CSV export", { project, at: ago(1), reply: "The export works. Still to do: quoting of commas." });
  await say("fix the footer", { project: other, at: ago(2), reply: "The footer is fixed." });
  await client.call("/v1/flush", {});

  const text = await opening({ project, conversation: "next" });
  expect(text).toMatch(/pnpm.*uv, not poetry.*CSV export.*Left open.*quoting of commas/s);
  expect(await opening({ project: other })).not.toMatch(/pnpm|poetry|commas/);
  const recall = async (query: string, where: string) =>
    (await client.call("/v1/recall", { conversation: query, query, project: where })).text;
  expect(await recall("install lodash with pnpm or npm", other)).not.toContain("always use pnpm");
  expect(await recall("where were we?", project)).toContain("quoting of commas");
  expect(await recall("write my standup", project)).toContain("CSV export");

  await say("now the import", { project, conversation: "elsewhere" });
  expect(await opening({ project, conversation: "next" })).toBe(text);
  expect((await keryx(home, "recall", "--project", project, "where were we?")).stdout).toMatch(
    /In the system prompt:.*pnpm.*With the prompt:.*now the import.*Why:/s,
  );
});

test("what is coming is told in order, and a plan whose day has passed is no plan", async () => {
  const { say, client } = await startEmbedded();
  const [said, at] = [Date.parse("2026-03-02T12:00"), "2026-03-09T12:00:00"];
  const plans = ["My driving test is on 24 March.", "I have the dentist on 12 March.", "We fly to Riga on 5 March."];
  for (const text of [...plans, "My cousin's wedding is on 20 June."]) await say(text, { at: said });
  await client.call("/v1/flush", {});
  const { text } = await client.call("/v1/recall", { conversation: "c", query: "What's coming up this month?", at });
  expect(text.match(/= [\d-]+/g)).toEqual(["= 2026-03-12", "= 2026-03-24"]);
  const { opening, upcoming } = await client.call("/v1/briefing", { at });
  expect(opening.match(/dentist|driving|wedding/g)).toEqual(["dentist", "driving", "wedding"]);
  expect(opening).not.toContain("Riga");
  expect(upcoming.map(({ date }) => date)).toEqual(["2026-03-12", "2026-03-24", "2026-06-20"]);
});

test("reading everything again changes nothing, and brings back nothing that was closed, edited or forgotten", async () => {
  const first = await startEmbedded();
  for (const text of [
    "I am allergic to kiwis.",
    "Never use semicolons.",
    "My wife is called Ingrid.",
    "I live in Turku.",
  ])
    await first.say(text);
  const [forgotten, closed, edited] = await first.flushed("note");
  await first.client.call("/v1/forget", { ids: [forgotten!.id] });
  await first.client.call("/v1/edit", { id: closed!.id, state: "closed" });
  await first.client.call("/v1/edit", { id: edited!.id, text: "My wife is called Inger." });
  const notes = await first.flushed("note");
  await first.stop();

  rmSync(join(first.home.cache, "notes"), { recursive: true });
  const { flushed, opening } = await startMemory(first.home);
  await opening();
  expect(await flushed("note")).toEqual(notes);
  expect((await opening()).match(/kiwis|semicolons|Ingrid|Inger|Turku/g)).toEqual(["Inger", "Turku"]);
});
