import type { z } from "zod";
import { episodeGapMs } from "../../consolidate/settings.ts";
import type { Memory } from "../../memory/memory.ts";
import { conversationOf, tencentdbOwner } from "../../memory/namespaces.ts";
import { formatLine } from "../../recall/line.ts";
import type { Hit } from "../../recall/types.ts";
import type { Services } from "../../server/services.ts";
import type { MemoryRecord, NoteType } from "../../store/records.ts";
import { episodeFinder } from "../protocol/episodes.ts";
import { search } from "../protocol/search.ts";
import type { conversationsInput, memoriesInput, recallInput } from "./schemas.ts";

const TYPES: Record<NoteType, string> = {
  fact: "persona",
  preference: "persona",
  goal: "persona",
  rule: "instruction",
  decision: "episodic",
  question: "episodic",
  claim: "episodic",
};

/** How long a recall waits for the latest turns to be read into the persona. */
const PERSONA_WAIT_MS = 3000;

const typeOf = (record: MemoryRecord): string => (record.kind === "note" ? TYPES[record.type] : "episodic");

const strategyOf = ({ vectors }: Services): string => (vectors.status().embedder === "ready" ? "hybrid" : "keyword");

/** The Hermes client names its user in a capture and not in a search. A guess could show one user another's memory. */
const UNNAMED =
  "Nothing matches in the memory kept for no particular user. This search named no user, so it did not read any " +
  "user's own. If one person uses this gateway, `keryx link tencentdb:<their id> tencentdb` joins the two.";

async function resultsOf(hits: Hit[], query: string, owner: string, memory: Memory): Promise<object> {
  const lines = hits.map(({ record, state }) => formatLine(record, query, undefined, state));
  if (lines.length > 0) return { results: lines.join("\n"), total: lines.length };
  const isApart = (other: string): boolean =>
    other.startsWith(`${owner}:`) && memory.people.resolve(other) !== memory.people.resolve(owner);
  const hasPassedOver = owner === tencentdbOwner() && (await memory.owners()).some(isApart);
  return { results: hasPassedOver ? UNNAMED : "Nothing matches.", total: 0 };
}

/** These clients do not say what their model still sees, so each turn gets all that bears on it. */
export async function recall(
  { user_id, query = "" }: z.output<typeof recallInput>,
  services: Services,
): Promise<object> {
  const { memory, consolidator } = services;
  const owner = tencentdbOwner(user_id);
  const persona = await consolidator.opening({ owner }, PERSONA_WAIT_MS);
  const block =
    query.trim() === "" ? undefined : await memory.people.use(owner, (person) => memory.preview(person, query, []));
  return {
    context: block?.text ?? "",
    recalledL3_persona: persona.text || null,
    strategy: strategyOf(services),
    memory_count: block?.hits.length ?? 0,
  };
}

/** Searches messages as well as notes: with no language model, most of what was said is in no note. */
export async function searchMemories(input: z.output<typeof memoriesInput>, services: Services): Promise<object> {
  const { memory, consolidator, config } = services;
  const { query, limit, type } = input;
  const owner = tencentdbOwner(input.user_id);
  const scene = input.scene?.toLowerCase();
  if (type) await consolidator.catchUp(owner);
  const hits = await memory.people.use(owner, (person) => {
    const episodeOf = scene ? episodeFinder(person, episodeGapMs(config.consolidation)) : undefined;
    const accept = (record: MemoryRecord): boolean =>
      (!type || typeOf(record) === type) &&
      (!scene || Boolean(episodeOf?.(record)?.text.toLowerCase().includes(scene)));
    return search(person, { query, limit, method: "hybrid", accept });
  });
  return { ...(await resultsOf(hits, query, owner, memory)), strategy: strategyOf(services) };
}

export async function searchConversations(
  input: z.output<typeof conversationsInput>,
  { memory }: Services,
): Promise<object> {
  const { query, limit, session_key: key } = input;
  const accept = (record: MemoryRecord): boolean =>
    record.kind === "message" && (!key || record.conversation === conversationOf("tencentdb", key));
  const owner = tencentdbOwner(input.user_id);
  const hits = await memory.people.use(owner, (person) => search(person, { query, limit, method: "hybrid", accept }));
  return resultsOf(hits, query, owner, memory);
}
