// What every benchmark measures with.
import { setTimeout } from "node:timers/promises";
import type { ApiOutput, Client } from "../src/client/client.ts";

export interface Timed<T = unknown> {
  ms: number;
  result: T;
}

export async function timed<T>(work: () => Promise<T>): Promise<Timed<T>> {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

/** The results of `work`, run `count` times one after another. */
export async function repeat<T>(count: number, work: (round: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < count) results.push(await work(results.length));
  return results;
}

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;

/** Waits until the server has read and embedded every message. */
export async function settle(client: Client): Promise<ApiOutput<"/v1/status">> {
  for (; ; await setTimeout(50)) {
    const status = await client.get("/v1/status");
    const { embedder, pending, unread, reason } = status;
    if (embedder === "failed" || embedder === "off") throw new Error(`The embedder is ${embedder}: ${reason}`);
    if (embedder === "ready" && pending + unread === 0) return status;
  }
}
