import { z } from "zod";
import { messageOf } from "../base/errors.ts";
import { readTextIfPresent, replaceFile } from "../base/files.ts";
import { digest } from "../base/hash.ts";
import { log } from "../base/log.ts";
import { OUTCOMES, REASONS, type Why } from "../recall/types.ts";
import { maskSecrets } from "../text/secrets.ts";
import { toItem } from "./items.ts";
import type { Person } from "./person.ts";
import { itemSchema, type RecallInput } from "./schemas.ts";

const KEPT = 100;

const verdictSchema = z.enum(["small_talk", "irrelevant", "recalled"]);
const standingSchema = z.object({
  score: z.number(),
  outcome: z.enum(OUTCOMES).describe("`shown`, or why it was left out."),
  reasons: z.array(z.enum(REASONS)).describe("What ranked it, strongest first."),
});

export const explanationSchema = z.object({
  verdict: verdictSchema,
  candidates: z.array(standingSchema.extend({ item: itemSchema })).describe("What was sent, then the near misses."),
});

export const pastRecallSchema = explanationSchema.extend({
  id: z.string(),
  at: z.iso.datetime(),
  conversation: z.string().optional().describe("Absent unless it is stored."),
  prompt: z.string().optional().describe("Its start. Absent unless it is stored."),
});

/** The owner, conversation and prompt are digests. */
const savedSchema = z.object({
  at: z.number(),
  owner: z.string(),
  conversation: z.string(),
  prompt: z.string(),
  verdict: verdictSchema,
  candidates: z.array(standingSchema.extend({ id: z.string() })),
});
type Entry = Omit<z.infer<typeof savedSchema>, keyof Why> & Why;

/** Only the start of a prompt is read, so that a long one costs a turn no more than a short one. */
const PROMPT_CHARS = 500;
const startOf = (text: string): string => text.trim().slice(0, PROMPT_CHARS).toWellFormed();

/** Names the records behind a recall, leaving out any that have been forgotten since. */
export const explain = (person: Person, { verdict, candidates }: Why): z.infer<typeof explanationSchema> => ({
  verdict,
  candidates: candidates.flatMap(({ id, score, outcome, reasons }) => {
    const record = person.get(id);
    return record ? [{ item: toItem(record), score, outcome, reasons: reasons() }] : [];
  }),
});

/** The latest recalls, by ids and digests alone. Text is looked up when they are read, so a forget leaves none here. */
export class RecentRecalls {
  readonly #added: Entry[] = [];
  #earlier: Entry[] | undefined;

  constructor(private readonly path: string) {}

  add({ owner, conversation, query }: RecallInput, why: Why): void {
    const prompt = digest(startOf(maskSecrets(query.slice(0, 4 * PROMPT_CHARS))));
    this.#added.push({ at: Date.now(), owner: digest(owner), conversation: digest(conversation), prompt, ...why });
    if (this.#added.length > KEPT) this.#added.shift();
  }

  /** Newest first. */
  of(person: Person, limit: number): z.infer<typeof pastRecallSchema>[] {
    const owners = person.owners.map((owner) => digest(owner));
    const names = new Map(person.conversations().map((name) => [digest(name), name]));
    const entries = this.#all().filter(({ owner }) => owners.includes(owner));
    return entries
      .slice(-limit)
      .reverse()
      .map((entry) => {
        const conversation = names.get(entry.conversation);
        const asked = (conversation === undefined ? [] : person.messagesOf(conversation)).findLast(
          ({ role, text }) => role === "user" && digest(startOf(text)) === entry.prompt,
        );
        return {
          id: digest(`${entry.at} ${entry.conversation} ${entry.prompt}`, 10),
          at: new Date(entry.at).toISOString(),
          conversation,
          prompt: asked && startOf(asked.text),
          ...explain(person, entry),
        };
      });
  }

  /** Lets them outlive an idle exit. */
  save(): void {
    if (this.#added.length === 0) return;
    const entries = this.#all().map(({ candidates, ...entry }) => ({
      ...entry,
      candidates: candidates.map((candidate) => ({ ...candidate, reasons: candidate.reasons() })),
    }));
    try {
      replaceFile(this.path, JSON.stringify(entries));
    } catch (error) {
      // They only explain the past, and must not keep the server from closing.
      log("warn", "recalls_not_saved", { reason: messageOf(error) });
    }
  }

  #all(): Entry[] {
    this.#earlier ??= this.#load();
    return [...this.#earlier, ...this.#added].slice(-KEPT);
  }

  #load(): Entry[] {
    try {
      return z
        .array(savedSchema)
        .parse(JSON.parse(readTextIfPresent(this.path) ?? "[]"))
        .map(({ candidates, ...entry }) => ({
          ...entry,
          candidates: candidates.map((candidate) => ({ ...candidate, reasons: () => candidate.reasons })),
        }));
    } catch {
      // It is a cache.
      return [];
    }
  }
}
