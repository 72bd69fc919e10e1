// Answers the prompts that ask about a time and not a subject: "where were we?", "what did I do on Tuesday?".
import { DAY_MS } from "../../base/time.ts";
import { confidenceOf, isCurrent, type MemoryRecord, type Message, type Note } from "../../store/records.ts";
import { dayOf, type Period, periodsIn } from "../../text/dates.ts";
import type { Corpus } from "../index/corpus.ts";
import type { Query } from "../query/query.ts";
import { eventsMentioned } from "./mentioned.ts";
import { eventsIn, whenOf } from "./schedule.ts";
import { unfinishedIn } from "./unfinished.ts";

export const TIME_INTENTS = ["resume", "past", "upcoming"] as const;
export type TimeIntent = (typeof TIME_INTENTS)[number];

/** A record to show, and the words of it to show if not all. */
export interface Quote {
  record: MemoryRecord;
  text?: string | undefined;
  /** When its event is over. Such records are shown first, in that order. */
  due?: number | undefined;
}

const MAX_QUOTES = 10;
/** Open work is looked for in this many of the last conversations. */
const LAST_CONVERSATIONS = { inProject: 3, anywhere: 8 };
/** How far "what is coming up?" looks, and how far past the end of a period that is nearly over. */
const AHEAD_MS = { unnamed: 45 * DAY_MS, least: 7 * DAY_MS };
/** A plan whose day is unknown may still be ahead for this long after it was told. */
const UNDATED_MS = 30 * DAY_MS;
const MAX_UNDATED = 2;
/** With no date to vouch for it, a plan needs this confidence. */
const SURE = 0.7;
/** With no period named, a recap of the past covers the last days on which anything was done. */
const LAST_DAYS = 2;

type Conversation = Message[];

const endOf = (conversation: Conversation): number => conversation.at(-1)?.at ?? 0;

/** Those in the projects at hand, or all if there are none there. Latest first. */
function conversationsFor(
  { projects }: Query,
  corpus: Corpus,
  accept: (record: MemoryRecord) => boolean,
): Conversation[] {
  const threads = [...corpus.threads.values()].filter(
    ({ entries: [first] }) => first?.record.kind === "message" && accept(first.record),
  );
  const here = threads.filter(({ entries }) => projects.includes(entries.at(-1)?.record.project ?? ""));
  return (here.length > 0 ? here : threads)
    .map(({ entries }) =>
      entries.flatMap(({ record }) =>
        record.kind === "message" && (record.role === "user" || record.role === "assistant") ? record : [],
      ),
    )
    .sort((a, b) => endOf(b) - endOf(a));
}

/** A conversation's messages, the most telling first: how it ended, how it began, and then from the end back. */
function byWeight(conversation: Conversation): Message[] {
  const [first, ...rest] = conversation;
  return [...new Set([...rest.slice(-1), ...(first ? [first] : []), ...rest.toReversed()])];
}

/** The most telling message of each conversation, then the next of each, and so on. */
function inTurn(conversations: Conversation[]): Quote[] {
  const lists = conversations.slice(0, MAX_QUOTES).map(byWeight);
  return Array.from({ length: MAX_QUOTES }, (_, place) => lists.flatMap((list) => list[place] ?? []))
    .flat()
    .map((record) => ({ record }));
}

function whereWeWere(conversations: Conversation[], { projects }: Query): Quote[] {
  const recent = conversations.slice(0, LAST_CONVERSATIONS[projects.length > 0 ? "inProject" : "anywhere"]);
  const open = recent.flatMap((conversation) => {
    const found = unfinishedIn(conversation);
    return found ? { conversation, ...found } : [];
  });
  // Outside a project, the last conversation is often a passing question.
  const last = projects.length > 0 ? recent[0] : (open[0]?.conversation ?? recent[0]);
  const told = new Set([...open.slice(0, 2).map(({ message }) => message), ...byWeight(last ?? []).slice(0, 4)]);
  return Array.from(told, (record) => ({ record }));
}

function whatWasDone(conversations: Conversation[], { periods }: Query): Quote[] {
  const within = ({ at }: Message): boolean => periods.some(({ start, end }) => at >= start && at < end);
  const then = conversations.map((conversation) => conversation.filter(within)).filter(({ length }) => length > 0);
  // On a Monday, "yesterday" and "this week" mean the last working day, and the dates show which it was.
  const reachesNow = periods.every(({ end }) => end > endOf(conversations[0] ?? []));
  if (then.length > 0 || !reachesNow) return inTurn(then);
  const work = conversations.slice(0, 2 * MAX_QUOTES).filter(([first]) => first?.project);
  const recent = work.length > 0 ? work : conversations.slice(0, MAX_QUOTES);
  const days = [...new Set(recent.map((conversation) => dayOf(endOf(conversation))))].slice(0, LAST_DAYS);
  return inTurn(recent.filter((conversation) => days.includes(dayOf(endOf(conversation)))));
}

function whatIsComing({ request, language, at }: Query, corpus: Corpus): Quote[] {
  const named = periodsIn(request, language, at, "future").filter(({ end }) => end > at);
  const period: Period = {
    start: named.length > 0 ? Math.max(at, Math.min(...named.map(({ start }) => start))) : at,
    end: named.length > 0 ? Math.max(...named.map(({ end }) => end)) : at + AHEAD_MS.unnamed,
  };
  const { notes } = corpus.statements;
  const eventsUntil = (end: number): (Quote & { due: number })[] =>
    [
      ...eventsIn(notes, { ...period, end }).map(({ note, when }) => ({ record: note, due: when.end })),
      ...eventsMentioned(corpus, { ...period, end }),
    ].sort((a, b) => a.due - b.due);
  const events = eventsUntil(period.end);
  const isUndated = (note: Note): boolean =>
    note.type === "goal" && isCurrent(note) && at - note.at < UNDATED_MS && !whenOf(note) && confidenceOf(note) >= SURE;
  const undated = notes.filter(isUndated).sort((a, b) => b.at - a.at);
  return [
    ...(events.length > 0 ? events : eventsUntil(period.end + AHEAD_MS.least)),
    ...undated.slice(0, MAX_UNDATED).map((record) => ({ record })),
  ];
}

/** What to tell of the time that a prompt asks about, the most important first. */
export function recapOf(
  intent: TimeIntent,
  query: Query,
  corpus: Corpus,
  accept: (record: MemoryRecord) => boolean,
): Quote[] {
  const isResuming = intent === "resume" && query.periods.length === 0;
  const quotes =
    intent === "upcoming"
      ? whatIsComing(query, corpus)
      : (isResuming ? whereWeWere : whatWasDone)(conversationsFor(query, corpus, accept), query);
  return quotes.slice(0, MAX_QUOTES);
}
