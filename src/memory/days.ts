// Conversations by calendar day, each listed under every day on which it went on.
import { z } from "zod";
import { type Message, subjectOf } from "../store/records.ts";
import { head } from "../text/cut.ts";
import type { Person } from "./person.ts";
import { ownerSchema } from "./schemas.ts";

const SUBJECT_CHARS = 120;
/** Every time zone's day begins on a quarter of an hour. */
const QUARTER_HOUR_MS = 15 * 60_000;

/** The Swedish format is that of ISO 8601. */
const dayFormat = (timeZone: string): Intl.DateTimeFormat => new Intl.DateTimeFormat("sv", { timeZone });

function isTimeZone(name: string): boolean {
  try {
    return Boolean(dayFormat(name));
  } catch {
    return false;
  }
}

export const daysInput = z.object({
  owner: ownerSchema,
  time_zone: z.string().max(64).refine(isTimeZone, "must be a time zone such as Europe/Lisbon").default("UTC"),
  limit: z.int().min(1).max(1000).default(20),
  offset: z.int().min(0).default(0),
});

const entrySchema = z.object({
  conversation: z.string(),
  day: z.iso.date(),
  subject: z.string().describe("That of its first episode on that day, or else how the user began."),
  project: z.string().optional(),
  messages: z.int().describe("How many it had on that day."),
  is_whole: z.boolean().describe("Whether those are all that it has."),
});

export const daysSchema = z.object({ entries: z.array(entrySchema), total: z.int() });

/** A page of entries, the latest first. */
export function conversationDays(person: Person, input: z.output<typeof daysInput>): z.input<typeof daysSchema> {
  const { format } = dayFormat(input.time_zone);
  const known = new Map<number, string>();
  function dayOf(at: number): string {
    const quarter = Math.floor(at / QUARTER_HOUR_MS);
    if (!known.has(quarter)) known.set(quarter, format(at));
    return known.get(quarter) as string;
  }
  const all = person.conversations().flatMap((conversation) => {
    const days = new Map<string, Message[]>();
    for (const message of person.messagesOf(conversation)) {
      const day = dayOf(message.at);
      const sameDay = days.get(day) ?? [];
      sameDay.push(message);
      days.set(day, sameDay);
    }
    return Array.from(days, ([day, messages]) => ({ conversation, day, messages, is_whole: days.size === 1 }));
  });
  const endOf = ({ messages }: { messages: Message[] }): number => messages.at(-1)?.at ?? 0;
  const page = all
    .reverse()
    .sort((a, b) => endOf(b) - endOf(a))
    .slice(input.offset, input.offset + input.limit);
  const entries = page.map(({ messages, ...entry }) => {
    const { text, project } = messages.find(({ role }) => role === "user") ?? (messages[0] as Message);
    const [episode] = person
      .statementsFrom(entry.conversation)
      .filter((record) => record.kind === "episode")
      .filter(({ origin, at }) => origin !== "reflection" && dayOf(at) === entry.day)
      .sort((a, b) => a.at - b.at);
    const subject = episode ? subjectOf(episode) : head(text, SUBJECT_CHARS);
    return { ...entry, subject, project, messages: messages.length };
  });
  return { entries, total: all.length };
}
