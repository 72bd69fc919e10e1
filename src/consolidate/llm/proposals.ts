// Turns what a model proposes into notes. The model chooses and words them; the user's own sentences must bear them out.
import { projectName } from "../../base/project.ts";
import { DAY_MS } from "../../base/time.ts";
import { type Message, type Note, type NoteType, sentenceDigest } from "../../store/records.ts";
import { periodsIn } from "../../text/dates.ts";
import { languageOf } from "../../text/language.ts";
import { wordsOf } from "../../text/words.ts";
import { verdictsOn } from "../notes/draw.ts";
import { noteFrom } from "../notes/extract.ts";
import type { Texts, Verdict } from "../notes/judge.ts";
import { supportFor } from "../notes/support.ts";
import type { ProposedNote } from "./reply.ts";

export interface Proposal {
  note: Note;
  message: Message;
  /** The sentences of the message that bear the note out, the weightiest first. */
  sentences: string[];
  replaces: Note[];
}

/** A sentence with less chance than this of being meant to last makes no note, whatever the model says. A rule needs more. */
const VETO = { rule: 0.06, other: 0.015 };
const CONFIDENCE = 0.9;
const SALIENCE = { briefing: 0.9, practice: 0.5, other: 0 };
const ADDED_DATE = /\s*[(（](\d{4}-\d\d-\d\d)[)）]/g;
const MAX_DAYS_OFF = { named: 7, unnamed: 400 };

const isVetoed = (type: NoteType, { lasting, meant }: Verdict): boolean =>
  type === "rule" ? Math.min(lasting, meant) < VETO.rule : lasting < VETO.other;

/** Whether a date that the model worked out can be the one that these sentences mean. */
function isPlausible(date: string, sentences: string[], at: number): boolean {
  const said = sentences.join(" ");
  const named = (["future", "past"] as const).flatMap((tense) => periodsIn(said, languageOf(wordsOf(said)), at, tense));
  const isNear = (start: number, end: number, days: number): boolean =>
    Date.parse(date) >= start - days * DAY_MS && Date.parse(date) <= end + days * DAY_MS;
  return named.length > 0
    ? named.some(({ start, end }) => isNear(start, end, MAX_DAYS_OFF.named))
    : isNear(at, at, MAX_DAYS_OFF.unnamed);
}

/** Undefined unless a message that it cites bears the note out. */
export function proposalOf(
  proposed: ProposedNote,
  messages: Message[],
  earlier: Note[],
  texts: Texts,
): Proposal | undefined {
  const { type, cues } = proposed;
  const context = [
    ...messages.flatMap(({ role, text, name = "", project = "" }) =>
      role === "user" ? [text, name, projectName(project)] : [],
    ),
    ...earlier.map(({ text }) => text),
  ];
  for (const message of [...new Set(proposed.sources)].flatMap((number) => messages[number - 1] ?? [])) {
    const sentences = supportFor(proposed.text.replace(ADDED_DATE, ""), message, context);
    const [main] = sentences;
    const verdict = main && verdictsOn(message, texts).find(({ text }) => text.includes(main) || main.includes(text));
    if (!verdict || isVetoed(type, verdict)) continue;
    const text = proposed.text.replace(ADDED_DATE, (added, date) =>
      isPlausible(date, sentences, message.at) ? added : "",
    );
    // The model's word alone does not carry a project's ways into every other.
    const isLocal = message.project !== undefined && verdict.practice > 0.5 && verdict.briefing < 0.5;
    const isBriefing = !isLocal && (proposed.briefing ?? verdict.briefing >= 0.5);
    const isPractice =
      type === "rule" || (message.project !== undefined && (type === "decision" || verdict.practice > 0.5));
    const salience = SALIENCE[isBriefing ? "briefing" : isPractice ? "practice" : "other"];
    const drawn = noteFrom(message, {
      text,
      type,
      origin: "llm",
      confidence: CONFIDENCE,
      salience,
      isEverywhere: isBriefing,
    });
    if (!drawn) return undefined;
    const note = { ...drawn, sentences: sentences.map(sentenceDigest), ...(cues.length > 0 && { cues }) };
    return { note, message, sentences, replaces: proposed.replaces.flatMap((number) => earlier[number - 1] ?? []) };
  }
  return undefined;
}
