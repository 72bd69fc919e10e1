import { basename, join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { Everos } from "../support/everos.ts";
import { filesUnder } from "../support/scratch.ts";
import { keryx as run, scratchHome, settle } from "../support/server.ts";
import { BEES, episodeFor, profiled, READS, type Request, search, WRITES } from "./everos-script.ts";
import { type Answer, call, MARCH, ran, said, startProtocols } from "./support.ts";

/** Values that are the protocol's own words or counts, and so must be equal. */
const EXACT = /^(?:status|code|path|type|role|detail|(?:total_|message_)?count|(?:app|project|user|agent|session)_id)$/;
/** What describes each server's own set-up, or is its language model's to fill. */
const FREE = /^(?:disabled_features|index_rows|reasons|runs|explicit_info|atomic_facts)$/;

function shapeOf(value: any, key = ""): unknown {
  if (value === null || EXACT.test(key)) return value;
  if (FREE.test(key)) return Array.isArray(value) ? "list" : typeof value;
  if (Array.isArray(value)) return value.map((item) => shapeOf(item));
  if (key === "timestamp") return /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)$/.test(value) ? "time" : value;
  if (key === "request_id") return /^[0-9a-f]{32}$/.test(value) ? "request id" : value;
  if (typeof value !== "object") return typeof value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, shapeOf(item, name)]));
}

/** The top-level field that a fault names, where EverOS names one. */
const fieldOf = ({ body }: Answer) => /: ([a-z_]+)(?:\.\S+)?$/.exec(body.error?.message ?? "")?.[1];

const STEPS = "## Steps\n1. Read the log.\n2. Find the port.\n3. Free it.\n4. Start again.\n### Check\nThe page loads.";
const CASE = { task_intent: "Restart the hive monitor", approach: STEPS, key_insight: "The port was taken." };
const SKILL = { name: "restart_monitor", description: "When the monitor is down.", content: STEPS, confidence: 0.8 };
const FORESIGHT = {
  content: "Will need jars.",
  evidence: "Honey is due.",
  start_time: "2026-06-01",
  end_time: "2026-08-01",
};

/** One server for both tests, since it is slow to start. The second stops it. */
let original: Everos;
beforeAll(async () => {
  original = await Everos.start({ foresights: true });
  original.facts.push(BEES);
});
afterAll(() => original?.close());

test("EverOS and Keryx give one script of requests the same statuses and shapes", async () => {
  const keryx = await startProtocols(scratchHome(""));
  await settle(keryx.client);

  async function compare([path, body]: Request) {
    const [real, ours] = await Promise.all([call(original.url + path, body), call(keryx.urls.everos + path, body)]);
    const summary = (answer: Answer) => ({
      status: answer.status,
      body: shapeOf(answer.body),
      field: fieldOf(real) && fieldOf(answer),
    });
    expect.soft(summary(ours), `${path} ${JSON.stringify(body)?.slice(0, 300)}`).toEqual(summary(real));
  }

  /** EverOS indexes what it has extracted some time after the flush. */
  const untilIndexed = ([path, body]: Request, data: object) =>
    vi.waitFor(async () => expect((await call(original.url + path, body)).body.data).toMatchObject(data), {
      timeout: 120_000,
      interval: 250,
    });

  for (const request of WRITES) await compare(request);
  await untilIndexed(search(profiled), { episodes: [{}] });
  for (const request of episodeFor("second")) await compare(request);
  await untilIndexed(search({ ...profiled, include_profile: true }), { profiles: [{}] });
  for (const method of ["keyword", "vector"]) await untilIndexed(search({ method }), { episodes: [{}] });
  await settle(keryx.client);
  for (const request of READS) await compare(request);
});

test("a folder written by the real EverOS imports whole, and its client finds the same in Keryx", async () => {
  const app_id = "apiary";
  const owner = "everos:apiary/default/user/ann";
  original.replies.push(
    ["has_exploration", { has_exploration: true, has_user_correction: false, reason: "It took some tries." }],
    ["distilling agent", { ...CASE, quality_score: 0.9 }],
    ["extracting reusable", { operations: [{ action: "add", data: SKILL }] }],
    ["quality evaluator", { completeness: 5, executability: 5, evidence: 5, clarity: 5, reason: "Sound." }],
    ["duration_days", { foresights: [FORESIGHT] }],
  );
  const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 120_000, interval: 100 });
  async function talk(session_id: string, messages: object[]) {
    expect((await original.post("add", { app_id, session_id, messages })).status).toBe(200);
    expect((await original.post("flush", { app_id, session_id })).status).toBe(200);
  }
  const episodesIn = async (get: (query: object) => Promise<any>) =>
    (await get({ app_id, user_id: "ann", memory_type: "episode", sort_order: "asc" })).episodes.map(
      ({ session_id, subject, episode, sender_ids, timestamp }: any) => [
        session_id,
        subject,
        episode,
        sender_ids,
        Date.parse(timestamp),
      ],
    );
  const theirEpisodes = () => episodesIn(async (query) => (await original.post("get", query)).body.data);

  await talk("s1", [said("ann", BEES), ...["1", "2", "3"].flatMap((id) => ran(id, "ls")), said("agent", "It runs.")]);
  // It draws a profile from the episodes that it has indexed, when the next one arrives.
  await eventually(async () => expect(await theirEpisodes()).toHaveLength(1));
  await talk("s2", [said("ann", BEES, MARCH + 60_000), said("agent", "Noted.", MARCH + 60_000)]);
  await eventually(async () => expect(await theirEpisodes()).toHaveLength(2));
  const root = join(original.folder, ".everos");
  const kindsWritten = () =>
    filesUnder(join(root, app_id)).flatMap((path) => /^([a-z_]+)[-\d]*\.md$/i.exec(basename(path))?.[1] ?? []);
  await eventually(() =>
    expect(new Set(kindsWritten())).toEqual(
      new Set(["episode", "atomic_fact", "foresight", "user", "agent_case", "SKILL"]),
    ),
  );
  const episodes = await theirEpisodes();
  const unflushed = [said("ann", "The queen is marked blue.", MARCH + 120_000)];
  await original.post("add", { app_id, session_id: "s3", messages: unflushed, defer_extraction: true });
  await original.stop();

  const { home, client, everos } = await startProtocols();
  const { skipped, faults } = JSON.parse((await run(home, "import", root, "--json")).stdout);
  expect(faults).toEqual([]);
  await client.call("/v1/flush", {});
  for (const { reason } of skipped) expect(reason).toMatch(/tool call|no text|no user's episode/);
  const { results: messages } = await client.call("/v1/list", { owner, kinds: ["message"] });
  expect(messages.map(({ role, text }) => `${role}: ${text}`).sort()).toEqual([
    "assistant: It runs.",
    "assistant: Noted.",
    `user: ${BEES}`,
    `user: ${BEES}`,
    "user: The queen is marked blue.",
  ]);
  const { results: notes } = await client.call("/v1/list", {
    owner,
    kinds: ["note"],
  });
  expect(new Set(notes.flatMap(({ text, origin }) => (origin === "extract" ? [] : text)))).toEqual(
    new Set([
      BEES,
      `Life: ${BEES}`,
      "Will need jars.\n\nFrom 2026-06-01. Until 2026-08-01.\n\nEvidence: Honey is due.",
    ]),
  );
  // Keryx summarises only what EverOS had not.
  expect(await episodesIn((query) => everos("get", query))).toEqual([...episodes, expect.arrayContaining(["s3"])]);
  expect(JSON.stringify((await everos("get", { app_id, user_id: "ann", memory_type: "profile" })).profiles)).toContain(
    BEES,
  );
  expect((await everos("get", { app_id, agent_id: "agent", memory_type: "agent_case" })).agent_cases).toMatchObject([
    CASE,
  ]);
  expect((await everos("get", { app_id, agent_id: "agent", memory_type: "agent_skill" })).agent_skills).toMatchObject([
    SKILL,
  ]);
});
