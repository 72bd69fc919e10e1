// Scores what a turn would be sent. bench/lives/README.md says what a prompt needs and what counts as noise.
import { packBlock } from "../../src/recall/block/block.ts";
import { type Judge, rank } from "../../src/recall/rank/rank.ts";
import { holds } from "../lives/lives.ts";
import { isOnTopic, type Trial } from "./trials.ts";

const BLOCK_CHARS = 3000;

/** Means of named measures. */
export class Scoreboard {
  readonly #totals = new Map<string, { sum: number; count: number }>();

  add(name: string, value: number | boolean): void {
    const { sum = 0, count = 0 } = this.#totals.get(name) ?? {};
    this.#totals.set(name, { sum: sum + (typeof value === "boolean" ? 100 * Number(value) : value), count: count + 1 });
  }

  toString(): string {
    return Array.from(this.#totals, ([name, { sum, count }]) => `${name} ${(sum / count).toFixed(1)}`)
      .sort()
      .join(", ");
  }
}

/** Returns the block. */
export function score(board: Scoreboard, trial: Trial, judge: Judge): string {
  const { life, prompt, assessment, known } = trial;
  const ranking = rank(assessment, { words: judge, hybrid: judge });
  const asked = { known, project: prompt.project, maxChars: BLOCK_CHARS, isSent: () => false };
  const { text, hits } = packBlock(assessment.pool, ranking, asked);
  const first = ranking.ranked
    .slice(0, 10)
    .map(({ evidence }) => evidence.entry.record.text)
    .join("\n");
  const found = (100 * prompt.needs.filter((need) => holds(first, need)).length) / prompt.needs.length;
  const kind = life.genre === "drill" ? life.id.split("-")[1] : life.genre;
  if (prompt.needs.length > 0) board.add(`share@10 ${kind}`, found);
  if (life.genre !== "life") return text;

  const given = [...known, text].join("\n");
  const met = prompt.needs.map((need) => holds(given, need));
  const hitNames = ["hit", `hit ${prompt.kind}`, `hit in ${life.language === "en" ? "English" : "other languages"}`];
  if (met.length === 0) board.add("silent", text === "");
  else for (const name of hitNames) board.add(name, !met.includes(false));
  if (prompt.stale.length > 0) board.add("stale only", holds(given, prompt.stale) && !met.includes(true));
  for (const { record } of hits) board.add("on topic", isOnTopic(record, trial));
  board.add("block chars", text.length);
  return text;
}
