// Turns the lives' labels into examples for the probes, and fits them.
import { finish } from "../../src/base/pace.ts";
import { passagesOf } from "../../src/recall/index/passages.ts";
import { type Calibration, calibrate } from "../../src/recall/probes/calibration.ts";
import { HASHED_SIZE, hashedWords } from "../../src/recall/probes/hashed-words.ts";
import { type Example, fitProbes, type ProbeName, type Probes } from "../../src/recall/probes/probes.ts";
import { isPasted } from "../../src/recall/query/query.ts";
import { sentencesOf } from "../../src/text/cut.ts";
import { holds, isLabelled, type Label, type Life, type Prompt, throwAwaysOf, turnsOf } from "../lives/lives.ts";
import type { Embeddings } from "./embeddings.ts";

/** A label may be a clause of a sentence, or run over several. */
export const overlaps = (sentence: string, { text }: Label): boolean =>
  sentencesOf(text).some((part) => sentence.includes(part)) || text.includes(sentence);

/** The keys that the lives' writers gave these matters. */
const FACETS: [ProbeName, RegExp][] = [
  ["name", /^(?:name|nom|nome|naam|imie|nombre)$/],
  ["home", /^(?:home|city|ville|town|wohnort|wohnen|miasto|lieu|ciudad|citta|cidade|casa)$/],
  ["work", /^(?:job|metier|lavoro|werk|trabalho|trabajo|praca|kaam|beruf|company)$/],
  [
    "household",
    /^(?:famil.*|partner.*|wife|husband|household|haushalt|son|daughter|tochter|fils|kids|children|hijos|dog|cat|kater|pet|rabbit|roommate|widower|alone|rodzina|parivar|gezin|aile|epouse|compagne|convivenza)$/,
  ],
  ["units", /^(?:units|metric)$/],
  ["language", /^(?:lang|bhasha|pt-pt)$/],
  [
    "medicine",
    /^(?:.*meds?|medication|remedio|thyroid|bp|pressure|gout|anticoagulant|marcoumar|insulin|spray|mam-thinner)$/,
  ],
];

/** Nearly all other facts of a briefing are about health. */
function facetsOf({ kind, briefing, matter }: Label): ProbeName[] {
  const facets = FACETS.flatMap(([facet, keys]) => (keys.test(matter) ? facet : []));
  const isHealth = kind === "fact" && briefing && facets.every((facet) => facet === "medicine");
  return isHealth ? [...facets, "health"] : facets;
}

function sentenceExamples(life: Life): Example[] {
  if (!isLabelled(life)) return [];
  const { conversations, profile, genre } = life;
  const turns = turnsOf(conversations);
  const all = turns.flatMap(({ labels }) => labels);
  return turns.flatMap(({ message, labels }, place) => {
    const before = turns[place - 2];
    const isCorrection = ({ matter }: Label): boolean =>
      before?.message.conversation === message.conversation && before.labels.some((label) => label.matter === matter);
    if (message.role !== "user" && labels.length === 0) return [];
    const misleads = labels.length === 0 && holds(message.text, profile.never);
    const isQuoted = misleads && message.text.includes("\n");
    const passages = passagesOf({ ...message, role: "user" });
    return passages.slice(Math.min(1, passages.length - 1)).map((sentence): Example => {
      const own = labels.filter((label) => overlaps(sentence, label));
      const names = own.flatMap((label): ProbeName[] => [
        "lasting",
        ...(label.kind === "fact" ? [] : [label.kind]),
        ...(label.briefing ? ["briefing" as const] : []),
        ...(all.find(({ matter }) => matter === label.matter) === label ? [] : ["change" as const]),
        ...(isCorrection(label) ? ["correction" as const] : []),
        ...facetsOf(label),
      ]);
      if (misleads && holds(sentence, profile.never)) names.push("unreal");
      return [
        genre === "life" ? "sentence" : "roughSentence",
        sentence,
        ...new Set(isQuoted ? ["quoted" as const, ...names] : names),
      ];
    });
  });
}

/** The first messages of throw-away conversations, which needed no memory. */
export const idleOpenersOf = (life: Life): string[] =>
  throwAwaysOf(life).flatMap(({ turns }) => turns[0]?.message.text ?? []);

function promptExamples(life: Life): Example[] {
  const messages = turnsOf(life.conversations).map(({ message }) => message);
  const isInRepliesOnly = (need: string[]): boolean =>
    messages.every(({ role, text }) => role === "assistant" || !holds(text, need));
  const namesOf = ({ needs, asks, kind }: Prompt): ProbeName[] =>
    needs.length === 0
      ? []
      : [
          "needsMemory",
          ...(kind === "multi" ? ["asksSeveral" as const] : []),
          ...(asks ? [asks] : needs.some(isInRepliesOnly) ? ["asksReply" as const] : []),
        ];
  return [
    ...life.prompts.map((prompt): Example => ["prompt", prompt.text, ...namesOf(prompt)]),
    ...idleOpenersOf(life).map((text): Example => ["prompt", text]),
  ].filter(([, text]) => !isPasted(text));
}

/** Short prompts stand for requests, and the inner lines of long ones for what is pasted. */
function lineExamples({ prompts, conversations }: Life): Example[] {
  const texts = [
    ...prompts,
    ...turnsOf(conversations).flatMap(({ message }) => (message.role === "user" ? message : [])),
  ];
  const pasted = texts.flatMap(({ text }) => (isPasted(text) ? sentencesOf(text).slice(1, -1) : []));
  const requests = prompts.filter(({ text }, place) => !isPasted(text) && place % 2 === 0);
  return [
    ...pasted.map((line): Example => ["line", line]),
    ...requests.map(({ text }): Example => ["line", text, "request"]),
  ];
}

/** The plain ways of saying a thing, of which the lives have few, count twice. */
function looseExamples({ sentences }: Life): Example[] {
  const doubled = sentences.filter(({ tags }) => tags.includes("lasting") || tags.includes("prompt"));
  return [...sentences, ...doubled].map(({ text, tags }) => {
    const names = tags.filter((tag) => tag !== "prompt") as ProbeName[];
    return [tags.includes("prompt") ? "prompt" : "sentence", text, ...names];
  });
}

/** Life by life. */
export const examplesOf = (lives: Life[]): Example[] =>
  lives.flatMap((life) => [
    ...promptExamples(life),
    ...sentenceExamples(life),
    ...looseExamples(life),
    ...lineExamples(life),
  ]);

/** The lines of a long prompt are judged before anything is embedded. */
export const isEmbedded = ([subject]: Example): boolean => subject !== "line";

export function fitWordProbes(lives: Life[]): Promise<Probes> {
  const examples = examplesOf(lives);
  return finish(
    fitProbes(
      examples,
      examples.map(([, text]) => hashedWords(text)),
      HASHED_SIZE,
    ),
  );
}

export async function fitCalibration(lives: Life[], embeddings: Embeddings): Promise<Calibration> {
  const examples = examplesOf(lives).filter(isEmbedded);
  return finish(calibrate(examples, await embeddings.embed(examples.map(([, text]) => text))));
}
