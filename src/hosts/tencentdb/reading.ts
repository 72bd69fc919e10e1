import type { z } from "zod";
import { episodeGapMs } from "../../consolidate/settings.ts";
import type { Parts } from "../../engine/core.ts";
import type { Engine } from "../../engine/engine.ts";
import { formatLine } from "../../recall/block/line.ts";
import type { Hit } from "../../recall/types.ts";
import type { MemoryRecord, NoteType } from "../../store/records.ts";
import { episodeFinder } from "../protocol/episodes.ts";
import { conversationOf } from "../protocol/names.ts";
import { search } from "../protocol/search.ts";
import { tencentdbOwner } from "./names.ts";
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
export const PERSONA_WAIT_MS = 3000;

export const typeOf = (record: MemoryRecord): string => (record.kind === "note" ? TYPES[record.type] : "episodic");

export const embeds = ({ vectors }: Parts): boolean => vectors.status().embedder === "ready";

const strategyOf = async (engine: Engine): Promise<string> =>
  (await engine.reading([], embeds)) ? "hybrid" : "keyword";

/** The Hermes client names its user in a capture and not in a search. A guess could show one user another's memory. */
const UNNAMED =
  "Nothing matches in the memory kept for no particular user. This search named no user, so it did not read any " +
  "user's own. If one person uses this gateway, `keryx link tencentdb:<their id> tencentdb` joins the two.";

async function resultsOf(hits: Hit[], query: string, owner: string, engine: Engine): Promise<object> {
  const lines = hits.map(({ record, state }) => formatLine(record, query, undefined, state));
  if (lines.length > 0) return { results: lines.join("\n"), total: lines.length };
  const hasOthers = async ({ memory }: Parts): Promise<boolean> =>
    (await memory.owners()).some(
      (other) => other.startsWith(`${owner}:`) && memory.people.resolve(other) !== memory.people.resolve(owner),
    );
  const hasPassedOver = owner === tencentdbOwner() && (await engine.reading(owner, hasOthers));
  return { results: hasPassedOver ? UNNAMED : "Nothing matches.", total: 0 };
}

/** These clients do not say what their model still sees, so each turn gets all that bears on it. */
export async function recall({ user_id, query = "" }: z.output<typeof recallInput>, engine: Engine): Promise<object> {
  const owner = tencentdbOwner(user_id);
  const persona = await engine.opening({ owner }, { waitMs: PERSONA_WAIT_MS });
  const block =
    query.trim() === ""
      ? undefined
      : await engine.read(owner, (person, { memory }) => memory.preview(person, query, []));
  return {
    context: block?.text ?? "",
    recalledL3_persona: persona.text || null,
    strategy: await strategyOf(engine),
    memory_count: block?.hits.length ?? 0,
  };
}

interface Sought {
  query: string;
  limit: number;
}

/** Searches messages as well as notes: with no language model, most of what was said is in no note. */
export async function findMemories(
  engine: Engine,
  owner: string,
  { query, limit, type, scene }: Sought & { type?: string | undefined; scene?: string | undefined },
): Promise<Hit[]> {
  if (type) await engine.reading(owner, ({ consolidator }) => consolidator.catchUp(owner));
  return engine.read(owner, (person) => {
    const episodeOf = scene ? episodeFinder(person, episodeGapMs(engine.settings.consolidation)) : undefined;
    const accept = (record: MemoryRecord): boolean =>
      (!type || typeOf(record) === type) &&
      (!scene || Boolean(episodeOf?.(record)?.text.toLowerCase().includes(scene.toLowerCase())));
    return search(person, { query, limit, method: "hybrid", accept });
  });
}

export function findMessages(
  engine: Engine,
  owner: string,
  { query, limit }: Sought,
  session?: string,
): Promise<Hit[]> {
  const accept = (record: MemoryRecord): boolean =>
    record.kind === "message" && (!session || record.conversation === conversationOf("tencentdb", session));
  return engine.read(owner, (person) => search(person, { query, limit, method: "hybrid", accept }));
}

export async function searchMemories(input: z.output<typeof memoriesInput>, engine: Engine): Promise<object> {
  const owner = tencentdbOwner(input.user_id);
  const hits = await findMemories(engine, owner, input);
  return { ...(await resultsOf(hits, input.query, owner, engine)), strategy: await strategyOf(engine) };
}

export async function searchConversations(input: z.output<typeof conversationsInput>, engine: Engine): Promise<object> {
  const owner = tencentdbOwner(input.user_id);
  return resultsOf(await findMessages(engine, owner, input, input.session_key), input.query, owner, engine);
}
