// Reads the invented histories in this folder. README.md has their format.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { packageFile } from "../../src/base/paths.ts";
import type { Message } from "../../src/store/records.ts";
import { type Listed, readList } from "./lists.ts";

const FOLDER = packageFile("bench/lives");
const LABEL = /\[\[(fact|rule|decision|plan|howto|open)(!?) ([a-z0-9-]+)\|(.*?)\]\]/gs;
const SPEAKER = /^\[([^[\]\n]{1,40})\] /;
const TURN_MS = 60_000;

const time = z.string().transform((text) => Date.parse(`${text}Z`));
const strings = z.array(z.coerce.string()).default([]);
const needs = z.array(strings).default([]);
const project = z
  .string()
  .nullish()
  .transform((name) => (name ? `/code/${name}` : undefined));

const promptSchema = z.object({
  kind: z.string(),
  asks: z.enum(["resume", "past", "upcoming"]).optional(),
  text: z.string(),
  project,
  previous: strings,
  needs,
  stale: strings,
  topics: strings,
});

const lifeSchema = z.object({
  id: z.string(),
  language: z.string(),
  assistant: z.boolean().default(true),
  now: time,
  conversations: z.array(z.object({ at: time, project, topics: strings, turns: strings })),
  profile: z.object({ needs, never: strings }),
  prompts: z.array(promptSchema),
});

export type Prompt = z.output<typeof promptSchema>;

/** Words of a turn that are worth remembering. */
export interface Label {
  kind: "fact" | "rule" | "decision" | "plan" | "howto" | "open";
  /** Whether they belong in the briefing that opens every conversation. */
  briefing: boolean;
  /** What they are about. A later label with the same matter changes the value. */
  matter: string;
  text: string;
}

export interface Turn {
  message: Message;
  labels: Label[];
}

export interface Conversation {
  id: string;
  topics: string[];
  turns: Turn[];
}

export interface Life extends Omit<z.output<typeof lifeSchema>, "conversations"> {
  /** Only a life is a picture of everyday use. A drill teaches one kind of case, and general chats are distraction. */
  genre: "life" | "drill" | "general";
  conversations: Conversation[];
  /** Its share of the loose sentences, so that a fit which leaves the life out leaves them out too. */
  sentences: Listed[];
}

const labelsIn = (written: string): Label[] =>
  Array.from(written.matchAll(LABEL), ([, kind, mark, matter = "", text = ""]) => ({
    kind: kind as Label["kind"],
    briefing: mark === "!",
    matter,
    text,
  }));

function readLife(file: string, sentences: Listed[]): Life {
  const life = lifeSchema.parse(parse(readFileSync(join(FOLDER, file), "utf8")));
  const conversations = life.conversations.map(({ at, project, topics, turns }, number): Conversation => {
    const id = `${life.id}/${number}`;
    const turnOf = (written: string, place: number): Turn => {
      const role = life.assistant && place % 2 === 1 ? "assistant" : "user";
      const name = role === "user" ? SPEAKER.exec(written)?.[1] : undefined;
      const text = (name ? written.replace(SPEAKER, "") : written).replace(LABEL, "$4");
      const names = { id: `${id}/${place}`, key: String(place), owner: "me", conversation: id };
      return {
        message: { kind: "message", ...names, role, name, project, text, at: at + place * TURN_MS },
        labels: labelsIn(written),
      };
    };
    return { id, topics, turns: turns.map(turnOf) };
  });
  const genre = (["drill", "general"] as const).find((prefix) => life.id.startsWith(`${prefix}-`)) ?? "life";
  return { ...life, genre, conversations, sentences };
}

const filesIn = (folder: string): string[] =>
  readdirSync(join(FOLDER, folder))
    .filter((file) => file.endsWith(".yaml"))
    .sort()
    .map((file) => join(folder, file));

/** The lives on which nothing is fitted or tuned. */
export const readUnseen = (): Life[] => filesIn("unseen").map((file) => readLife(file, []));

/** Every other life, in the order of their file names. */
export function readLives(): Life[] {
  const files = filesIn(".");
  const sentences = readList("sentences");
  const shareOf = (place: number): Listed[] => sentences.filter((_, line) => line % files.length === place);
  return files.map((file, place) => readLife(file, shareOf(place)));
}

export const turnsOf = (conversations: Conversation[]): Turn[] => conversations.flatMap(({ turns }) => turns);

/** Whether what it leaves unmarked can be taken as not worth remembering. */
export const isLabelled = ({ genre, conversations }: Life): boolean =>
  genre === "general" || turnsOf(conversations).some(({ labels }) => labels.length > 0);

const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ");

/** Whether a text meets a need: it has one of these strings, whatever the case and spacing. */
export const holds = (text: string, alternatives: string[]): boolean =>
  alternatives.some((wanted) => plain(text).includes(plain(wanted)));

/** The conversations that say nothing about the person, and so can pad another life. */
export function throwAwaysOf({ genre, conversations, prompts }: Life): Conversation[] {
  if (genre === "general") return conversations;
  const asked = new Set(prompts.flatMap(({ topics }) => topics));
  const isIdle = ({ message, labels }: Turn): boolean => labels.length === 0 && !message.project && !message.name;
  return conversations.filter(({ topics, turns }) => turns.every(isIdle) && !topics.some((topic) => asked.has(topic)));
}
