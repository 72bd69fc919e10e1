// What every benchmark measures with.
import { readFileSync } from "node:fs";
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

const MS_PER_TICK = 10;

/** What a process has used. Read from /proc, so on Linux only. */
export function usageOf(pid: number): { cpuMs: number; nowKb: number; peakKb: number } {
  if (process.platform !== "linux") return { cpuMs: Number.NaN, nowKb: Number.NaN, peakKb: Number.NaN };
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const kb = (name: string): number => Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]);
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /, "").split(" ").slice(11);
  return { cpuMs: (Number(user) + Number(system)) * MS_PER_TICK, nowKb: kb("VmRSS"), peakKb: kb("VmHWM") };
}

/** Waits until the server has read and embedded every message. */
export async function settle(client: Client): Promise<ApiOutput<"/v1/status">> {
  for (; ; await setTimeout(50)) {
    const status = await client.get("/v1/status");
    const { embedder, pending, unread, reason } = status;
    if (embedder === "failed" || embedder === "off") throw new Error(`The embedder is ${embedder}: ${reason}`);
    if (embedder === "ready" && pending + unread === 0) return status;
  }
}
