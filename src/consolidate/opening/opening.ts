// The opening context: a briefing on the person and, in a project, where its work was left.
import { z } from "zod";
import { digest } from "../../base/hash.ts";
import { jsonAs } from "../../base/json.ts";
import type { Person } from "../../memory/person.ts";
import { unfinishedIn } from "../../recall/block/unfinished.ts";
import { isCurrent, isExtract, type Message, type Note } from "../../store/records.ts";
import { head } from "../../text/cut.ts";
import { notesOf } from "../notes/ledger.ts";
import { messagesBehind } from "../sources.ts";
import { chooseNotes, type Occasion } from "./choose.ts";
import { HEADINGS, type Line, messageLine, noteLine, renderOpening, type Section } from "./lines.ts";

const [ASKED_CHARS, DONE_CHARS] = [110, 200];
/** Open work is looked for in this many of a project's last conversations. */
const LAST_CONVERSATIONS = 3;
/** The most of the budget that goes to where the work was left. */
const PROJECT_SHARE = 0.45;

type Place = Occasion & { conversation?: string | undefined };

function leftOff(person: Person, { project, conversation }: Place): Line[] {
  if (project === undefined) return [];
  const isOfProject = (message: Message): boolean => message.project === project && !message.name;
  const recent = person
    .conversations()
    .flatMap((id) => (id === conversation ? [] : [person.messagesOf(id).filter(isOfProject)]))
    .filter((messages) => messages.some(({ role }) => role === "user"))
    .sort((a, b) => (b.at(-1)?.at ?? 0) - (a.at(-1)?.at ?? 0))
    .slice(0, LAST_CONVERSATIONS);
  const [last = []] = recent;
  const open = recent.map(unfinishedIn).find(Boolean);
  const told = (message: Message | undefined, maxChars: number): Line[] => {
    const end = message && message === open?.message ? message.text.lastIndexOf(open.words) : undefined;
    const words = head(message?.text.slice(0, end) ?? "", maxChars).trim();
    return message && words ? [messageLine("last", message, words)] : [];
  };
  const [asked, done] = [last.find(({ role }) => role === "user"), last.findLast(({ role }) => role === "assistant")];
  return [
    ...(open ? [messageLine("open", open.message, open.words)] : []),
    ...told(done, DONE_CHARS),
    ...told(asked, ASKED_CHARS),
  ];
}

export function chooseOpening(person: Person, place: Place, maxChars: number): Line[] {
  const taken = leftOff(person, place);
  while (renderOpening(taken).length > PROJECT_SHARE * maxChars) taken.pop();
  return [...chooseNotes(notesOf(person), place, maxChars, taken).map(noteLine), ...taken];
}

/** Those of the person's notes that a rendered opening context holds. */
export const shownIn = (text: string, person: Person): Line[] =>
  notesOf(person)
    .filter((note) => isCurrent(note))
    .map(noteLine)
    .filter((line) => `${text}\n`.includes(`\n${line.text}\n`));

/** A section, a message, where the words are in it and their digest, and the id of the note that quotes them. */
const excerptSchema = z.tuple([
  z.enum(Object.keys(HEADINGS) as [Section]),
  z.string(),
  z.int(),
  z.int(),
  z.string(),
  z.string(),
]);

/**
 * Names the lines, so that a conversation gets the same ones again, and holds none of their words, so that a forget
 * reaches them. An extract is also named by its place in its message, since it may give way to a better note.
 */
export function pinsOf(lines: Line[], person: Person): string[] {
  return lines.flatMap(({ section, record, words }) => {
    const id = record.kind === "note" ? record.id : "";
    const [message] = record.kind === "message" ? [record] : isExtract(record) ? messagesBehind(person, record) : [];
    const start = message?.text.indexOf(words) ?? -1;
    const excerpt = message && start >= 0 && [section, message.id, start, start + words.length, digest(words, 8), id];
    return [excerpt ? JSON.stringify(excerpt) : "", id].filter(Boolean);
  });
}

export function pinnedLines(pins: string[], person: Person): Line[] {
  return pins.flatMap((pin) => {
    const record = person.get(pin);
    if (record?.kind === "note") return noteLine(record);
    const excerpt = jsonAs(excerptSchema, pin);
    if (!excerpt) return [];
    const [section, messageId, start, end, hash, id] = excerpt;
    const message = person.get(messageId);
    const words = message?.text.slice(start, end) ?? "";
    if (message?.kind !== "message" || digest(words, 8) !== hash) return [];
    if (section === "last" || section === "open") return messageLine(section, message, words);
    const { owner, at } = message;
    const note: Note = { kind: "note", id, owner, at, text: words, type: section, sources: [] };
    return person.get(id) || person.log(owner).tombstones.has(id) ? [] : noteLine(note);
  });
}
