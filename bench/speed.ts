// Times the built server through HTTP, with a pool of LongMemEval's messages under one owner.
//   npx tsx bench/speed.ts DATA_FOLDER [MESSAGES]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { homeAt } from "../src/base/paths.ts";
import type { Client } from "../src/client/client.ts";
import { connect } from "../src/client/connect.ts";
import { stopServer } from "../src/client/lifecycle.ts";
import { embeddingSettings } from "../src/models/settings.ts";
import { openVectors } from "../src/models/vectors.ts";
import type { Message } from "../src/store/records.ts";
import { percentile, settle, timed, usageOf } from "./measure.ts";
import { type Labelled, readSet } from "./recall/data.ts";

const [dataFolder, size = "5000"] = process.argv.slice(2);
if (!dataFolder) throw new Error("Usage: npx tsx bench/speed.ts DATA_FOLDER [MESSAGES]");

/** Up to this many are stored one by one, as in a live chat; more go in batches, as in an import. */
const LIVE_LIMIT = 10_000;
const IMPORTED_MEANWHILE = 5000;
const IDLE_MS = 5000;

const histories = await readSet(dataFolder, "longmemeval");
const questions = histories.flatMap((history) => history.questions).slice(0, 200);
const messages = histories.flatMap(({ id, messages }) =>
  messages.map((message) => ({ ...message, conversation: `${id}-${message.conversation}` })),
);
const pool = messages.slice(0, Number(size));

const msOf = async (work: () => Promise<unknown>): Promise<number> => (await timed(work)).ms;

async function store(client: Client, all: Message[], batchSize: number, prefix = ""): Promise<void> {
  for (let start = 0; start < all.length; ) {
    const conversation = all[start]?.conversation;
    const batch = all.slice(start, start + batchSize).filter((message) => message.conversation === conversation);
    await client.call("/v1/messages", {
      conversation: prefix + conversation,
      messages: batch.map(({ key, role, text, at }) => ({ id: key, role, text, at: new Date(at).toISOString() })),
    });
    start += batch.length;
  }
}

let asked = 0;
const timeRecall = (client: Client, { text, at }: Labelled): Promise<number> =>
  msOf(() =>
    client.call("/v1/recall", { conversation: `ask-${asked++}`, query: text, at: new Date(at).toISOString() }),
  );

async function timeEach(time: (question: Labelled) => Promise<number>): Promise<number[]> {
  const times: number[] = [];
  for (const question of questions) times.push(await time(question));
  return times;
}

/** Turns come at moments of their own, so the questions are spaced rather than sent back to back. */
async function timeSpacedRecalls(client: Client, until: Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  const isOver = (): Promise<boolean> => Promise.race([until.then(() => true), setTimeout(10, false)]);
  while (!(await isOver())) times.push(await timeRecall(client, questions[asked % questions.length] as Labelled));
  return times;
}

const scratch = mkdtempSync(join(tmpdir(), "keryx-bench-"));
const home = homeAt(join(scratch, "home"));
try {
  let client = await connect(home);
  const { pid } = await settle(client);
  const storeMs = await msOf(() => store(client, pool, pool.length <= LIVE_LIMIT ? 1 : 100));
  const settleMs = await msOf(() => settle(client));
  const recalls = await timeEach((question) => timeRecall(client, question));
  const spaced = await timeSpacedRecalls(client, setTimeout(IDLE_MS));
  const loaded = usageOf(pid);
  await setTimeout(IDLE_MS);
  const idleCpuMs = usageOf(pid).cpuMs - loaded.cpuMs;

  await stopServer(home);
  const firstAnswerMs = await msOf(async () => {
    client = await connect(home);
    await client.call("/v1/search", { query: "weekend plans" });
  });

  await timeEach((question) => timeRecall(client, question));
  const duringImport = await timeSpacedRecalls(
    client,
    store(client, messages.slice(-IMPORTED_MEANWHILE), 100, "later-"),
  );
  const duringBacklog = await timeSpacedRecalls(client, setTimeout(IDLE_MS));
  await stopServer(home);

  const vectors = openVectors({ cacheDir: scratch, settings: embeddingSettings.parse({}) });
  await vectors.embedQuery("warm up", 60_000);
  const embeddings = await timeEach(({ text }) => msOf(() => vectors.embedQuery(text, 1000)));
  await vectors.close();

  const figures = {
    Messages: pool.length,
    "Stored per second": (1000 * pool.length) / storeMs,
    "Stored per second, with vectors": (1000 * pool.length) / (storeMs + settleMs),
    "Embedding the query alone, p50 ms": percentile(embeddings, 0.5),
    "Recall, p50 ms": percentile(recalls, 0.5),
    "Recall, p95 ms": percentile(recalls, 0.95),
    "Spaced recalls when idle, p95 ms": percentile(spaced, 0.95),
    "Spaced recalls during an import, p95 ms": percentile(duringImport, 0.95),
    "Spaced recalls while vectors fill in, p95 ms": percentile(duringBacklog, 0.95),
    "Start to first answer, ms": firstAnswerMs,
    "Peak memory, MB": loaded.peakKb / 1024,
    "CPU in 5 idle seconds, ms": idleCpuMs,
  };
  console.table(Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))])));
} finally {
  await stopServer(home);
  rmSync(scratch, { recursive: true, force: true });
}
