import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { MARCH, ran, said, startProtocols } from "../protocols/support.ts";
import { Everos } from "../support/everos.ts";
import { filesUnder } from "../support/scratch.ts";
import { keryx } from "../support/server.ts";
import { folderOf, SAMPLES } from "./support.ts";

const BEES = "My sister Ingrid keeps bees in Tromsø.";
const STEPS = "## Steps\n1. Read the log.\n2. Find the port.\n3. Free it.\n4. Start again.\n### Check\nThe page loads.";
const CASE = { task_intent: "Restart the hive monitor", approach: STEPS, key_insight: "The port was taken." };
const SKILL = { name: "restart_monitor", description: "When the monitor is down.", content: STEPS, confidence: 0.8 };
const FORESIGHT = {
  content: "Will need jars.",
  evidence: "Honey is due.",
  start_time: "2026-06-01",
  end_time: "2026-08-01",
};

test("a folder written by the real EverOS imports whole, and its client finds the same in Keryx", async () => {
  const original = await Everos.start({ foresights: true });
  onTestFinished(() => original.close());
  original.facts.push(BEES);
  original.replies.push(
    ["has_exploration", { has_exploration: true, has_user_correction: false, reason: "It took some tries." }],
    ["distilling agent", { ...CASE, quality_score: 0.9 }],
    ["extracting reusable", { operations: [{ action: "add", data: SKILL }] }],
    ["quality evaluator", { completeness: 5, executability: 5, evidence: 5, clarity: 5, reason: "Sound." }],
    ["duration_days", { foresights: [FORESIGHT] }],
  );
  const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 120_000, interval: 100 });
  async function talk(session_id: string, messages: object[]) {
    expect((await original.post("add", { session_id, messages })).status).toBe(200);
    expect((await original.post("flush", { session_id })).status).toBe(200);
  }
  const episodesIn = async (get: (query: object) => Promise<any>) =>
    (await get({ user_id: "ann", memory_type: "episode", sort_order: "asc" })).episodes.map(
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
    filesUnder(join(root, "default_app")).flatMap((path) => /^([a-z_]+)[-\d]*\.md$/i.exec(basename(path))?.[1] ?? []);
  await eventually(() =>
    expect(new Set(kindsWritten())).toEqual(
      new Set(["episode", "atomic_fact", "foresight", "user", "agent_case", "SKILL"]),
    ),
  );

  const { home, client, everos } = await startProtocols();
  expect(JSON.parse((await keryx(home, "import", root, "--json")).stdout)).toMatchObject({ skipped: [], faults: [] });
  const { results: notes } = await client.call("/v1/list", {
    owner: "everos:default/default/user/ann",
    kinds: ["note"],
  });
  expect(new Set(notes.map(({ text }) => text))).toEqual(
    new Set([
      BEES,
      `Life: ${BEES}`,
      "Will need jars.\n\nFrom 2026-06-01. Until 2026-08-01.\n\nEvidence: Honey is due.",
    ]),
  );
  expect(await episodesIn((query) => everos("get", query))).toEqual(await theirEpisodes());
  expect(JSON.stringify((await everos("get", { user_id: "ann", memory_type: "profile" })).profiles)).toContain(BEES);
  expect((await everos("get", { agent_id: "agent", memory_type: "agent_case" })).agent_cases).toMatchObject([CASE]);
  expect((await everos("get", { agent_id: "agent", memory_type: "agent_skill" })).agent_skills).toMatchObject([SKILL]);
});

test("a TencentDB client finds each layer of its imported folder", async () => {
  const { home, tencentdb } = await startProtocols();
  await keryx(home, "import", folderOf({ ...SAMPLES.tencentdb, "persona.md": "Sails on Sundays." }));
  expect((await tencentdb("search/conversations", { query: "中文", session_key: "k" })).results).toContain(
    "请用中文回答",
  );
  expect((await tencentdb("search/memories", { query: "moved house", type: "episodic" })).results).toContain(
    "moved house",
  );
  expect((await tencentdb("search/memories", { query: "van", scene: "搬家" })).results).toContain("came late");
  expect((await tencentdb("recall", { query: "", session_key: "new" })).recalledL3_persona).toContain(
    "Sails on Sundays.",
  );
});
