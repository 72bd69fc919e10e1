// Answers the prompts that ask about a time and not a subject: "where were we?", "what did I do on Tuesday?".
import { DAY_MS } from "../../base/time.ts";
import type { MemoryRecord } from "../../store/records.ts";
import type { Corpus, Entry } from "../index/corpus.ts";
import type { Query } from "../query/query.ts";

export const TIME_INTENTS = ["resume", "past", "upcoming"] as const;
export type TimeIntent = (typeof TIME_INTENTS)[number];

/** A record to show, and the words of it to show if not all. */
export interface Quote {
  record: MemoryRecord;
  text?: string | undefined;
}

const MAX_QUOTES = 8;
const LAST_TURNS = 4;
const PLANS_LOOKED_AT = 500;
const PLAN_REACH_MS = 75 * DAY_MS;

const endOf = (entries: Entry[]): number => entries.at(-1)?.record.at ?? 0;

/** What to tell of the time that a prompt asks about, the most important first. */
export function accountOf(
  intent: TimeIntent,
  query: Query,
  corpus: Corpus,
  accept: (record: MemoryRecord) => boolean,
): Quote[] {
  const { projects, periods, at } = query;
  const isHere = ({ record }: Entry): boolean => projects.length === 0 || projects.includes(record.project ?? "");
  const conversations = Array.from(corpus.threads.values(), ({ entries }) => entries)
    .filter(([first]) => first?.record.kind === "message" && isHere(first) && accept(first.record))
    .sort((a, b) => endOf(b) - endOf(a));
  const quoted = (entries: Entry[]): Quote[] => entries.slice(0, MAX_QUOTES).map(({ record }) => ({ record }));
  if (intent === "upcoming") {
    const isPlan = (entry: Entry): boolean =>
      entry.firstHand &&
      at - entry.record.at < PLAN_REACH_MS &&
      corpus.passagesOf(entry).some(({ logOdds }) => logOdds("plan") > -1.5);
    return quoted(conversations.flat().slice(0, PLANS_LOOKED_AT).filter(isPlan));
  }
  const isThen = (entries: Entry[]): boolean =>
    entries.some(({ record }) => periods.some(({ start, end }) => record.at >= start && record.at < end));
  const told = periods.length > 0 ? conversations.filter(isThen) : conversations.slice(0, intent === "past" ? 2 : 1);
  return quoted(told.flatMap((entries) => entries.slice(-LAST_TURNS)));
}
