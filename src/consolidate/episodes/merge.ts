import type { Person } from "../../memory/person.ts";
import type { Transaction } from "../../memory/transaction.ts";
import { type Episode, isCurrent, statementId, subjectOf } from "../../store/records.ts";
import { cluster } from "../clusters.ts";
import { oneLine, shorten } from "../lines.ts";
import { drawnFrom, forgottenEpisodes, isEdited, messagesBehind, sourceKey } from "../sources.ts";
import { shareIn, termsOf } from "../terms.ts";

export interface Merge {
  merged: Episode;
  /** The episodes that it takes the place of, oldest first. */
  originals: Episode[];
}

const MIN_SIMILARITY = 0.22;
/** A merge of more would have no room to say anything of each. */
const MAX_PARTS = 8;
const MERGED_CHARS = 2400;

const episodesOf = (person: Person): Episode[] => person.statements().filter((record) => record.kind === "episode");
const isMerged = ({ origin }: Episode): boolean => origin === "reflection";

/** The subject that has most in common with the rest, then what each part adds, by date. */
function mergedText(parts: Episode[]): string {
  const terms = parts.map(({ text }) => termsOf(text));
  const fit = (subject: string): number => terms.reduce((sum, others) => sum + shareIn(termsOf(subject), others), 0);
  const [subject] = parts.map(subjectOf).sort((a, b) => fit(b) - fit(a));
  const told = new Set<string>();
  const lines = parts.flatMap((part) => {
    const summary = part.text.split("\n").slice(1).filter(Boolean);
    const news = (summary.length > 0 ? summary : [part.text]).filter((line) => !told.has(line) && told.add(line));
    const day = new Date(part.at).toISOString().slice(0, 10);
    return news.length > 0
      ? `- ${day}: ${shorten(oneLine(news.join(" ")), Math.floor(MERGED_CHARS / parts.length))}`
      : [];
  });
  return `${subject}\n\n${lines.join("\n")}`;
}

/** The merges that would tidy an owner's episodes. It leaves alone what a person wrote, edited or put back. */
export async function planMerges(person: Person, owner: string): Promise<Merge[]> {
  const episodes = episodesOf(person)
    .filter((episode) => episode.owner === owner)
    .sort((a, b) => a.at - b.at);
  const partsOf = (episode: Episode): Episode[] =>
    isMerged(episode) ? episodes.filter((part) => !isMerged(part) && part.replacedBy?.includes(episode.id)) : [episode];
  // The parts of a merged episode that was forgotten are not merged again.
  const refused = new Set(forgottenEpisodes(person, owner).flat().map(sourceKey));
  const isFree = (episode: Episode): boolean =>
    isCurrent(episode) &&
    episode.sources.length > 0 &&
    !(episode.queued || episode.replacedBy || isEdited(person, episode)) &&
    !episode.sources.some((source) => refused.has(sourceKey(source)));
  const groups = await cluster(episodes.filter(isFree), {
    textOf: ({ text }) => text.replace(/^- [\d-]+: |\b(?:User|Assistant): /gm, ""),
    minSimilarity: MIN_SIMILARITY,
    canJoin: (episode, group) =>
      episode.project === group[0]?.project && [...group, episode].flatMap(partsOf).length <= MAX_PARTS,
  });
  const at = Date.now();
  return groups.flatMap((originals) => {
    const parts = originals.flatMap(partsOf).sort((a, b) => a.at - b.at);
    const id = statementId("episode", owner, ...parts.map((part) => part.id));
    if (parts.length < 2 || person.log(owner).tombstones.has(id)) return [];
    const sources = drawnFrom(parts.flatMap((part) => messagesBehind(person, part)));
    const project = parts[0]?.project;
    const merged: Episode = {
      kind: "episode",
      id,
      owner,
      text: mergedText(parts),
      at,
      origin: "reflection",
      ...sources,
      ...(project && { project }),
    };
    return { merged, originals };
  });
}

/** Stores the merged episodes and archives what they stand for. */
export function applyMerges(transaction: Transaction, merges: Merge[]): Promise<void> {
  const { person } = transaction;
  const mergedIds = new Map(
    merges.flatMap(({ merged, originals }) => originals.map(({ id }) => [id, merged.id] as const)),
  );
  const archived = episodesOf(person).flatMap((episode): Episode[] => {
    const earlier = episode.state ? (episode.replacedBy ?? []) : [];
    const mergedId = mergedIds.get(earlier.at(-1) ?? episode.id);
    return mergedId ? [{ ...episode, state: "replaced", replacedBy: [...earlier, mergedId] }] : [];
  });
  return transaction.put([...archived, ...merges.map(({ merged }) => merged)]);
}

/** Removes the latest reflection's merged episodes, but for any that was edited. Their originals then stand again. */
export async function undoMerges(transaction: Transaction): Promise<Episode[]> {
  const { person } = transaction;
  const candidates = episodesOf(person).filter(
    (episode) => isMerged(episode) && isCurrent(episode) && !isEdited(person, episode),
  );
  const latest = candidates.reduce((time, { at }) => Math.max(time, at), 0);
  const undone = candidates.filter(({ at }) => at === latest);
  await transaction.erase(undone, []);
  return undone;
}
