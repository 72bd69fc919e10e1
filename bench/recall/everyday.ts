// Scores what the built server sends on the lives that nothing is fitted or tuned on, through the calls of a real turn.
// With a folder of data sets, each life is padded with people's real general chats.
//   npx tsx bench/recall/everyday.ts [DATA_FOLDER]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { homeAt } from "../../src/base/paths.ts";
import { DAY_MS } from "../../src/base/time.ts";
import type { Client } from "../../src/client/client.ts";
import { connect } from "../../src/client/connect.ts";
import { stopServer } from "../../src/client/lifecycle.ts";
import { type Life, type Prompt, readUnseen } from "../lives/lives.ts";
import { settle } from "../measure.ts";
import { readFiller } from "./data.ts";
import { Scoreboard, scoreOpening, scoreTurn } from "./score.ts";

const [dataFolder] = process.argv.slice(2);
// The lives' dates are in UTC, and the server reads a question's dates in the local zone.
process.env.TZ = "UTC";
const filler = dataFolder ? await readFiller(dataFolder) : [];
const board = new Scoreboard();

const iso = (at: number): string => new Date(at).toISOString();

async function store(client: Client, { id: owner, now, conversations }: Life): Promise<void> {
  const own = conversations.map(({ id, turns }) => ({ id, messages: turns.map(({ message }) => message) }));
  const padding = filler.map((chat, number) => ({
    id: `filler/${number}`,
    messages: chat.map((message, place) => ({
      ...message,
      project: undefined,
      at: now - (20 + 4 * number) * DAY_MS + place,
    })),
  }));
  for (const { id, messages } of [...own, ...padding].sort(
    (a, b) => (a.messages[0]?.at ?? 0) - (b.messages[0]?.at ?? 0),
  )) {
    await client.call("/v1/messages", {
      ...{ owner, conversation: id, project: messages[0]?.project },
      messages: messages.map(({ role, text, at }, place) => ({ id: String(place), role, text, at: iso(at) })),
    });
  }
  await settle(client);
  await client.call("/v1/flush", {});
  await settle(client);
}

async function ask(client: Client, life: Life, prompt: Prompt, conversation: string): Promise<void> {
  const where = { owner: life.id, conversation, project: prompt.project };
  const at = iso(life.now);
  const earlier = [(await client.call("/v1/opening", { ...where, at })).text];
  for (const [place, text] of prompt.previous.entries()) {
    const role = place % 2 === 0 ? "user" : "assistant";
    if (role === "user") earlier.push((await client.call("/v1/recall", { ...where, at, query: text })).text);
    await client.call("/v1/messages", { ...where, messages: [{ id: String(place), role, text, at }] });
  }
  const { text: block, results } = await client.call("/v1/recall", { ...where, at, query: prompt.text });
  const conversations = results.map(({ sources }) => sources[0]?.conversation);
  scoreTurn(board, { life, prompt }, { earlier, block, conversations });
  if (prompt.previous.length === 0) return;
  await client.call("/v1/forget", { owner: life.id, conversation });
  await settle(client);
}

const scratch = mkdtempSync(join(tmpdir(), "keryx-bench-"));
const home = homeAt(join(scratch, "home"));
try {
  const client = await connect(home);
  for (const life of readUnseen()) {
    await store(client, life);
    scoreOpening(board, life, (await client.call("/v1/opening", { owner: life.id, at: iso(life.now) })).text);
    for (const [number, prompt] of life.prompts.entries()) await ask(client, life, prompt, `ask-${number}`);
  }
  console.log(String(board));
} finally {
  await stopServer(home);
  rmSync(scratch, { recursive: true, force: true });
}
