import { z } from "zod";
import { messageOf } from "../base/errors.ts";
import { readTextIfPresent, replaceFile } from "../base/files.ts";
import { digest } from "../base/hash.ts";
import { log } from "../base/log.ts";
import type { Recalled } from "../recall/types.ts";
import { type MemoryRecord, stateWord } from "../store/records.ts";
import { SearchWords } from "../text/search-words.ts";
import { maskSecrets } from "../text/secrets.ts";
import { explanationSchema, type Quote, quoteOf, quoteSchema, standingSchema, verdictSchema } from "./explanation.ts";
import type { Person } from "./person.ts";
import type { RecallInput } from "./schemas.ts";
import { SealedPassages } from "./sealed-passages.ts";

const KEPT = 100;

export const pastRecallSchema = explanationSchema.extend({
  id: z.string(),
  at: z.iso.datetime(),
  conversation: z.string().optional().describe("Absent unless it is stored."),
  prompt: z.string().optional().describe("Its start. Absent unless it is stored."),
  opening: z.array(quoteSchema).describe("The notes with which the conversation's system prompt opened."),
  gone: z.int().describe("How many of the records that were sent, or in the opening, are no longer in memory."),
});

/** A record, with what was sent of it if anything was. */
const referenceSchema = z.object({ id: z.string(), sealed: z.string().optional(), wasRetired: z.boolean().optional() });
type Reference = z.infer<typeof referenceSchema>;

/** The owner, conversation and prompt are digests. The turns of a conversation share an opening, which is named. */
const entrySchema = z.object({
  at: z.number(),
  owner: z.string(),
  conversation: z.string(),
  prompt: z.string(),
  opening: z.string(),
  verdict: verdictSchema,
  candidates: z.array(standingSchema.extend(referenceSchema.shape)),
});
type Entry = z.infer<typeof entrySchema>;

const savedSchema = z.object({
  entries: z.array(entrySchema).default([]),
  openings: z.record(z.string(), z.array(referenceSchema)).default({}),
});
type Saved = z.infer<typeof savedSchema>;

/** Only the start of a prompt is read, so that a long one costs a turn no more than a short one. */
const PROMPT_CHARS = 500;
const startOf = (text: string): string => text.trim().slice(0, PROMPT_CHARS).toWellFormed();

/** The latest recalls, as ids, digests and sealed passages, so that a forget leaves no readable text here. */
export class RecentRecalls {
  readonly #passages = new SealedPassages();
  #loaded: Saved | undefined;
  #hasNews = false;

  constructor(private readonly path: string) {}

  /** `opening` holds the notes of the conversation's system prompt. */
  record(
    { owner, conversation, query }: RecallInput,
    { hits, why, opening }: Recalled & { opening: MemoryRecord[] },
  ): void {
    const { entries, openings } = this.#saved;
    const openingName = digest(JSON.stringify([owner, conversation, opening.map(({ id }) => id)]));
    openings[openingName] ??= opening.map((note) => this.#refer(note, note.text));
    entries.push({
      at: Date.now(),
      owner: digest(owner),
      conversation: digest(conversation),
      prompt: digest(startOf(maskSecrets(query.slice(0, 4 * PROMPT_CHARS)))),
      opening: openingName,
      verdict: why.verdict,
      candidates: why.candidates.map(({ reasons, ...candidate }) => {
        const hit = hits.find(({ record }) => record.id === candidate.id);
        return { ...candidate, reasons: reasons(), ...(hit?.passage && this.#refer(hit.record, hit.passage)) };
      }),
    });
    const oldest = entries.length > KEPT ? entries.shift() : undefined;
    if (oldest && !entries.some((entry) => entry.opening === oldest.opening)) delete openings[oldest.opening];
    this.#hasNews = true;
  }

  /** Newest first. Records that are no longer in memory are only counted. */
  of(person: Person, limit: number): z.infer<typeof pastRecallSchema>[] {
    const names = new Map(person.conversations().map((name) => [digest(name), name]));
    return this.#entriesOf(person)
      .slice(-limit)
      .reverse()
      .map((entry) => {
        const conversation = names.get(entry.conversation);
        const asked = (conversation === undefined ? [] : person.messagesOf(conversation)).findLast(
          ({ role, text }) => role === "user" && digest(startOf(text)) === entry.prompt,
        );
        const prompt = asked && startOf(asked.text);
        const words = new SearchWords(prompt ?? "");
        const opening = this.#saved.openings[entry.opening] ?? [];
        return {
          id: digest(`${entry.at} ${entry.conversation} ${entry.prompt}`, 10),
          at: new Date(entry.at).toISOString(),
          conversation,
          prompt,
          verdict: entry.verdict,
          candidates: entry.candidates.flatMap(({ score, outcome, reasons, ...reference }) =>
            this.#quote(person, reference, words).map((quote) => ({ ...quote, score, outcome, reasons })),
          ),
          opening: opening.flatMap((reference) => this.#quote(person, reference, words)),
          gone: [...entry.candidates, ...opening].filter(({ id, sealed }) => sealed && !person.get(id)).length,
        };
      });
  }

  /** Call it when a person is loaded, so that what was sent before a restart can still be shown after an edit. */
  prepareForEdits(person: Person): void {
    const sent = this.#entriesOf(person)
      .flatMap(({ candidates, opening }): Reference[] => [...candidates, ...(this.#saved.openings[opening] ?? [])])
      .flatMap(({ id, sealed }) => (sealed && person.get(id)) || []);
    for (const record of new Set(sent)) this.#passages.keepKey(record);
  }

  /** Call it after a forget. The earlier text of an edited record may hold what was forgotten. */
  dropEarlierTexts(loaded: Person[]): void {
    this.#passages.dropKeys();
    for (const person of loaded) this.prepareForEdits(person);
  }

  /** Lets them outlive an idle exit. */
  save(): void {
    if (!this.#hasNews) return;
    try {
      replaceFile(this.path, JSON.stringify(this.#saved));
    } catch (error) {
      // They only explain the past, and must not keep the server from closing.
      log("warn", "recalls_not_saved", { reason: messageOf(error) });
    }
  }

  #refer(record: MemoryRecord, passage: string): Reference {
    return { id: record.id, sealed: this.#passages.seal(record, passage), wasRetired: Boolean(stateWord(record)) };
  }

  /** Empty if the record is gone. */
  #quote(person: Person, { id, sealed, wasRetired }: Reference, prompt: SearchWords): Quote[] {
    const record = person.get(id);
    if (!record || !sealed) return record ? [quoteOf(record, undefined, prompt)] : [];
    const { passage, isEdited } = this.#passages.open(record, sealed);
    // A forget through another server shortens a record without this one being told to drop its keys.
    const wasCut = person
      .log(record.owner)
      .tombstones.get(id)
      ?.some(({ cut }) => cut);
    const isRetired = Boolean(stateWord(record));
    const change = isEdited ? "edited" : isRetired === wasRetired ? undefined : isRetired ? "retired" : "reopened";
    return [{ ...quoteOf(record, isEdited && wasCut ? undefined : passage, prompt), change }];
  }

  #entriesOf(person: Person): Entry[] {
    const owners = person.owners.map((owner) => digest(owner));
    return this.#saved.entries.filter(({ owner }) => owners.includes(owner));
  }

  get #saved(): Saved {
    try {
      this.#loaded ??= savedSchema.parse(JSON.parse(readTextIfPresent(this.path) ?? "{}"));
    } catch {
      // It is a cache.
      this.#loaded = savedSchema.parse({});
    }
    return this.#loaded;
  }
}
