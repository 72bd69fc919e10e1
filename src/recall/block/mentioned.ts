// Events that a person named with their day, in a message from which no dated note was drawn.
import { DAY_MS } from "../../base/time.ts";
import type { Message } from "../../store/records.ts";
import { sentencesOf } from "../../text/cut.ts";
import { DATE_LANGUAGES, type Period } from "../../text/dates.ts";
import type { Corpus, Entry } from "../index/corpus.ts";
import { plannedDayIn, whenOf } from "./schedule.ts";

/** What was said longer than this before a period is not read. Neither is a longer message, which is mostly pasted. */
const AHEAD_MS = 180 * DAY_MS;
const MAX_CHARS = 600;
/** Reading a date takes about a millisecond, so only the latest messages that name the month are read. */
const MAX_READ = 40;
/** A shorter sentence, such as "Bristol, 26 June.", needs the one before it. */
const SELF_CONTAINED_CHARS = 70;

/** Finds a number beside the name of a month of the period, in any language whose dates can be read. */
function dayPattern({ start, end }: Period): RegExp {
  const names = new Set<string>();
  for (const language of DATE_LANGUAGES) {
    const format = new Intl.DateTimeFormat(language, { month: "long" });
    for (let at = start; at < Math.min(end, start + 366 * DAY_MS) + 28 * DAY_MS; at += 28 * DAY_MS) {
      const date = new Date(Math.min(at, end - 1));
      const [word] = /^\p{L}{3}/u.exec(format.format(date)) ?? [];
      names.add(word ?? `${date.getMonth() + 1}月`);
    }
  }
  const name = `(?:${[...names].join("|")})`;
  return new RegExp(String.raw`\d\w{0,2}\.? (?:\p{L}{2} )?${name}|${name}\p{L}*\.? ?\d`, "iu");
}

export interface Mentioned {
  record: Message;
  text: string;
  /** When the first of its events is over. */
  due: number;
}

export function eventsMentioned(corpus: Corpus, period: Period): Mentioned[] {
  const pattern = dayPattern(period);
  const isCandidate = (entry: Entry | undefined): entry is Entry & { record: Message } => {
    const record = entry?.record;
    if (record?.kind !== "message" || record.role !== "user" || record.text.length > MAX_CHARS) return false;
    return period.start - record.at < AHEAD_MS && pattern.test(record.text);
  };
  const latest = corpus.entries.filter(isCandidate).sort((a, b) => b.record.at - a.record.at);
  return latest.slice(0, MAX_READ).flatMap((entry) => {
    const { record } = entry;
    const notes = corpus.statements.drawnFrom(record).filter((each) => each.kind === "note");
    const [whole] = corpus.passagesOf(entry);
    if (!whole || whole.logOdds("unreal") > 0 || whole.logOdds("quoted") > 0) return [];
    const sentences = sentencesOf(record.text);
    const events = sentences.flatMap((sentence, place) => {
      const when = pattern.test(sentence) && !/[?？]$/.test(sentence) ? plannedDayIn(sentence, record.at) : undefined;
      if (!when || when.end <= period.start || when.start >= period.end) return [];
      // A note on the same day is listed itself, unless it has been closed or replaced.
      if (notes.some((note) => whenOf(note)?.start === when.start || (note.state && note.text.includes(sentence))))
        return [];
      const first = sentence.length < SELF_CONTAINED_CHARS ? Math.max(0, place - 1) : place;
      return { due: when.end, told: sentences.slice(first, place + 1) };
    });
    const text = [...new Set(events.flatMap(({ told }) => told))].join(" ");
    return text ? { record, text, due: Math.min(...events.map(({ due }) => due)) } : [];
  });
}
