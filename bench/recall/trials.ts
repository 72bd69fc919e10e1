// Asks each life's prompts of several memories made from it, and keeps what the ranker would be shown.
import { DAY_MS } from "../../src/base/time.ts";
import { NOTE_WEIGHTS } from "../../src/consolidate/notes/fitted.ts";
import { sentencesToJudge } from "../../src/consolidate/notes/judge.ts";
import type { Corpus } from "../../src/recall/index/corpus.ts";
import type { Assessment } from "../../src/recall/rank/rank.ts";
import { examine } from "../../src/recall/search.ts";
import { type MemoryRecord, type Note, sourcesOf } from "../../src/store/records.ts";
import { type Conversation, holds, type Life, type Prompt, throwAwaysOf, turnsOf } from "../lives/lives.ts";
import { notesFrom, openingNotes, textsOf } from "../notes/draw.ts";
import { idleOpenersOf } from "./examples.ts";
import { corpusOf, type Setup, vectorsOf } from "./memories.ts";
import { Random } from "./random.ts";

const PADDING_CONVERSATIONS = 60;
const FOREIGN_PROMPTS = 30;
const REMARKS = 3;
const REMARK_CHARS = 12;
const LOOKUPS = 5;
const BLANK = { project: undefined, previous: [], needs: [], stale: [], topics: [] };
const IDLE_PROMPTS = 8;
const STANDALONE_PROMPTS = 8;
/** The share of prompts that are also asked after an unrelated exchange, and of each other kind of memory. */
const SHARES = { interrupting: 0.25, small: 0.3, tiny: 0.4, aside: 0.12, notes: 0.25 };
const TINY_STATEMENTS = 8;

export interface Asked {
  life: Life;
  prompt: Prompt;
}

export interface Trial extends Asked {
  /** Only `whole` trials are scored. The others teach the ranker cases that the lives' prompts do not. */
  variant: "whole" | "idle" | "lookup" | keyof typeof SHARES;
  assessment: Assessment;
  /** The statements of the conversation's opening. */
  known: string[];
}

/** Whether a conversation is on one of the prompt's topics. */
export const isOnTopic = (conversation: string | undefined, { life, prompt }: Asked): boolean =>
  life.conversations.some(
    ({ id, topics }) => id === conversation && topics.some((topic) => prompt.topics.includes(topic)),
  );

const meets = ({ turns }: Conversation, { needs }: Prompt): boolean =>
  needs.some((need) => turns.some(({ message }) => holds(message.text, need)));

const messagesOf = (conversations: Conversation[]): MemoryRecord[] =>
  turnsOf(conversations).map(({ message }) => message);

/** The notes that a language model might have drawn. */
const notesOf = ({ conversations }: Life): MemoryRecord[] =>
  turnsOf(conversations).flatMap(({ message, labels }) =>
    labels.map(({ text }, place): Note => {
      const { id, owner, at, project, name } = message;
      return {
        kind: "note",
        type: "fact",
        id: `${id}/${place}`,
        owner,
        at,
        project,
        name,
        text,
        sources: sourcesOf(message),
      };
    }),
  );

/** The labelled words of each message that has some, as if they were all that was said. */
const statementsOf = (conversations: Conversation[]): MemoryRecord[] =>
  turnsOf(conversations).flatMap(({ message, labels: [label] }) =>
    label && message.role === "user" ? { ...message, text: label.text } : [],
  );

/** A conversation's labelled words, each said in passing in one turn of a general chat, which takes its place. */
function asAsides(conversation: Conversation, chat: Conversation, random: Random): MemoryRecord[] {
  const [first, asides] = [conversation.turns[0]?.message, statementsOf([conversation])];
  const shift = random.below(chat.turns.length);
  const own = chat.turns.flatMap(({ message }, place) => (message.role === "user" ? place : []));
  return chat.turns.flatMap(({ message }, place) => {
    const said = asides.filter((_, number) => own[(number + shift) % own.length] === place).map(({ text }) => text);
    const text = (random.next() < 0.5 ? [message.text, ...said] : [...said, message.text]).join(" ");
    const id = `${conversation.id}/aside/${place}`;
    return first ? { ...message, id, text, conversation: first.conversation, at: first.at + place } : [];
  });
}

/** Other people's conversations, spread over the months before `now`. */
const paddingFor = ({ now }: Life, conversations: Conversation[], random: Random): MemoryRecord[] =>
  conversations.flatMap((conversation) => {
    const at = now - (10 + random.below(120)) * DAY_MS;
    return messagesOf([conversation]).map((message, place) => ({ ...message, at: at + place }));
  });

/** An index of the records, with the notes that would be drawn from them. */
async function memoryOf(records: MemoryRecord[], setup: Setup): Promise<Corpus> {
  const corpus = await corpusOf(records, setup);
  const texts = textsOf(corpus);
  const sentences = records.flatMap((record) => (record.kind === "message" ? sentencesToJudge(record, texts) : []));
  for (const note of notesFrom(sentences, texts, NOTE_WEIGHTS)) corpus.statements.put(note);
  return corpus;
}

/** Searches for one or two words that only one message of the life has. */
function lookupsOf({ conversations }: Life, random: Random): Prompt[] {
  const texts = messagesOf(conversations).map(({ text }) => text.toLowerCase());
  const lookups = conversations.flatMap(({ turns, topics }) =>
    turns.flatMap(({ message }) => {
      const isUnique = (word: string): boolean =>
        texts.filter((text) => text.includes(word.toLowerCase())).length === 1;
      const words = random
        .shuffled(message.text.match(/\b(?:[a-z]{7,}|(?<=[a-z] )[A-Z][a-z]{3,}|[\w-]*\d[\w-]{3,})\b/g) ?? [])
        .filter(isUnique);
      const text = words.slice(0, 1 + random.below(2)).join(" ");
      return text ? { ...BLANK, kind: "lookup", text, needs: [words.slice(0, 1)], topics } : [];
    }),
  );
  return random.shuffled(lookups).slice(0, LOOKUPS);
}

/** `others` lend their throw-away conversations, and `general` their long chats. */
export async function trialsOf(life: Life, others: Life[], general: Life[], setup: Setup): Promise<Trial[]> {
  const random = new Random((life.now % 1e6) + life.prompts.length);
  const [lenders, strangers] = [0, 1].map((half) => others.filter((_, place) => Number(place % 5 === 0) === half)) as [
    Life[],
    Life[],
  ];
  const trials: Trial[] = [];
  const ask = async (variant: Trial["variant"], corpus: Corpus, prompts: Prompt[]): Promise<void> => {
    for (const prompt of prompts) {
      const { text, project, previous: recent } = prompt;
      const question = { text, project, recent, at: life.now, timeoutMs: 0, limit: 0, method: "hybrid" } as const;
      trials.push({
        life,
        prompt,
        variant,
        known: variant === "whole" ? openingNotes(corpus.statements.notes, question).map((note) => note.text) : [],
        assessment: await examine(corpus, { vectors: vectorsOf(setup) }, question),
      });
    }
  };
  const some = (share: number): Prompt[] => life.prompts.filter(() => random.next() < share);
  const messages = messagesOf(life.conversations);
  const own = await memoryOf(messages, setup);
  const short = random.shuffled(lenders.flatMap(throwAwaysOf)).slice(0, PADDING_CONVERSATIONS);
  const padding = paddingFor(life, [...short, ...general.flatMap(throwAwaysOf)], random);
  const padded = life.assistant ? await memoryOf([...padding, ...messages], setup) : own;
  await ask("whole", padded, life.prompts);

  const openers = random.shuffled(strangers.flatMap(idleOpenersOf)).slice(0, IDLE_PROMPTS);
  await ask(
    "idle",
    padded,
    openers.map((text) => ({ ...BLANK, kind: "silent", text })),
  );

  // These share a field or some words with the general chats, and need nothing from them.
  const standalone = general.flatMap(({ prompts }) => prompts).filter(({ needs }) => needs.length === 0);
  await ask("idle", padded, random.shuffled(standalone).slice(0, STANDALONE_PROMPTS));

  // A person's thanks and assents match their earlier ones word for word.
  const remarks = turnsOf(life.conversations).filter(
    ({ message, labels }) =>
      message.role === "user" && message.key !== "0" && message.text.length <= REMARK_CHARS && labels.length === 0,
  );
  await ask(
    "idle",
    own,
    random
      .shuffled(remarks)
      .slice(0, REMARKS)
      .map(({ message: { text } }) => ({ ...BLANK, kind: "silent", text })),
  );

  // A drill is about so little that other people's prompts find nothing in it, though they do call for memory.
  const foreign = strangers.flatMap((other) => (other.id.split("-")[1] === life.id.split("-")[1] ? [] : other.prompts));
  const unanswerable =
    life.genre === "drill" ? random.shuffled(foreign.filter(({ asks }) => !asks)).slice(0, FOREIGN_PROMPTS) : [];
  await ask(
    "idle",
    padded,
    unanswerable.map(({ text }) => ({ ...BLANK, kind: "silent", text })),
  );

  const exchanges = strangers
    .flatMap(throwAwaysOf)
    .map(({ turns }) => turns.slice(0, 2).map(({ message }) => message.text));
  const interrupting = some(SHARES.interrupting).filter(({ previous }) => previous.length === 0);
  await ask(
    "interrupting",
    own,
    interrupting.map((prompt) => ({ ...prompt, previous: exchanges[random.below(exchanges.length)] ?? [] })),
  );

  await ask("lookup", padded, lookupsOf(life, random));
  await ask("notes", await corpusOf([...messages, ...notesOf(life)], setup), some(SHARES.notes));

  // People also mention what matters in the middle of a long chat about something else.
  const chats = random.shuffled(general.flatMap(throwAwaysOf));
  const mentioned = some(life.genre === "life" ? SHARES.aside : 0).filter(({ asks, project }) => !asks && !project);
  const isNeeded = (conversation: Conversation): boolean => mentioned.some((prompt) => meets(conversation, prompt));
  if (life.conversations.some(isNeeded)) {
    const retold = life.conversations.flatMap((conversation) => {
      const chat = isNeeded(conversation) && chats.pop();
      return chat ? asAsides(conversation, chat, random) : messagesOf([conversation]);
    });
    await ask("aside", await corpusOf([...paddingFor(life, chats, random), ...retold], setup), mentioned);
  }

  // A new user's memory holds a few conversations, and often not the one that a prompt needs.
  for (const prompt of some(SHARES.small)
    .concat(lookupsOf(life, random).slice(0, 2))
    .filter(({ asks }) => !asks)) {
    const bears = (conversation: Conversation): boolean =>
      meets(conversation, prompt) || conversation.topics.some((topic) => prompt.topics.includes(topic));
    const unrelated = random.shuffled(life.conversations.filter((conversation) => !bears(conversation)));
    const isAnswered = random.next() < 0.55;
    const kept = [
      ...unrelated.slice(0, random.below(5) + Number(!isAnswered)),
      ...life.conversations.filter((each) => isAnswered && meets(each, prompt)),
    ];
    await ask("small", await memoryOf(messagesOf(kept), setup), [isAnswered ? prompt : { ...prompt, needs: [] }]);
  }

  // On the first day it holds a few bare statements, each of which is worth remembering.
  for (const prompt of some(SHARES.tiny).filter(({ asks }) => !asks)) {
    const statements = random.next() < 0.3 ? notesOf(life) : statementsOf(life.conversations);
    const meeting = statements.filter(({ text }) => prompt.needs.some((need) => holds(text, need)));
    const unrelated = statements.filter(
      (record) => !meeting.includes(record) && !isOnTopic(sourcesOf(record)[0]?.conversation, { life, prompt }),
    );
    const isAnswered = meeting.length > 0 && random.next() < 0.6;
    const kept = random.shuffled(unrelated).slice(0, 1 + random.below(TINY_STATEMENTS));
    await ask("tiny", await corpusOf([...kept, ...(isAnswered ? meeting : [])], setup), [
      isAnswered ? prompt : { ...prompt, needs: [] },
    ]);
  }
  return trials;
}
