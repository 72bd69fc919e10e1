import { setTimeout } from "node:timers/promises";
import type { Parts } from "../../engine/core.ts";
import type { Person } from "../../memory/person.ts";
import type { Hit, Method } from "../../recall/types.ts";
import type { MemoryRecord } from "../../store/records.ts";

/** These clients give up after 5 s. */
const TIMEOUT_MS = 3000;
const VECTOR_WAIT_MS = 1500;

/** A hit with this score is among the best for a question that the memory bears on. */
const SURE_SCORE = 0.4;

/** A radius of 0.5 parts related texts from unrelated ones, as a cosine of 0.2 does among Keryx's centred vectors. */
const cosineAt = (radius: number): number => 1 - 1.6 * (1 - radius);

export interface Search {
  query: string;
  method: Method;
  limit: number;
  /** How near in meaning, from 0 to 1, a hit must be if it has none of the query's words. */
  radius?: number | undefined;
  accept(record: MemoryRecord): boolean;
}

/** These clients show whatever they get, so a hit must have some tie to the query. */
export async function search(person: Person, { query, radius, ...question }: Search): Promise<Hit[]> {
  const { method } = question;
  const { hits } = await person.index.search({
    ...question,
    text: query,
    at: Date.now(),
    timeoutMs: TIMEOUT_MS,
    admits: ({ words, meaning, score }) =>
      words > 0 ||
      (method !== "keyword" && meaning !== 0 && meaning >= cosineAt(radius ?? 0.5)) ||
      (method === "hybrid" && radius === undefined && score >= SURE_SCORE),
  });
  return hits;
}

/** Gives a person's latest records a moment to become searchable by meaning. */
export async function awaitVectors(person: Person, { vectors }: Parts): Promise<void> {
  const deadline = performance.now() + VECTOR_WAIT_MS;
  const isComing = (): boolean => person.index.pending > 0 && ["ready", "loading"].includes(vectors.status().embedder);
  while (isComing() && performance.now() < deadline) await setTimeout(10);
}
