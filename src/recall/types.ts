import type { Reranker, Vectors } from "../models/types.ts";
import type { Change, MemoryRecord, State } from "../store/records.ts";
import type { ProbeName } from "./probes/probes.ts";

export const METHODS = ["hybrid", "keyword", "vector"] as const;
export type Method = (typeof METHODS)[number];

export interface Question {
  text: string;
  /** When it is asked, in epoch milliseconds. It resolves "last week" and never filters. */
  at: number;
  /** The repository in which it is asked. */
  project?: string | undefined;
  /** The texts of the conversation's last turns, oldest first, for follow-ups such as "and her sister?". */
  recent?: string[] | undefined;
  /** Applied before ranking, so that a filter never empties a page. */
  accept?: ((record: MemoryRecord) => boolean) | undefined;
  /** How long the embedder and reranker may take together. */
  timeoutMs: number;
}

export interface SearchQuestion extends Question {
  limit: number;
  method: Method;
  /**
   * Leaves out the hits that it refuses, by their BM25 share, their cosine on a typical model's scale, their score, and
   * the log-odds that the question as such calls for memory.
   */
  admits?: ((match: { words: number; meaning: number; score: number; needsMemory: number }) => boolean) | undefined;
}

export interface RecallQuestion extends Question {
  maxChars: number;
  /** The conversation that asks. Those of its messages that the model still has are not searched. */
  conversation?: string | undefined;
  /** Whether the model has already been sent this record. It is ranked as usual, then left out with its repeats. */
  isSent(record: MemoryRecord): boolean;
  /** Statements that are in the model's prompt by other means. A sentence that only repeats one of them is left out. */
  known: string[];
}

export interface Hit {
  record: MemoryRecord;
  /** From 0 to 1, higher is better. */
  score: number;
  /** Why what it says is history: its own state or, for a message, that of a note drawn from it. */
  state?: State | undefined;
  /** In a block, the words of it that are quoted. */
  passage?: string | undefined;
}

export interface Found {
  hits: Hit[];
  /** False when even the best hit is unlikely to bear on the question. */
  relevant: boolean;
}

export interface Block {
  /** The block for the model; empty when nothing fits. */
  text: string;
  /** Exactly the records in it, best first. */
  hits: Hit[];
}

export const REASONS = [
  "words",
  "meaning",
  "neighbours",
  "conversation",
  "date",
  "speaker",
  "latest",
  "first_hand",
  "note",
  "replaces",
] as const;
export type Reason = (typeof REASONS)[number];

export const OUTCOMES = ["shown", "sent", "repeat", "other_project", "weak", "no_room", "gated"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** How a block came to be. It holds no record and no text, so it may be kept. */
export interface Why {
  verdict: "small_talk" | "irrelevant" | "recalled";
  /** The hits that were shown, then the best of those left out. */
  candidates: { id: string; score: number; outcome: Outcome; reasons(): Reason[] }[];
}

export interface Recalled extends Block {
  why: Why;
}

/** A record as a whole, or one of its sentences. Use it before the index next changes. */
export interface Passage {
  text: string;
  /** Where its vector is, if it has one. */
  row: number | undefined;
  /** Without a vector, it goes by words alone. */
  logOdds(probe: ProbeName): number;
  /** In standard deviations above unrelated texts, which means the same for any model. Undefined without vectors. */
  similarityTo(other: Passage): number | undefined;
}

/** Everything searchable about one person, in memory. */
export interface RecallIndex {
  /** Resolves once the change is searchable by words. Calls must not overlap. */
  apply(change: Change): Promise<void>;
  search(question: SearchQuestion): Promise<Found>;
  recall(question: RecallQuestion): Promise<Recalled>;
  /** A record as a whole, then the sentences of a person's own text if it has several. Undefined unless it is indexed. */
  passagesOf(id: string): Passage[] | undefined;
  isEmbedded(id: string): boolean;
  /** Calls the listener with the id of each record whose vectors arrive from now on. */
  onEmbedded(listener: (id: string) => void): void;
  /** How many of its records lack a vector. */
  readonly pending: number;
  /** Roughly what it and its records hold in memory. */
  readonly bytes: number;
  close(): Promise<void>;
}

export interface IndexOptions {
  /** The person, then the accounts linked to them. */
  owners: string[];
  /** Messages come in the order in which each conversation stored them. */
  records: MemoryRecord[];
  /** A folder for this index alone, for whatever makes its next start quick. It may vanish at any time. */
  cacheDir: string;
  vectors: Vectors;
  reranker?: Reranker | undefined;
}
