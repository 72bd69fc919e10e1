// Keryx's records in the shapes of EverOS's items.
import { digest } from "../../base/hash.ts";
import { stepsOf } from "../../consolidate/agent/cases.ts";
import { notesOf } from "../../consolidate/notes/ledger.ts";
import { standing } from "../../consolidate/profile/standing.ts";
import { messagesBehind } from "../../consolidate/sources.ts";
import type { Person } from "../../memory/person.ts";
import { quoteAround, stateMark } from "../../recall/block/line.ts";
import type { Hit } from "../../recall/types.ts";
import { type Case, isExtract, type MemoryRecord, type Note, type Statement } from "../../store/records.ts";
import { sessionOf } from "../protocol/names.ts";
import type { Facets } from "./filters.ts";
import { senderOf } from "./names.ts";
import type { Reader } from "./schemas.ts";

export type Item = Record<string, unknown>;

/** Some clients show nothing but an episode's summary, so it is long enough to hold what matched. */
const SUMMARY_CHARS = 700;
const LINE_CHARS = { summary: 400, episode: 1200 };
const EPISODE_CHARS = 12_000;
const PROFILE_NOTES = { summary: 12, listed: 100 };

export const readerId = (reader: Reader): string => reader.user_id ?? reader.agent_id ?? "";

/** In the form `<owner>_<kind>_<day>_<8 digits>`. */
export function idOf(reader: Reader, kind: "ep" | "af" | "ac", { id, at }: MemoryRecord): string {
  const day = new Date(at).toISOString().slice(0, 10).replaceAll("-", "");
  const digits = String(Number.parseInt(digest(id, 12), 16) % 1e8).padStart(8, "0");
  return `${readerId(reader)}_${kind}_${day}_${digits}`;
}

export const scopeOf = ({ user_id, agent_id, app_id, project_id }: Reader): Item => ({
  ...(user_id === undefined ? { agent_id } : { user_id }),
  app_id,
  project_id,
});

/** What came through a link from elsewhere has no sender ids, and counts as the reader's own. */
export function facetsOf(reader: Reader, record: Statement): Facets {
  const senders = record.sources.map(({ message }) => senderOf(message) ?? readerId(reader));
  return {
    session_id: [...new Set(record.sources.map(({ conversation }) => sessionOf("everos", conversation)))],
    parent_type: ["memcell"],
    parent_id: [idOf(reader, record.kind === "case" ? "ac" : "ep", record)],
    sender_id: senders.length > 0 ? [...new Set(senders)] : [readerId(reader)],
    timestamp: [record.at],
  };
}

function partsOf({ text }: Statement): { title: string; body: string } {
  const [title = "", ...rest] = text.split("\n");
  return { title, body: rest.join("\n").trim() };
}

/** A record on one line, cut around the query's words, with its speaker. */
export function lineOf({ record, state }: Pick<Hit, "record" | "state">, query: string, maxChars: number): string {
  const speaker = record.kind === "message" ? (record.name ?? record.role) : record.kind === "note" && record.name;
  const line = quoteAround(speaker ? `${speaker}: ${record.text}` : record.text, query, maxChars);
  const cut = speaker && line.startsWith("…") ? `${quoteAround(speaker, "", 40)}: ` : "";
  return `${cut}${line}${stateMark(record, state)}`;
}

/** The lines of as many records as fit, those that are wanted most first, set out in the order of `records`. */
function fitted(
  records: MemoryRecord[],
  wanted: MemoryRecord[],
  line: (record: MemoryRecord) => string,
  room: number,
): string {
  const lines = new Map<MemoryRecord, string>();
  let left = room;
  for (const record of new Set(wanted)) {
    const text = line(record);
    if (text.length > left) continue;
    lines.set(record, text);
    left -= text.length + 1;
  }
  return records.flatMap((record) => lines.get(record) ?? []).join("\n");
}

/** With `hits`, the summary holds what matched. An episode that only quotes its messages is given as those messages. */
export function episodeItem(reader: Reader, person: Person, episode: Statement, query = "", hits: Hit[] = []): Item {
  const { title, body } = partsOf(episode);
  const account = (episode.kind === "episode" && body) || episode.text;
  const messages: MemoryRecord[] = messagesBehind(person, episode);
  const matched = hits.flatMap(({ record }) => (record === episode ? [] : record));
  const states = new Map(hits.map(({ record, state }) => [record, state]));
  const lines = (maxChars: number) => (record: MemoryRecord) =>
    lineOf({ record, state: states.get(record) }, query, maxChars);
  // An answer often lacks the words of its question.
  const withAnswers = matched.flatMap((record) =>
    record.kind === "message" ? [record, ...messages.slice(messages.indexOf(record) + 1).slice(0, 1)] : record,
  );
  const quoted = fitted([...new Set([...messages, ...matched])], withAnswers, lines(LINE_CHARS.summary), SUMMARY_CHARS);
  const isQuotation = isExtract(episode) && messages.length > 0;
  const gist = quoteAround(account, query, SUMMARY_CHARS);
  const { session_id: sessions, sender_id: senders } = facetsOf(reader, episode);
  return {
    id: idOf(reader, "ep", episode),
    ...scopeOf(reader),
    session_id: sessions.length === 1 ? sessions[0] : null,
    timestamp: new Date(episode.at).toISOString(),
    sender_ids: senders,
    summary: quoted === "" ? gist : isQuotation ? quoted : `${quoted}\n${gist}`,
    subject: title,
    episode: isQuotation
      ? fitted(messages, [...matched, ...messages], lines(LINE_CHARS.episode), EPISODE_CHARS)
      : account,
    type: "Conversation",
  };
}

/** A user's copy of a session also holds what the others in it said of themselves. */
function isOwn({ owner, name, sources: [source] }: Note): boolean {
  const sender = source && senderOf(source.message);
  return sender === undefined ? !name : owner.endsWith(`/user/${sender}`);
}

/** None until something is stored. */
export function profileItems(reader: Reader, person: Person): Item[] {
  const notes = standing(notesOf(person).filter((note) => isOwn(note) && !note.project)).slice(0, PROFILE_NOTES.listed);
  if (notes.length === 0) return [];
  const known = notes.map((note) => ({
    category: note.type,
    description: quoteAround(note.text, "", LINE_CHARS.episode),
    evidence: quoteAround((messagesBehind(person, note)[0] ?? note).text, note.text, LINE_CHARS.summary),
  }));
  const data = {
    summary: known
      .slice(0, PROFILE_NOTES.summary)
      .map(({ description }) => description)
      .join("\n"),
    explicit_info: known,
    implicit_traits: [],
    profile_timestamp_ms: Math.max(person.latestMessageAt, ...notes.map(({ at }) => at)),
  };
  return [{ id: readerId(reader), ...scopeOf(reader), profile_data: data }];
}

/** The share of its steps that worked, drawn towards a half where they are few. */
export function qualityOf(record: Case): number {
  const { worked, failed } = stepsOf(record);
  return (worked.length + 1) / (worked.length + failed.length + 2);
}

export function caseItem(reader: Reader, record: Case): Item {
  const { title, body } = partsOf(record);
  const [approach = "", insight = null] = body.split(/(?:^|\n\n)Insight: /);
  return {
    id: idOf(reader, "ac", record),
    ...scopeOf(reader),
    session_id: facetsOf(reader, record).session_id[0] ?? "",
    task_intent: title,
    approach,
    quality_score: qualityOf(record),
    key_insight: insight,
    timestamp: new Date(record.at).toISOString(),
  };
}
