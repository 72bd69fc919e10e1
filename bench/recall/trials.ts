import { DAY_MS } from "../../src/base/time.ts";
import type { PackedVector, Vectors } from "../../src/models/types.ts";
import { understands } from "../../src/recall/answer.ts";
import { gather } from "../../src/recall/candidates.ts";
import { Corpus, type Entry } from "../../src/recall/corpus.ts";
import { passagesOf } from "../../src/recall/passages.ts";
import { readQuery } from "../../src/recall/query.ts";
import { type Assessment, assess } from "../../src/recall/rank.ts";
import type { Message } from "../../src/store/records.ts";
import { FUNCTION_WORDS, wordsOf } from "../../src/text/words.ts";
import { type History, type Labelled, readSet, readUnrelated, SETS, type SetName } from "./data.ts";
import { embedAll } from "./embeddings.ts";
import { NEEDS, UNRELATED } from "./everyday.ts";
import { lookupsIn } from "./lookups.ts";
import { Random } from "./random.ts";

export const FOLDS = 5;

/**
 * Where a question comes from. Three should recall nothing: `unrelated` (public), `offTopic` (ours), and `unanswered`,
 * which is an everyday question asked of a memory that holds only the statements of others.
 */
export type Kind = SetName | "lookups" | "everyday" | "unrelated" | "offTopic" | "unanswered";

/** One question asked of one memory, in one mode. */
export interface Trial {
  kind: Kind;
  /** The set that the memory comes from. */
  set: SetName;
  /** Whether the memory is a whole history, as against a few messages from one. */
  whole: boolean;
  /** Whether this is the mode that default settings give, as against words alone for want of an embedder. */
  usual: boolean;
  /** A history, and each of our own or unrelated prompts, is in one fold only. */
  fold: number;
  question: Labelled;
  assessment: Assessment;
}

/** For each set: how many lookups are made, and how many histories are asked the unrelated prompts. */
const LOOKUPS = 120;
const HISTORIES_ASKED_UNRELATED = 2;
/** The sizes of the small memories, and how many questions of each kind each set asks of them. */
const SMALL_SIZES = [1, 2, 3, 5, 10, 30, 100];
const SMALL_TRIALS = 300;

type Asking = Pick<Trial, "kind" | "fold" | "question">;
type VectorsOf = (passage: string) => PackedVector[];

class Bench {
  readonly trials: Trial[] = [];
  readonly random = new Random(1);
  readonly #queryVectors = new Map<string, Float32Array | undefined>();

  constructor(readonly vectors: Vectors) {}

  async ask(set: SetName, messages: Message[], vectorsOf: VectorsOf, whole: boolean, askings: Asking[]): Promise<void> {
    const corpus = new Corpus();
    for (const message of messages) {
      Array.from(corpus.put(message, ""));
      corpus.setVectors(corpus.get(message.id) as Entry, passagesOf(message).flatMap(vectorsOf));
    }
    for (const asking of askings) {
      const query = readQuery(asking.question, corpus);
      const usual = understands(this.vectors, query) ? await this.#embed(query.gist) : undefined;
      for (const vector of new Set([usual, undefined])) {
        const assessment = assess(gather(query, corpus, { vector, method: "hybrid", limit: 50 }));
        this.trials.push({ ...asking, set, whole, usual: vector === usual, assessment });
      }
    }
  }

  /** The given messages among a few others from the history, in its order. */
  sample({ messages }: History, kept: string[]): Message[] {
    const size = SMALL_SIZES[this.random.below(SMALL_SIZES.length)] ?? 1;
    const start = this.random.below(messages.length - size);
    return messages.filter(({ id }, at) => kept.includes(id) || (at >= start && at < start + size - kept.length));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)] as Item;
  }

  async #embed(text: string): Promise<Float32Array | undefined> {
    if (!this.#queryVectors.has(text)) this.#queryVectors.set(text, await this.vectors.embedQuery(text, 60_000));
    return this.#queryVectors.get(text);
  }
}

const prompt =
  (kind: Kind, at: number) =>
  (text: string, index: number): Asking => ({
    kind,
    fold: index % FOLDS,
    question: { text, at, evidence: [], conversations: [] },
  });

const said = (id: string, text: string, conversation: string, at: number): Message => ({
  ...{ kind: "message", id, key: id, owner: "", role: "user" },
  ...{ conversation, text, at },
});

/** The messages with our own statements put among them, and the questions that need those. */
function withNeeds(bench: Bench, messages: Message[], needs: number[], at: number): [Message[], Asking[]] {
  const mixed = [...messages];
  const plant = (id: string, text: string, daysAgo: number): Message => {
    const place = bench.random.below(mixed.length + 1);
    const conversation = (bench.random.next() < 0.5 && mixed[place]?.conversation) || id;
    mixed.splice(place, 0, said(id, text, conversation, at - daysAgo * DAY_MS));
    return mixed[place] as Message;
  };
  const askings = needs.map((need): Asking => {
    const [statement = "", text = "", replaced] = NEEDS[need] ?? [];
    const daysAgo = 1 + bench.random.below(200);
    if (replaced) plant(`replaced-${need}`, replaced, daysAgo + 30);
    const { id, conversation } = plant(`said-${need}`, statement, daysAgo);
    return {
      kind: "everyday",
      fold: need % FOLDS,
      question: { text, at, evidence: [id], conversations: [conversation] },
    };
  });
  return [mixed, askings];
}

/** The question of one need, and a few statements of other needs. */
function withOtherNeeds(bench: Bench, at: number): [Message[], Asking[]] {
  const [need = 0, ...others] = bench.random.shuffled([...NEEDS.keys()]).slice(0, 2 + bench.random.below(5));
  return [withNeeds(bench, [], others, at)[0], [prompt("unanswered", at)(NEEDS[need]?.[1] ?? "", need)]];
}

/** The id of a short message that has one of the prompt's words by chance, which is when silence is hardest. */
function sharingAWord({ messages }: History, { text }: Labelled): string[] {
  const words = wordsOf(text).filter((word) => word.length > 1 && !FUNCTION_WORDS.has(word));
  const sharing = messages.find(
    (message) => message.text.length < 200 && wordsOf(message.text).filter((word) => words.includes(word)).length === 1,
  );
  return sharing ? [sharing.id] : [];
}

/** Asks every question of its own history and of small parts of it, along with lookups, our cases and unrelated prompts. */
export async function runTrials(folder: string, vectors: Vectors): Promise<Trial[]> {
  const bench = new Bench(vectors);
  const unrelated = await readUnrelated(folder);
  const statements = NEEDS.flatMap(([statement, , replaced]) => (replaced ? [statement, replaced] : [statement]));
  /** An agent searches with keywords, and some people type so. */
  const perhapsTerse = (asking: Asking): Asking => {
    const words = asking.question.text
      .split(" ")
      .filter((word) => wordsOf(word).some((part) => !FUNCTION_WORDS.has(part)));
    return bench.random.next() < 0.25 ? { ...asking, question: { ...asking.question, text: words.join(" ") } } : asking;
  };
  for (const set of SETS) {
    const histories = await readSet(folder, set);
    const planted = statements.flatMap((text) => passagesOf(said("", text, "", 0)));
    const vectorsOf = await embedAll(vectors, set, [
      ...planted,
      ...histories.flatMap((h) => h.messages.flatMap(passagesOf)),
    ]);
    for (const [index, history] of histories.entries()) {
      const { messages, questions } = history;
      const fold = index % FOLDS;
      const at = questions[0]?.at ?? 0;
      const share = (count: number): number => Math.ceil(count / histories.length);
      const texts = new Set(messages.map(({ text }) => text.trim()));
      const silent = [...unrelated.map(prompt("unrelated", at)), ...UNRELATED.map(prompt("offTopic", at))].filter(
        ({ question }) => !texts.has(question.text.trim()),
      );
      const own = questions.map((question): Asking => ({ kind: set, fold, question }));
      const lookups = lookupsIn(history, share(LOOKUPS), bench.random).map(
        (question): Asking => ({ kind: "lookups", fold, question }),
      );
      const asksAll = set === "locomo" || index < HISTORIES_ASKED_UNRELATED;
      await bench.ask(set, messages, vectorsOf, true, [...own, ...lookups, ...(asksAll ? silent : [])]);
      if (index === 0) {
        const [mixed, askings] = withNeeds(bench, messages, [...NEEDS.keys()], at);
        await bench.ask(set, mixed, vectorsOf, true, askings);
      }
      for (let round = 0; round < share(SMALL_TRIALS); round++) {
        const asking = bench.pick([...own, ...own, ...lookups]);
        const sample = bench.sample(history, asking.question.evidence);
        if (asking.question.evidence.length > 0) {
          await bench.ask(set, sample, vectorsOf, false, [asking, bench.pick(silent)].map(perhapsTerse));
        }
        if (round % 2 > 0) {
          const stray = bench.pick(silent);
          await bench.ask(set, bench.sample(history, sharingAWord(history, stray.question)), vectorsOf, false, [stray]);
          const [others, unanswered] = withOtherNeeds(bench, at);
          await bench.ask(set, others, vectorsOf, false, unanswered);
          continue;
        }
        const need = bench.random.below(NEEDS.length);
        const [mixed, askings] = withNeeds(bench, bench.sample(history, []).slice(1), [need], at);
        await bench.ask(set, mixed, vectorsOf, false, [...askings, bench.pick(silent)].map(perhapsTerse));
      }
    }
  }
  return bench.trials;
}
