import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { embeddingSettings, GRANITE } from "../../src/models/settings.ts";
import { ensureModel } from "../../src/models/source.ts";
import type { Vectors } from "../../src/models/types.ts";
import { openVectors } from "../../src/models/vectors.ts";
import { Corpus } from "../../src/recall/index/corpus.ts";
import { openIndex } from "../../src/recall/index.ts";
import { wordProbes } from "../../src/recall/probes/word-probes.ts";
import type { IndexOptions, RecallQuestion, SearchQuestion } from "../../src/recall/types.ts";
import type { MemoryRecord, Message, Note } from "../../src/store/records.ts";
import { makeFolder, removeFolder, scratchFolder } from "../support/scratch.ts";

export const NOW = new Date(2026, 5, 17, 12).getTime();
export const daysAgo = (days: number) => NOW - days * 86_400_000;

let made = 0;

/** A user's message, in a conversation of its own unless one is named. */
export function message(text: string, fields: Partial<Message> = {}): Message {
  const id = `m${made++}`;
  return {
    kind: "message",
    id,
    key: id,
    owner: "me",
    conversation: `c-${id}`,
    role: "user",
    at: daysAgo(30),
    text,
    ...fields,
  };
}

export const note = (text: string, fields: Partial<Note> = {}): Note => ({
  ...{ kind: "note", id: `n${made++}`, owner: "me", type: "fact", sources: [], at: daysAgo(30), text },
  ...fields,
});

export const sourceOf = ({ conversation, key }: Message) => ({ conversation, message: key });

export const noVectors = () =>
  openVectors({ cacheDir: scratchFolder(), settings: embeddingSettings.parse({ enabled: false }) });

/** The real embedder, shared by a file's tests. */
export function useEmbedder(model = GRANITE): () => Vectors {
  let vectors: Vectors;
  let cacheDir: string;
  beforeAll(async () => {
    const settings = embeddingSettings.parse({ model });
    await ensureModel(settings);
    cacheDir = makeFolder();
    vectors = openVectors({ cacheDir, settings });
  });
  afterAll(async () => {
    await vectors.close();
    removeFolder(cacheDir);
  });
  return () => vectors;
}

/** The records' words, without an index around them. */
export function corpusOf(records: MemoryRecord[] = []): Corpus {
  const corpus = new Corpus(wordProbes);
  for (const record of records) Array.from(corpus.put(record, ""));
  return corpus;
}

/** A conversation in which the user and the assistant take turns. */
export function chat(turns: string[], { at = daysAgo(30), ...fields }: Partial<Message> = {}): Message[] {
  const conversation = `chat${made++}`;
  return turns.map((text, turn) =>
    message(text, { conversation, role: turn % 2 ? "assistant" : "user", at: at + turn * 60_000, ...fields }),
  );
}

/** An index with every vector in place, and short ways to ask it. */
export async function open(records: MemoryRecord[], options: Partial<IndexOptions> = {}) {
  const index = await openIndex({
    owners: ["me"],
    records,
    cacheDir: scratchFolder(),
    vectors: noVectors(),
    ...options,
  });
  onTestFinished(() => index.close());
  while (index.pending > 0) await setTimeout(10);
  const asked = { at: NOW, timeoutMs: 30_000 };
  const search = (text: string, rest: Partial<SearchQuestion> = {}) =>
    index.search({ ...asked, text, limit: 10, method: "hybrid", ...rest });
  return {
    index,
    search,
    texts: async (text: string, rest: Partial<SearchQuestion> = {}) =>
      (await search(text, rest)).hits.map(({ record }) => record.text),
    recall: (text: string, rest: Partial<RecallQuestion> = {}) =>
      index.recall({ ...asked, text, maxChars: 3000, known: [], isSent: () => false, ...rest }),
  };
}
