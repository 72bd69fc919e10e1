import { extractEpisode } from "../../consolidate/episodes/extract.ts";
import { cutStretches } from "../../consolidate/episodes/stretches.ts";
import type { Person } from "../../memory/person.ts";
import { type Episode, isCurrent, type MemoryRecord, type Statement, sourcesOf } from "../../store/records.ts";

const placeOf = (owner: string, message: string): string => `${owner}\n${message}`;

/**
 * Gives the episode to which a record belongs, as a person's memory is now. Messages that no episode covers yet get the
 * one that a flush would make of them. A record that belongs to none stands for itself.
 */
export function episodeFinder(person: Person, gapMs: number): (record: MemoryRecord) => Statement | undefined {
  const stored = new Map<string, Episode[]>();
  for (const record of person.statements()) {
    if (record.kind !== "episode" || !isCurrent(record)) continue;
    for (const conversation of new Set(record.sources.map((source) => source.conversation)))
      stored.set(conversation, [...(stored.get(conversation) ?? []), record]);
  }

  const covers = new Map<string, Map<string, Episode>>();
  function cover(conversation: string): Map<string, Episode> {
    const byMessage = new Map<string, Episode>();
    function file(episode: Episode): void {
      for (const source of episode.sources)
        if (source.conversation === conversation) byMessage.set(placeOf(episode.owner, source.message), episode);
    }
    stored.get(conversation)?.forEach(file);
    const loose = person.messagesOf(conversation).filter(({ owner, key }) => !byMessage.has(placeOf(owner, key)));
    for (const owner of person.owners) {
      const own = loose.filter((message) => message.owner === owner);
      for (const stretch of cutStretches(own, gapMs)) file(extractEpisode(stretch));
    }
    covers.set(conversation, byMessage);
    return byMessage;
  }

  return (record) => {
    const [source] = record.kind === "episode" ? [] : sourcesOf(record);
    const byMessage = source && (covers.get(source.conversation) ?? cover(source.conversation));
    const episode = source && byMessage?.get(placeOf(record.owner, source.message));
    return episode ?? (record.kind === "message" ? undefined : record);
  };
}
