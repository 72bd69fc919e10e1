// What EverOS says of its own workings, in terms of Keryx's.
import { randomUUID } from "node:crypto";
import type { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { briefly } from "../../base/pace.ts";
import type { EngineSettings, Parts } from "../../engine/core.ts";
import type { Engine } from "../../engine/engine.ts";
import type { triggerInput } from "./schemas.ts";

/** The release of EverOS whose protocol this is. Clients choose features by it. */
const PROTOCOL_VERSION = "1.5.1";

export function health({ vectors, consolidator }: Parts, settings: EngineSettings): object {
  const { embedder, pending } = vectors.status();
  const embed = embedder === "ready" || embedder === "loading";
  const rerank = settings.rerank.base_url !== undefined;
  const queue = { healthy: true, reasons: [], pending: 0 };
  return {
    status: "ok",
    version: PROTOCOL_VERSION,
    capabilities: { llm: consolidator.llm !== undefined, embed, rerank, multimodal_llm: false, parser: false },
    disabled_features: [...(embed ? [] : ["vector_search"]), "knowledge", "multimodal_upload"],
    cascade: {
      ...{ ...queue, pending: consolidator.unread + (embed ? pending : 0), failed_permanent: 0, failed_retryable: 0 },
      ...{ drain_consecutive_failures: 0, unrecoverable_total: 0, optimize_failure_streak: 0, prune_stale_seconds: 0 },
      ...{ index_rows: {}, index_emptied: false },
    },
    memorize_queue: {
      ...{ ...queue, loop_alive: true, accepting: true, oldest_pending_age_s: null },
      ...{ failed: 0, loop_restarts: 0, last_loop_error_at: null },
    },
  };
}

const REFLECTION = "reflect_episodes";
/** Keryx does the work of all these in one pass over the unread messages. */
const EXTRACTIONS =
  /^(?:extract_(?:atomic_facts|foresight|user_profile|agent_(?:case|skill))|trigger_(?:profile|skill)_clustering)$/;
const MAX_WAIT_MS = 3_600_000;

/** Runs a strategy for the owners of the EverOS namespace. After the timeout it goes on unwatched. */
export async function trigger({ name, timeout }: z.output<typeof triggerInput>, engine: Engine): Promise<object> {
  if (name !== REFLECTION && !EXTRACTIONS.test(name))
    throw new KeryxError("not_found", `There is no strategy named ${JSON.stringify(name)}.`);
  const run = { run_id: randomUUID().replaceAll("-", ""), status: "running", error: null };
  const isEveros = (owner: string): boolean => owner.startsWith("everos:");
  const ownersInReach = async ({ memory }: Parts): Promise<string[]> =>
    (await memory.owners()).filter(
      (owner) => isEveros(owner) && (engine.rights === "all" || memory.people.membersOf(owner).every(isEveros)),
    );
  async function work(): Promise<void> {
    for (const owner of await engine.reading([], ownersInReach))
      await engine.writing(owner, async ({ consolidator }) =>
        name === REFLECTION ? consolidator.reflection.run(owner) : consolidator.catchUp(owner),
      );
    run.status = "success";
  }
  await briefly(work(), Math.min(Math.max(0, timeout * 1000), MAX_WAIT_MS));
  return { status: run.status === "success" ? "ok" : "timeout", name, dispatched: 1, runs: [run] };
}
