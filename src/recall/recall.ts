import type { MemoryRecord } from "../store/records.ts";
import { answer, type Models } from "./answer.ts";
import { BLOCK_HITS, packBlock } from "./block.ts";
import type { Corpus } from "./corpus.ts";
import { isSmallTalk } from "./query.ts";
import type { Outcome, Recalled, RecallQuestion } from "./types.ts";

const EXPLAINED_OMISSIONS = 8;

/** The block for a turn: a search, behind the gate, packed. */
export async function recall(corpus: Corpus, models: Models, question: RecallQuestion): Promise<Recalled> {
  if (isSmallTalk(question.text)) return { text: "", hits: [], why: { verdict: "small_talk", candidates: [] } };
  const search = { ...question, method: "hybrid", limit: BLOCK_HITS } as const;
  const found = await answer(corpus, models, search, question.isSent);
  const { text, hits, outcomeOf } = found.relevant
    ? packBlock(found.hits, found.soughtIn, corpus.statements, question)
    : {
        text: "",
        hits: [],
        outcomeOf: (record: MemoryRecord): Outcome => (question.isSent(record) ? "sent" : "gated"),
      };
  const leftOut = found.hits.filter(({ record }) => outcomeOf(record) !== "shown").slice(0, EXPLAINED_OMISSIONS);
  const candidates = [...hits, ...leftOut].map(({ record, score }) => ({
    id: record.id,
    score,
    outcome: outcomeOf(record),
    reasons: found.explain(record),
  }));
  return { text, hits, why: { verdict: found.relevant ? "recalled" : "irrelevant", candidates } };
}
