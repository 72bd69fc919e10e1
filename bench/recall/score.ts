// Scores what a turn would be sent. bench/lives/README.md says what a prompt needs and what counts as noise.
import { packBlock } from "../../src/recall/block/block.ts";
import { type Judge, rank } from "../../src/recall/rank/rank.ts";
import { sourcesOf } from "../../src/store/records.ts";
import { holds, type Life } from "../lives/lives.ts";
import { type Asked, isOnTopic, type Trial } from "./trials.ts";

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

export function score(board: Scoreboard, trial: Trial, judge: Judge): void {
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
  if (life.genre === "life") {
    const conversations = hits.map(({ record }) => sourcesOf(record)[0]?.conversation);
    scoreTurn(board, trial, { earlier: known, block: text, conversations });
  }
}

interface Given {
  /** The opening, and the blocks of the conversation's earlier turns. */
  earlier: string[];
  block: string;
  /** Where each of the block's records comes from. */
  conversations: (string | undefined)[];
}

export function scoreTurn(board: Scoreboard, asked: Asked, { earlier, block, conversations }: Given): void {
  const { life, prompt } = asked;
  const given = [...earlier, block].join("\n");
  const met = prompt.needs.map((need) => holds(given, need));
  const hitNames = ["hit", `hit ${prompt.kind}`, `hit in ${life.language === "en" ? "English" : "other languages"}`];
  if (met.length === 0) board.add("silent", block === "");
  else for (const name of hitNames) board.add(name, !met.includes(false));
  if (prompt.stale.length > 0) board.add("stale only", holds(given, prompt.stale) && !met.includes(true));
  for (const conversation of conversations) board.add("on topic", isOnTopic(conversation, asked));
  board.add("block chars", block.length);
}

export function scoreOpening(board: Scoreboard, { profile }: Life, opening: string): void {
  for (const need of profile.needs) board.add("profile known", holds(opening, need));
  for (const text of profile.never) board.add("profile wrong", holds(opening, [text]));
}
