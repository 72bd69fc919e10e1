// Judges each sentence of a user's message. The probes say what a sentence is by itself, and a small network weighs
// that with the text around it, which is what tells a pasted or played "I live in Leeds" from a meant one.
import { sigmoid } from "../../recall/probes/logistic.ts";
import { classify, type ProbeName, type Probes } from "../../recall/probes/probes.ts";
import type { Passage } from "../../recall/types.ts";
import type { Message, NoteType } from "../../store/records.ts";
import { piecesOf, sentencesOf } from "../../text/cut.ts";
import { chanceOf, type Features, type Mode, modeOf, type NoteWeights, type Question, rowOf } from "./classifiers.ts";
import { FACETS } from "./facets.ts";

/** Where the messages and their passages are to be had. */
export interface Texts {
  messagesOf(conversation: string): Message[];
  passagesOf(id: string): Passage[] | undefined;
  wordProbes: Probes;
}

type Probed = Pick<Passage, "logOdds">;

export interface Sentence {
  passage: Passage;
  message: Message;
  whole: Passage;
  /** Its stretches of a few words, in which what is said in passing stands out. */
  phrases: Probed[];
  /** The message's sentences before and after it. */
  before: Passage[];
  after: Passage[];
  /** The message's text on each side of it. */
  lead: string;
  rest: string;
  /** The sentences of the user's earlier messages in this sitting, latest message first. */
  earlier: Passage[][];
}

/** A role that was taken on this many of the user's messages ago, or before this long a silence, is taken to be over. */
const EARLIER_MESSAGES = 4;
const SITTING_GAP_MS = 30 * 60_000;

const OWN_PROBES: ProbeName[] = [
  ...(["lasting", "briefing", "rule", "howto", "plan", "decision", "change"] as const),
  ...(["quoted", "unreal", "play", "name", "home", "work", "taste"] as const),
  ...(["household", "health"] as const),
];

const PHRASE_PROBES: ProbeName[] = ["lasting", "briefing", "unreal", "play", ...FACETS];
const PHRASE_BYTES = 32;

/** Log-odds, brought to about the range of the other features. */
export const scaled = (logOdds: number): number => Math.max(-2, Math.min(2, logOdds / 4));

const most = (passages: Passage[], probe: ProbeName): number =>
  Math.max(0, ...passages.map((passage) => sigmoid(passage.logOdds(probe))));

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const isInQuotes = (lead: string): boolean => count(lead, /["“”„«»「」『』]/g) % 2 === 1;

export const SENTENCE_FEATURES: Features<Sentence> = {
  ...Object.fromEntries(OWN_PROBES.map((probe) => [probe, ({ passage }: Sentence) => scaled(passage.logOdds(probe))])),
  ...Object.fromEntries(
    PHRASE_PROBES.map((probe) => [
      `${probe}Phrase`,
      ({ phrases }: Sentence) => scaled(Math.max(...phrases.map(({ logOdds }) => logOdds(probe)))),
    ]),
  ),
  facet: ({ passage }) => Math.max(...FACETS.map((facet) => sigmoid(passage.logOdds(facet) + 1))),
  wholeLasting: ({ whole }) => scaled(whole.logOdds("lasting")),
  wholeBriefing: ({ whole }) => scaled(whole.logOdds("briefing")),
  wholeQuoted: ({ whole }) => scaled(whole.logOdds("quoted")),
  wholeUnreal: ({ whole }) => scaled(whole.logOdds("unreal")),
  unrealBeside: ({ before, after }) => most([...before, ...after], "unreal"),
  unrealLastTurn: ({ earlier }) => most(earlier[0] ?? [], "unreal"),
  quotedBefore: ({ before }) => most(before, "quoted"),
  quotedAfter: ({ after }) => most(after, "quoted"),
  briefingBeside: ({ before, after }) => most([...before, ...after], "briefing"),
  playBefore: ({ before, passage }) => most([...before, passage], "play"),
  quotedLastTurn: ({ earlier }) => most(earlier[0] ?? [], "quoted"),
  playEarlier: ({ earlier }) => most(earlier.flat(), "play"),
  isOpener: ({ earlier }) => earlier.length === 0,
  isAlone: ({ before, after }) => before.length + after.length === 0,
  isFirst: ({ before }) => before.length === 0,
  length: ({ passage }) => Math.log(Buffer.byteLength(passage.text) / 60),
  messageLength: ({ message }) => Math.min(2, Math.log(Buffer.byteLength(message.text) / 120)),
  lines: ({ message }) => Math.min(2, Math.log1p(count(message.text.trim(), /\n+/g))),
  isOnLaterLine: ({ lead, passage }) => (lead.trimStart() + passage.text).includes("\n"),
  followsColon: ({ lead, passage }) => /[:：]\s*[\n"“«「]/.test(lead + passage.text),
  hasColon: ({ lead, passage }) => /:\s|：/.test(lead + passage.text),
  isInQuotes: ({ lead, passage }) => isInQuotes(lead) || /^["“„«「『]/.test(passage.text),
  hasQuotes: ({ passage }) => /["“«「『]/.test(passage.text),
  isQuestion: ({ passage }) => /[?？؟]\s*$/.test(passage.text),
  questionFollows: ({ rest }) => /[?？؟]/.test(rest),
  hasNumber: ({ passage }) => /\d/.test(passage.text),
  isInProject: ({ message }) => message.project !== undefined,
};

/** They overlap by half. */
function phrasesOf(text: string, probes: Probes): Probed[] {
  const halves = [...piecesOf(text, Math.ceil((PHRASE_BYTES / 2) * (text.length / Buffer.byteLength(text))) + 2)];
  return halves
    .slice(0, Math.max(1, halves.length - 1))
    .map((half, place) => ({ logOdds: classify(half + (halves[place + 1] ?? ""), probes) }));
}

/** A message's sentences, or the message itself if it is one. */
export const sentencePassages = (passages: Passage[]): Passage[] => passages.slice(Math.min(1, passages.length - 1));

/**
 * A short sentence shares its vector with the next. Where each is a statement, as in "I live in Leeds. Never use emojis.",
 * they are parted and go by their words, so that one can change without the other.
 */
export const statementPassages = (passages: Passage[], probes: Probes): Passage[] =>
  sentencePassages(passages).flatMap((passage) => {
    const sentences = sentencesOf(passage.text);
    const parts = (sentences.length > 1 ? sentences : []).map(
      (text): Passage => ({ text, row: undefined, logOdds: classify(text, probes), similarityTo: () => undefined }),
    );
    return parts.filter(({ logOdds }) => logOdds("lasting") > 0).length > 1 ? parts : passage;
  });

/** The sentences of a user's message, less those that its markup shows to be code or a quotation. */
export function sentencesToJudge(message: Message, texts: Texts): Sentence[] {
  const passages = (message.role === "user" && texts.passagesOf(message.id)) || [];
  const [whole] = passages;
  if (!whole) return [];
  const conversation = texts.messagesOf(message.conversation);
  const end = conversation.indexOf(message);
  const earlier = conversation
    .slice(Math.max(0, end - 2 * EARLIER_MESSAGES), end)
    .filter(({ role, name, at }) => role === "user" && name === message.name && message.at - at < SITTING_GAP_MS)
    .map(({ id }) => sentencePassages(texts.passagesOf(id) ?? []))
    .reverse();
  const own = statementPassages(passages, texts.wordProbes);
  return own.flatMap((passage, place) => {
    const start = message.text.indexOf(passage.text);
    const [lead, rest] = [message.text.slice(0, start), message.text.slice(start + passage.text.length)];
    const line = lead.slice(lead.lastIndexOf("\n") + 1) + passage.text;
    if (count(lead, /```/g) % 2 === 1 || /^\s*>|```/m.test(line)) return [];
    const phrases = phrasesOf(passage.text, texts.wordProbes);
    return {
      passage,
      phrases,
      message,
      whole,
      before: own.slice(0, place),
      after: own.slice(place + 1),
      lead,
      rest,
      earlier,
    };
  });
}

export interface Verdict {
  text: string;
  /** The chance that it will still matter. */
  lasting: number;
  /** The chance that what reads like a fact or a rule is one, and not pasted, played, supposed or for one occasion. */
  meant: number;
  /** If so, the chance that every conversation should know it. */
  briefing: number;
  /** The chance that it says how things are done, which every conversation in its project should know. */
  practice: number;
  type: NoteType;
  mode: Mode;
}

/** A short question that shares a statement's vector is no part of the statement. */
function withoutQuestion(text: string): string {
  const sentences = sentencesOf(text);
  const last = sentences.at(-1) ?? "";
  const isTrailing = sentences.length > 1 && /[?？؟]$/.test(last) && 2 * last.length < text.length;
  return isTrailing ? text.slice(0, text.lastIndexOf(last)).trim() : text;
}

export function judge(sentence: Sentence, weights: NoteWeights): Verdict {
  const { passage } = sentence;
  const row = rowOf(sentence, SENTENCE_FEATURES);
  const ask = (question: Question): number => chanceOf(weights[modeOf(passage)][question], SENTENCE_FEATURES, row);
  const [lasting, briefing, rule, plan] = [ask("lasting"), ask("briefing"), ask("rule"), ask("plan")];
  const [decision, taste] = [sigmoid(passage.logOdds("decision")), sigmoid(passage.logOdds("taste"))];
  const chances: [NoteType, number][] = [
    ["fact", 0.45],
    ["rule", rule],
    ["goal", plan],
    ["decision", decision],
    ["preference", taste],
  ];
  const [type] = chances.reduce((best, next) => (next[1] > best[1] ? next : best));
  // A warning from a label has the very form of a rule, and nothing around it need give it away.
  const meant = Math.min(ask("meant"), sigmoid(-passage.logOdds("quoted")));
  const practice = Math.max(rule, decision, sigmoid(passage.logOdds("howto")));
  return { text: withoutQuestion(passage.text), lasting, meant, briefing, practice, type, mode: modeOf(passage) };
}
