import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { homeAt } from "../../base/paths.ts";
import { INTERRUPTED, untilStopped } from "../../base/processes.ts";
import { DAY_MS } from "../../base/time.ts";
import { counted } from "../../base/wording.ts";
import type { ApiOutput, Client } from "../../client/client.ts";
import { startServer, stopServer } from "../../client/lifecycle.ts";
import { fetchModel } from "../../setup/setup.ts";
import type { Action } from "../context.ts";
import { withProgress } from "../prompts.ts";
import { SAMPLE_HISTORY, SAMPLE_QUESTIONS } from "../sample-history.ts";

const EMBED_WAIT_MS = 60_000;

interface Demo {
  stored: number;
  storeMs: number;
  /** Why recall went by words alone, if it did. */
  wordsOnly: string | undefined;
  recalls: { query: string; text: string; ms: number }[];
}

async function storeHistory(client: Client): Promise<number> {
  let stored = 0;
  for (const { daysAgo, said } of SAMPLE_HISTORY) {
    const messages = said.map((text, index) => ({
      id: String(index),
      role: index % 2 === 0 ? ("user" as const) : ("assistant" as const),
      text,
      at: new Date(Date.now() - daysAgo * DAY_MS + index * 20_000).toISOString(),
    }));
    stored += (await client.call("/v1/messages", { conversation: `${daysAgo} days ago`, messages })).stored;
  }
  return stored;
}

async function settled(client: Client): Promise<ApiOutput<"/v1/status">> {
  for (const deadline = performance.now() + EMBED_WAIT_MS; ; await setTimeout(25)) {
    const status = await client.get("/v1/status");
    const isBusy = status.embedder === "loading" || (status.embedder === "ready" && status.pending > 0);
    if (!isBusy || performance.now() > deadline) return status;
  }
}

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const start = performance.now();
  return [await work(), Math.round(performance.now() - start)];
}

async function run(client: Client): Promise<Demo> {
  await settled(client);
  const [stored, storeMs] = await timed(() => storeHistory(client));
  const { embedder, reason } = await settled(client);
  const recalls: Demo["recalls"] = [];
  for (const query of SAMPLE_QUESTIONS) {
    const [{ text }, ms] = await timed(() => client.call("/v1/recall", { conversation: query, query }));
    recalls.push({ query, text, ms });
  }
  return { stored, storeMs, wordsOnly: embedder === "ready" ? undefined : (reason ?? "It is not ready."), recalls };
}

const render = ({ stored, storeMs, wordsOnly, recalls }: Demo): string =>
  [
    `Stored ${counted(stored, "message")} from ${SAMPLE_HISTORY.length} sample conversations in ${storeMs} ms.`,
    ...(wordsOnly ? [`Without the embedding model, recall goes by words alone. ${wordsOnly}`] : []),
    ...recalls.map(({ query, text, ms }) => {
      const answer = text
        ? `the agent is given:\n${text.replace(/^/gm, "  │ ")}`
        : "nothing fits, so nothing is added.";
      return `You, in a new conversation: ${query}\n  In ${ms} ms, ${answer}`;
    }),
    "The scratch folder is gone. To give Hermes this memory, install Hermes Agent and run `npm start` or `keryx setup`.",
  ].join("\n\n");

export const demo: Action = async ({ print }) => {
  const home = homeAt(mkdtempSync(join(tmpdir(), "keryx-demo-")));
  // The sample must not reach the user's own database.
  delete process.env.KERYX_DATABASE_URL;
  process.once("exit", () => rmSync(home.root, { recursive: true, force: true, maxRetries: 3 }));
  let starting: Promise<Client> | undefined;
  // A server that is still starting would make the folder again, so it is waited for.
  const stop = (): Promise<unknown> => Promise.allSettled([starting]).then(() => stopServer(home));
  untilStopped().addEventListener("abort", () => void stop().finally(() => process.exit(INTERRUPTED)));
  await fetchModel({ home }, withProgress);
  starting = startServer(home);
  const result = await starting.then(run).finally(stop);
  await print(result, render);
};
