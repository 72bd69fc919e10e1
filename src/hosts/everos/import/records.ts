import { basename, dirname } from "node:path";
import { z } from "zod";
import { markdownOf } from "../../../importers/files/text.ts";
import type { File } from "../../../importers/files/tree.ts";
import { type Finding, malformed, paragraphs, time } from "../../../importers/format.ts";
import { profileOf } from "../../../importers/profile.ts";
import { type ForeignRecord, MAX_SOURCES } from "../../../memory/foreign.ts";
import type { Source } from "../../../store/records.ts";
import { conversationOf } from "../../protocol/names.ts";
import { everosKey } from "../names.ts";
import type { Archive } from "./archive.ts";
import { entriesIn, splitFrontMatter } from "./markdown.ts";

const text = z.string().default("");
/** How Python writes a value that is absent. */
const optionalText = text.transform((value) => (["None", "null"].includes(value) ? "" : value));

const entrySchema = z.object({
  timestamp: time.pipe(z.number()),
  session_id: optionalText,
  parent_id: text,
  sender_ids: text,
  ...{ subject: text, summary: text, content: text, fact: text },
  ...{ foresight: text, evidence: text, start_time: optionalText, end_time: optionalText },
  ...{ taskintent: text, approach: text, keyinsight: text },
});

const dailySchema = z.object({ deprecated_entries: z.record(z.string(), z.unknown()).catch({}) });

const trait = z.union([
  z.string(),
  z.object({ category: optionalText, trait: optionalText, description: optionalText }),
]);
const traits = z.array(trait).default([]);
const profileSchema = z.object({
  summary: text,
  explicit_info: traits,
  implicit_traits: traits,
  profile_timestamp_ms: time,
});

const skillSchema = z.object({
  name: text,
  description: text,
  confidence: z.coerce.number().min(0).max(1).optional().catch(undefined),
  updated_at: time.catch(undefined),
});

type Entry = z.output<typeof entrySchema>;
type Shape = { kind: "episode" | "case"; text: string } | { kind: "note"; type: "fact" | "claim"; text: string };

const oneLine = (words: string): string => words.replace(/\s+/g, " ");

function shapeOf(entry: Entry): Shape {
  const { subject, summary, content, fact, foresight, evidence, taskintent, approach, keyinsight } = entry;
  if (fact) return { kind: "note", type: "fact", text: fact };
  if (foresight) {
    const span = [entry.start_time && `From ${entry.start_time}.`, entry.end_time && `Until ${entry.end_time}.`];
    return {
      kind: "note",
      type: "claim",
      text: paragraphs([foresight, span.join(" "), evidence && `Evidence: ${evidence}`]),
    };
  }
  if (taskintent || approach)
    return { kind: "case", text: paragraphs([oneLine(taskintent), approach, keyinsight && `Insight: ${keyinsight}`]) };
  // A summary is often only the content's opening.
  const isExcerpt = content.startsWith(summary.replace(/(?:…|\.\.\.)$/, ""));
  return { kind: "episode", text: paragraphs([oneLine(subject), isExcerpt ? "" : summary, content]) };
}

/** Reads one user's or agent's files, episodes first: a fact takes its episode's sources, and is archived with it. */
export class EverosReader {
  /** By an episode's own id, and by that of the stretch that it tells of. */
  readonly #episodes = new Map<string, { sources: Source[]; isMerged: boolean }>();

  constructor(
    private readonly owner: string,
    private readonly everosId: string,
    private readonly archive: Archive,
  ) {}

  async *daily(file: File): AsyncGenerator<Finding> {
    const { head, body } = splitFrontMatter(await markdownOf(file));
    const merged = dailySchema.safeParse(head).data?.deprecated_entries ?? {};
    const entries = entriesIn(body);
    if (entries.length === 0) yield { place: "", reason: "It holds no entries" };
    for (const { id, values } of entries) {
      const parsed = values && entrySchema.safeParse(values);
      if (!parsed) yield { place: id, reason: "The entry has no closing mark" };
      else if (!parsed.success) yield malformed(id, parsed.error);
      else
        yield { place: id, owner: this.owner, records: [this.#recordOf(id, parsed.data, Object.hasOwn(merged, id))] };
    }
  }

  async *profile(file: File): AsyncGenerator<Finding> {
    const { data, error } = profileSchema.safeParse(splitFrontMatter(await markdownOf(file)).head);
    if (!data) return yield malformed("", error);
    const lines = [...data.explicit_info, ...data.implicit_traits].map((item) =>
      typeof item === "string" ? item : [item.category || item.trait, item.description].filter(Boolean).join(": "),
    );
    // EverOS takes its summary from the first of those, if there is one.
    const isEchoed = data.summary === "(no summary)" || lines.some((line) => line.includes(data.summary));
    const at = data.profile_timestamp_ms ?? file.changedAt;
    yield profileOf(this.owner, conversationOf("everos", "profile"), isEchoed ? lines : [data.summary, ...lines], at);
  }

  async *skill(file: File, references: File[]): AsyncGenerator<Finding> {
    const { head, body } = splitFrontMatter(await markdownOf(file));
    const { data, error } = skillSchema.safeParse(head);
    if (!data) return yield malformed("", error);
    if (body.trim() === "" && !data.description) return yield { place: "", reason: "It has no text" };
    const name = oneLine(data.name || basename(dirname(file.path)).replace(/^skill_/, ""));
    let text = paragraphs([name, oneLine(data.description) || name, body]);
    for (const reference of references) text = paragraphs([text, await markdownOf(reference)]);
    const details = { at: data.updated_at ?? file.changedAt, confidence: data.confidence, origin: "skill" };
    const key = `everos/skill/${name}`;
    yield {
      place: "",
      owner: this.owner,
      records: [{ kind: "note", type: "fact", key, text, sources: [], ...details }],
    };
  }

  #recordOf(id: string, entry: Entry, isDeprecated: boolean): ForeignRecord {
    const { session_id: session, parent_id: parent, timestamp: at } = entry;
    const shape = shapeOf(entry);
    const episode = shape.kind === "note" ? this.#episodes.get(parent) : undefined;
    const senders = entry.sender_ids.match(/[^\s,[\]]+/g) ?? [this.everosId];
    const conversation = conversationOf("everos", session);
    const sources =
      episode?.sources ?? (session ? senders.map((sender) => ({ conversation, message: everosKey(sender, id) })) : []);
    const isMerged = isDeprecated || (episode?.isMerged ?? false);
    if (shape.kind === "episode")
      for (const name of parent ? [id, parent] : [id]) this.#episodes.set(name, { sources, isMerged });
    // Only the episode lists the messages: recall shows a note or its source, so one message would hide every fact.
    const messages = shape.kind === "episode" ? this.archive.claim(parent, this.everosId) : [];
    const covered = [...sources, ...messages.map((message) => ({ conversation, message }))].slice(0, MAX_SOURCES);
    // Entries are numbered by day, so two installations use the same ids.
    const key = `everos/${id}/${parent}/${at}`;
    return { ...shape, key, at, sources: covered, origin: "everos", state: isMerged ? "replaced" : undefined };
  }
}
