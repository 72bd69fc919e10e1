import type { ApiInput } from "../../src/client/client.ts";
import { settle, timed } from "../measure.ts";
import type { Inputs } from "./inputs.ts";
import type { Site } from "./site.ts";

const CONVERSATIONS = 100;
const TURNS = 10;
const YEAR_MS = 365 * 86_400_000;
/** Of the user's messages, one in this many is a statement; of the conversations, one in this many is forgotten. */
const STATEMENT_EVERY = 10;
const FORGOTTEN_EVERY = 20;

/** Twenty messages at some time in the past year, and the questions that they answer. */
export function conversationOf(inputs: Inputs): { batch: ApiInput<"/v1/messages">; questions: string[] } {
  const start = Date.now() - 86_400_000 - inputs.below(YEAR_MS);
  const facts = Array.from({ length: 2 * TURNS }, () => inputs.fact());
  const messages = facts.map(({ text }, index) => ({
    id: String(index),
    role: index % 2 === 0 ? ("user" as const) : ("assistant" as const),
    text: index % 2 === 0 && inputs.below(STATEMENT_EVERY) === 0 ? inputs.statement() : text,
    at: new Date(start + index * 30_000).toISOString(),
  }));
  return {
    batch: { conversation: `${inputs.name()}-${inputs.name()}`, messages },
    questions: facts.filter(({ text }, index) => messages[index]?.text === text).map(({ question }) => question),
  };
}

/** Gives the site 2,000 messages, or ten times that. Resolves to a source of questions that they answer. */
export async function fillHistory(site: Site): Promise<() => string> {
  const client = await site.client();
  const all = Array.from({ length: CONVERSATIONS * site.scale }, () => conversationOf(site.inputs));
  const { ms } = await timed(async () => {
    for (const { batch } of all) await client.call("/v1/messages", batch);
    await client.call("/v1/flush", {});
    await settle(client);
  });
  site.figures.push({ feature: "Store, read and embed 2,000 messages", through: "HTTP", value: ms });

  const forgotten = all.splice(0, all.length / FORGOTTEN_EVERY);
  for (const { batch } of forgotten) await client.call("/v1/forget", { conversation: batch.conversation });
  await settle(client);
  return () => site.inputs.pick(site.inputs.pick(all).questions);
}
