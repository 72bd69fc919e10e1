import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Parts } from "../engine/core.ts";
import type { Engine } from "../engine/engine.ts";

export interface Metrics {
  registry: Registry;
  observe(route: string, status: number, seconds: number): void;
}

/** No label holds an owner's name or anything else that a caller chose. */
export function openMetrics(engine: Engine): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const gauges: [name: string, help: string, read: (parts: Parts) => number][] = [
    ["keryx_loaded_owners", "Owners whose index is in memory.", ({ memory }) => memory.people.loaded.length],
    ["keryx_index_bytes", "Roughly what those indexes hold.", ({ memory }) => memory.people.bytes],
    ["keryx_pending_vectors", "Loaded records that lack a vector.", ({ vectors }) => vectors.status().pending],
    [
      "keryx_embedder_ready",
      "1 while the embedder works.",
      ({ vectors }) => Number(vectors.status().embedder === "ready"),
    ],
    [
      "keryx_unread_conversations",
      "Conversations that wait for consolidation.",
      ({ consolidator }) => consolidator.unread,
    ],
    ["keryx_spooled_calls", "Calls that wait in the spool.", () => engine.admin.spooled],
  ];
  for (const [name, help, read] of gauges) {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers,
      collect: async () => gauge.set(await engine.reading([], read)),
    });
  }
  const requests = new Counter({
    name: "keryx_requests_total",
    help: "Requests answered.",
    labelNames: ["route", "status"],
    registers,
  });
  const durations = new Histogram({
    name: "keryx_request_seconds",
    help: "How long they took.",
    labelNames: ["route"],
    registers,
  });
  return {
    registry,
    observe(route, status, seconds) {
      requests.inc({ route, status });
      durations.observe({ route }, seconds);
    },
  };
}
