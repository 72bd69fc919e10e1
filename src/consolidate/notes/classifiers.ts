import { sigmoid } from "../../recall/probes/logistic.ts";
import { type Network, networkOf, type Weights } from "../../recall/rank/network.ts";
import type { Passage } from "../../recall/types.ts";

/** Each classifier is fitted twice, since the probes deserve less trust when they have only words to go by. */
export type Mode = "words" | "hybrid";

/** The last is asked of a pair of notes, and the others of a sentence. */
export type Question = "lasting" | "meant" | "briefing" | "rule" | "plan" | "change";

export type NoteWeights = Record<Mode, Record<Question, Weights>>;

export const modeOf = (...passages: Passage[]): Mode =>
  passages.every(({ row }) => row !== undefined) ? "hybrid" : "words";

export type Features<Subject> = Record<string, (subject: Subject) => number | boolean>;

export const rowOf = <Subject>(subject: Subject, features: Features<Subject>): Float32Array =>
  Float32Array.from(Object.values(features), (feature) => Number(feature(subject)));

const networks = new WeakMap<Weights, Network>();

/** From 0 to 1. `row` holds the values of these features. */
export function chanceOf(weights: Weights, features: Features<never>, row: Float32Array): number {
  const network = networks.get(weights) ?? networkOf(weights, Object.keys(features));
  networks.set(weights, network);
  return sigmoid(network(row)[0] ?? 0);
}
