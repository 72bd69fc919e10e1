import { BLOCK_HITS, packBlock } from "../../src/recall/block.ts";
import { Statements } from "../../src/recall/derived.ts";
import { hitsOf, type Judge } from "../../src/recall/rank.ts";
import type { Hit } from "../../src/recall/types.ts";
import type { Labelled } from "./data.ts";
import { isSilent } from "./fit.ts";
import type { Trial } from "./trials.ts";

const SEARCH_LIMIT = 50;
const BLOCK = { maxChars: 3000, known: [], isSent: () => false };

const share = ({ evidence }: Labelled, hits: Hit[]): number =>
  hits.filter(({ record }) => evidence.includes(record.id)).length / evidence.length;

/** Mean scores, by the group of trials and the measure. */
export class Scoreboard {
  readonly #groups = new Map<string, Map<string, number[]>>();

  add(trial: Trial, judge: Judge): void {
    const { kind, set, whole, question, assessment } = trial;
    const group = `${kind}${whole ? (isSilent(trial) ? `, asked of ${set}` : "") : ", small memory"}`;
    const measures = this.#groups.get(group) ?? new Map<string, number[]>();
    this.#groups.set(group, measures);
    const record = (measure: string, value: number | boolean): void => {
      if (!measures.get(measure)?.push(Number(value))) measures.set(measure, [Number(value)]);
    };
    const relevance = judge.relevance(assessment);
    record("silent", relevance <= 0);
    if (isSilent(trial)) return;
    const scores = judge.scores(assessment);
    const hits = hitsOf(assessment, scores, relevance).slice(0, SEARCH_LIMIT);
    const conversations = [
      ...new Set(hits.map(({ record }) => (record.kind === "message" ? record.conversation : ""))),
    ];
    record(
      "all@5",
      question.conversations.every((id) => conversations.slice(0, 5).includes(id)),
    );
    if (question.evidence.length === 0) return;
    const grounded = hitsOf(assessment, scores, relevance, { grounded: true }).slice(0, BLOCK_HITS);
    const block = relevance > 0 ? packBlock(grounded, () => [], new Statements(), BLOCK).hits : [];
    record("first", question.evidence.includes(hits[0]?.record.id ?? ""));
    record("share@10", share(question, hits.slice(0, 10)));
    record("recalled", share(question, block.slice(0, 10)));
  }

  print(title: string): void {
    const percent = (values: number[]): number =>
      Number(((100 * values.reduce((sum, value) => sum + value, 0)) / values.length).toFixed(1));
    const rows = [...this.#groups]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([group, measures]) => [
        group,
        Object.fromEntries(Array.from(measures, ([measure, values]) => [measure, percent(values)])),
      ]);
    console.log(`\n${title}`);
    console.table(Object.fromEntries(rows));
  }
}
