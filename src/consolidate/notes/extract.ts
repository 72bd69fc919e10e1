import { projectName } from "../../base/project.ts";
import { type Message, type Note, type NoteType, noteId } from "../../store/records.ts";
import { drawnFrom } from "../sources.ts";
import { CODE_MATTERS, matterOf, takeChoices } from "./english/choices.ts";
import { THIS_PROJECT } from "./english/markers.ts";
import { ownSentences } from "./english/own-words.ts";
import { anyOf, pattern, plain } from "./english/patterns.ts";
import { MARKED_CONFIDENCE, setsTask } from "./english/rules.ts";
import { readSentence } from "./english/sentence.ts";

export interface Candidate {
  note: Note;
  onlyAsChange: boolean;
}

/** A message with this many sentences that state nothing lasting sets a task. */
const BRIEF_SENTENCES = 4;

/** Someone who writes to the agent asks it something, or speaks to it. */
const ADDRESSED = pattern`\?|\b(?:your?|please|remember|about (?:me|myself)|fyi|help)\b`;

const EVERYWHERE = pattern`
  \b(?:everywhere|globally|(?:all|every|any)(?: of)?(?: my| our)? (?:projects?|repos?|repositor\w+|code))\b`;
const PERSONAL = pattern`\b(?:me|answers?|repl\w+|respon\w+)\b`;
const WORK =
  anyOf(`we, our, commits?, committing, branch\\w*, push\\w*(?! back), merg\\w+, rebas\\w+, deploy\\w*, releas\\w+,
  ship\\w*, migrat\\w+, refactor\\w*, tests?, lint\\w*, builds?, ci, prs?, pull requests?, dependenc\\w+, packages?,
  api, schema, database, endpoints?, changelog, readme, coverage, bugs?, v\\d[\\d.]*`);
/** A word of software work, a path or a file's name. */
const OF_THE_WORK = pattern`\b${WORK}\b|\b(?:src|lib|docs)/|\w\.(?:[jt]sx?|py|md|json|toml|ya?ml|lock)\b`;

/** The project to which alone a statement applies. Null when it is about a project, and nobody knows which. */
function projectFor(text: string, type: NoteType, project: string | undefined): string | undefined | null {
  const words = plain(text);
  if (EVERYWHERE.test(words)) return undefined;
  if (THIS_PROJECT.test(words)) return project ?? null;
  if (project === undefined) return undefined;
  const name = projectName(project).toLowerCase();
  const isNamed = name.length > 3 && words.split(/[\s,;:!?']|\.(?=\s|$)/).includes(name);
  const choosesTool = takeChoices(words).choices.some((choice) => CODE_MATTERS.includes(matterOf(choice) ?? ""));
  const isWork =
    type !== "preference" && type !== "fact" && (OF_THE_WORK.test(words) || choosesTool) && !PERSONAL.test(words);
  return isNamed || isWork ? project : undefined;
}

const isGroup = (owner: string): boolean => owner.includes(":group:");

/** A note drawn from what a person said. Undefined if it can be tied neither to its speaker nor to its project. */
export function noteFrom(
  message: Message,
  { text, type, confidence, origin }: Pick<Note, "text" | "type" | "confidence" | "origin">,
  sentence = text,
): Note | undefined {
  const { owner, name, at } = message;
  const project = projectFor(sentence, type, message.project);
  if (project === null || (isGroup(owner) && !name)) return undefined;
  return {
    kind: "note",
    id: noteId(owner, message.id, text),
    ...{ owner, text, at, confidence, origin },
    // Where several people speak, nobody makes rules for the rest.
    type: name && type === "rule" ? "preference" : type,
    ...drawnFrom([message]),
    ...(name && { name }),
    ...(project && { project }),
  };
}

/** The notes that a message states in plain English. Only a person's own words count. */
export function extractNotes(message: Message): Candidate[] {
  if (message.role !== "user") return [];
  const sentences = ownSentences(message.text);
  const readings = sentences.map(readSentence);
  // "Never do that" after a task, or amid a long brief, is part of the brief, unless it says that it is for good.
  const isBrief = readings.filter((found) => found.length === 0).length >= BRIEF_SENTENCES;
  const task = sentences.findIndex((sentence, place) => readings[place]?.length === 0 && setsTask(sentence));
  // Prose that long which turns to nobody was written for another reader.
  const isProse = isBrief && task < 0 && !ADDRESSED.test(plain(message.text));
  const lasting = readings.flatMap((found, place) =>
    isBrief || (task >= 0 && place > task)
      ? found.filter(({ type, confidence }) => (type === "rule" ? confidence >= MARKED_CONFIDENCE : !isProse))
      : found,
  );
  return lasting.flatMap(({ onlyAsChange = false, ...reading }) => {
    const note = noteFrom(message, { ...reading, origin: "extract" });
    return note ? { note, onlyAsChange } : [];
  });
}
