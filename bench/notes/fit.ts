import { PAIR_FEATURES } from "../../src/consolidate/notes/changes.ts";
import { type Features, type Question, rowOf } from "../../src/consolidate/notes/classifiers.ts";
import { SENTENCE_FEATURES, type Sentence } from "../../src/consolidate/notes/judge.ts";
import type { Weights } from "../../src/recall/rank/network.ts";
import { readList } from "../lives/lists.ts";
import { isLabelled, type Label, type Life } from "../lives/lives.ts";
import type { Embeddings } from "../recall/embeddings.ts";
import { fitCalibration, fitWordProbes } from "../recall/examples.ts";
import { FIT, train } from "../recall/train.ts";
import { type Labelled, type Read, readLife } from "./lessons.ts";

const FOLDS = 4;
const SETTINGS = { hidden: 16, epochs: 12, decay: 0.0002 };

export type Fitted = Record<Question, Weights>;

/** Each fold is read with probes that were fitted on the others, so that a network learns how far to trust a probe. */
export async function foldsOf(lives: Life[], embeddings: Embeddings | undefined): Promise<Read[][]> {
  const framing = readList("sentences").filter(({ tags }) => tags.includes("quoted"));
  const changes = readList("changes");
  const labelled = lives.filter(isLabelled);
  const folds: Read[][] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const rest = lives.filter((_, place) => place % FOLDS !== fold);
    const embedder = embeddings && { embeddings, calibration: await fitCalibration(rest, embeddings) };
    const setup = { wordProbes: await fitWordProbes(rest), embedder };
    const reads: Read[] = [];
    for (const [place, life] of labelled.entries()) {
      const share = changes.filter((_, line) => line % labelled.length === place);
      if (!rest.includes(life)) reads.push(await readLife(life, framing, share, setup));
    }
    folds.push(reads);
  }
  return folds;
}

/** A lesson with one candidate is a plain yes or no. */
const fitOne = <Subject>(examples: Labelled<Subject>[], features: Features<Subject>): Weights =>
  train(
    Object.keys(features),
    examples.map(({ subject, label, weight }) => {
      return { rows: rowOf(subject, features), needs: label ? [[0]] : [], costs: [label ? 0 : 1], weight };
    }),
    { ...FIT, ...SETTINGS },
  );

export function fit(reads: Read[]): Fitted {
  const all = reads.flatMap(({ labelled }) => labelled);
  const lasting = all.filter(({ labels }) => labels.length > 0);
  const ask = (among: typeof all, isSo: (label: Label) => boolean): Weights =>
    fitOne<Sentence>(
      among.map(({ sentence, labels, weight }) => ({ subject: sentence, label: labels.some(isSo), weight })),
      SENTENCE_FEATURES,
    );
  return {
    lasting: ask(all, () => true),
    meant: ask(
      all.filter(({ labels, misleads }) => misleads || labels.length > 0),
      () => true,
    ),
    briefing: ask(lasting, ({ briefing }) => briefing),
    rule: ask(lasting, ({ kind }) => kind === "rule"),
    plan: ask(lasting, ({ kind }) => kind === "plan"),
    change: fitOne(
      reads.flatMap(({ pairs }) => pairs),
      PAIR_FEATURES,
    ),
  };
}
