// The answers to `search` and `get`.
import { KeryxError } from "../../base/errors.ts";
import { episodeGapMs } from "../../consolidate/settings.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Person } from "../../memory/person.ts";
import type { Hit } from "../../recall/types.ts";
import { isCurrent, type MemoryRecord, type Statement } from "../../store/records.ts";
import { episodeFinder } from "../protocol/episodes.ts";
import { conversationOf } from "../protocol/names.ts";
import { awaitVectors, search } from "../protocol/search.ts";
import { compileFilters } from "./filters.ts";
import type { Intake } from "./intake.ts";
import { caseItem, episodeItem, facetsOf, type Item, idOf, lineOf, profileItems, readerId } from "./items.ts";
import { everosOwner } from "./names.ts";
import type { GetInput, Reader, SearchInput } from "./schemas.ts";
import { EverosError } from "./schemas.ts";
import { isCase, isImportedSkill, skillsOf } from "./skills.ts";

type Passes = (record: Statement) => boolean;

const NOTHING = { episodes: [], profiles: [], agent_cases: [], agent_skills: [] };
/** What a `top_k` of -1 stands for. */
const MOST = { episodes: 100, cases: 10 };
/** An episode is found through its messages, so many more of those are ranked than episodes are asked for. */
const HITS = { perEpisode: 8, least: 100, most: 400 };
/** The source of the lines of an imported profile, which belong to no episode. */
const PROFILE = conversationOf("everos", "profile");
const FACTS = 5;
const FACT_CHARS = 400;

const ownerOf = (reader: Reader): string =>
  everosOwner(
    { app: reader.app_id, project: reader.project_id },
    reader.user_id === undefined ? "agent" : "user",
    readerId(reader),
  );

function passing(input: SearchInput | GetInput): Passes {
  const filter = compileFilters(input.filters);
  if (!filter) return () => true;
  const verdicts = new Map<Statement, boolean>();
  return (record) => {
    const verdict = verdicts.get(record) ?? filter(facetsOf(input, record));
    verdicts.set(record, verdict);
    return verdict;
  };
}

/** The methods that need a language model in EverOS are answered by Keryx's own hybrid ranker. */
function hitsFor(person: Person, input: SearchInput, accept: (record: MemoryRecord) => boolean): Promise<Hit[]> {
  const { query, method, top_k: count } = input;
  return search(person, {
    query,
    method: method === "keyword" || method === "vector" ? method : "hybrid",
    limit: Math.max(HITS.least, Math.min(HITS.most, count * HITS.perEpisode)),
    radius: input.radius ?? (count === -1 ? undefined : 0),
    accept,
  });
}

async function searchUser(
  person: Person,
  input: SearchInput,
  episodeOf: (record: MemoryRecord) => Statement | undefined,
): Promise<Item> {
  const { query, method, top_k: count, min_score: floor = 0 } = input;
  const found = new Map<Statement, Hit[]>();
  for (const hit of await hitsFor(person, input, (record) => episodeOf(record) !== undefined)) {
    const episode = episodeOf(hit.record);
    if (episode && (method !== "hybrid" || hit.score >= floor))
      found.set(episode, [...(found.get(episode) ?? []), hit]);
  }
  const episodes = [...found].slice(0, count === -1 ? MOST.episodes : count).map(([episode, hits]) => {
    const facts = method === "keyword" || method === "vector" ? [] : hits.filter(({ record }) => record !== episode);
    return {
      ...episodeItem(input, person, episode, query, hits),
      score: hits[0]?.score,
      atomic_facts: facts.slice(0, FACTS).map((hit) => ({
        id: idOf(input, "af", hit.record),
        content: lineOf(hit, query, FACT_CHARS),
        score: hit.score,
      })),
    };
  });
  const profiles = input.include_profile ? profileItems(input, person) : [];
  return { episodes, profiles: profiles.map((profile) => ({ ...profile, score: null })) };
}

async function searchAgent(person: Person, input: SearchInput, passes: Passes): Promise<Item> {
  const most = input.top_k === -1 ? MOST.cases : input.top_k;
  const hits = await hitsFor(person, input, (record) => (isCase(record) || isImportedSkill(record)) && passes(record));
  const cases = hits.flatMap(({ record, score }) => (isCase(record) ? { ...caseItem(input, record), score } : []));
  const skills = (hits.length > 0 ? await skillsOf(input, person) : []).flatMap(({ item, records }) => {
    const best = hits.find(({ record }) => records.some(({ id }) => id === record.id));
    return best ? { ...item, score: best.score } : [];
  });
  return { agent_cases: cases.slice(0, most), agent_skills: skills.sort((a, b) => b.score - a.score).slice(0, most) };
}

export async function answerSearch(input: SearchInput, engine: Engine, intake: Intake): Promise<Item> {
  const passes = passing(input);
  const session = input.filters?.session_id;
  const isNamed = typeof session === "string";
  const unprocessed = isNamed ? await intake.unprocessed({ ...input, session_id: session }) : [];
  const waiting = new Set(unprocessed.map(({ id }) => id));
  const isWaiting = (record: MemoryRecord): boolean =>
    isNamed &&
    record.kind === "message" &&
    record.conversation === conversationOf("everos", session) &&
    waiting.has(record.key);

  const found = await engine.read(ownerOf(input), async (person, parts) => {
    if (input.method === "vector") {
      await awaitVectors(person, parts);
      const { embedder, reason = `The embedder is ${embedder}.` } = parts.vectors.status();
      if (embedder === "off")
        throw new EverosError(422, "PROVIDER_NOT_CONFIGURED", "Embedding is turned off in Keryx.");
      if (embedder !== "ready") throw new KeryxError("unavailable", `No search by vector for now. ${reason}`);
    }
    if (input.user_id === undefined) return searchAgent(person, input, passes);
    const episodeOf = episodeFinder(person, episodeGapMs(engine.settings.consolidation));
    return searchUser(person, input, (record) => {
      if (record.kind === "case" || isWaiting(record)) return undefined;
      const episode = episodeOf(record);
      if (episode?.kind === "note" && episode.sources[0]?.conversation === PROFILE) return undefined;
      return episode && (episode.kind !== "episode" || isCurrent(episode)) && passes(episode) ? episode : undefined;
    });
  });
  return { ...NOTHING, ...found, unprocessed_messages: unprocessed };
}

/** Each item with its time, and a way to build it, since only one page of them is wanted. */
async function listing(person: Person, input: GetInput, passes: Passes): Promise<{ at: number; item(): Item }[]> {
  const records = person.statements().filter(isCurrent);
  switch (input.memory_type) {
    case "profile":
      return profileItems(input, person).map((item) => ({ at: 0, item: () => item }));
    case "episode":
      return records
        .filter((record) => record.kind === "episode" && passes(record))
        .map((record) => ({ at: record.at, item: () => episodeItem(input, person, record) }));
    case "agent_case":
      return records
        .filter(isCase)
        .filter(passes)
        .map((record) => ({ at: record.at, item: () => caseItem(input, record) }));
    case "agent_skill":
      return (await skillsOf(input, person))
        .filter((skill) => skill.records.some(passes))
        .map((skill) => ({ at: Math.max(...skill.records.map(({ at }) => at)), item: () => skill.item }));
  }
}

export function answerGet(input: GetInput, engine: Engine): Promise<Item> {
  const { memory_type: type, page, page_size: size } = input;
  const passes = passing(input);
  return engine.read(ownerOf(input), async (person) => {
    const all = (await listing(person, input, passes)).sort((a, b) => a.at - b.at);
    if (input.sort_order === "desc") all.reverse();
    const shown = type === "profile" ? all : all.slice((page - 1) * size, page * size);
    return { ...NOTHING, [`${type}s`]: shown.map(({ item }) => item()), total_count: all.length, count: shown.length };
  });
}
