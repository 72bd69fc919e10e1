import type { MemoryRecord } from "../../store/records.ts";
import type { Reason } from "../types.ts";
import { CLOSE } from "./evidence.ts";
import type { Assessment } from "./rank.ts";

const MAX_REASONS = 3;

/** What speaks for a record, plainest first. One that was no candidate came along with one that was. */
export function reasonsFor(record: MemoryRecord, { evidence: all, pool: { query } }: Assessment): Reason[] {
  const evidence = all.find(({ entry }) => entry.record === record);
  if (!evidence) return [record.kind === "note" ? "replaces" : "conversation"];
  const { entry, words, window, meaning, previousMeaning, nextMeaning, threadWords } = evidence;
  const holds: Partial<Record<Reason, boolean>> = {
    words: words > 0,
    meaning: meaning >= CLOSE / 2,
    date: evidence.date > 0.5,
    speaker: query.speakers.includes(entry.speaker),
    latest: evidence.change > 0,
    note: record.kind === "note",
    neighbours: window > words || Math.max(previousMeaning, nextMeaning) > Math.max(meaning, CLOSE / 2),
    conversation: words === 0 && threadWords > 0,
    first_hand: entry.firstHand && evidence.lasting > 0,
  };
  return (Object.keys(holds) as Reason[]).filter((reason) => holds[reason]).slice(0, MAX_REASONS);
}
