import { z } from "zod";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import { EndpointError, isEndpoint, postJson } from "./endpoint.ts";
import type { RerankSettings } from "./settings.ts";
import type { Reranker } from "./types.ts";

const answer = z.object({ results: z.array(z.object({ index: z.int(), relevance_score: z.number() })) });

/** A client of the `/rerank` form that Cohere, Jina and vLLM share, or undefined when none is configured. */
export function createReranker(settings: RerankSettings): Reranker | undefined {
  if (!isEndpoint(settings)) return undefined;
  let lastFault: string | undefined;
  return async (query, documents, timeoutMs) => {
    if (documents.length === 0) return [];
    if (timeoutMs < 1) return undefined;
    try {
      const { results } = await postJson(settings, {
        path: "/rerank",
        body: { model: settings.model, query, documents, top_n: documents.length },
        answer,
        signal: AbortSignal.timeout(Math.floor(timeoutMs)),
      });
      const byIndex = new Map(results.map((result) => [result.index, result.relevance_score]));
      const scores = documents.flatMap((_, index) => byIndex.get(index) ?? []);
      if (scores.length < documents.length) throw new EndpointError("The reranker left some documents unscored.");
      lastFault = undefined;
      return scores;
    } catch (error) {
      // Recall keeps its own order. A lasting fault is logged once, not at every turn.
      if (messageOf(error) !== lastFault) log("warn", "rerank_failed", { reason: messageOf(error) });
      lastFault = messageOf(error);
      return undefined;
    }
  };
}
