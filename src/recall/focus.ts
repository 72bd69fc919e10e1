import type { MemoryRecord } from "../store/records.ts";
import { fold } from "../text/words.ts";
import type { Pool } from "./candidates.ts";
import type { Evidence } from "./evidence.ts";
import type { Sought } from "./excerpt.ts";
import { piecesToEmbed } from "./passages.ts";

/** What an excerpt of a record should show. */
export type SoughtIn = (record: MemoryRecord) => Sought[];

/** A passage is found by this many of its first characters, and counts like one rare word. */
const ANCHOR_CHARS = 36;
const ANCHOR_WEIGHT = 0.9;

/** The question's words as they are stored, and each record's passage that is nearest in meaning. */
export function focusOf({ terms, corpus }: Pool, all: Evidence[]): SoughtIn {
  const words = terms.flatMap(({ forms, weight, rarity }) =>
    forms
      .filter(({ usage }) => !forms.some((other) => other.usage !== usage && usage.word.startsWith(other.usage.word)))
      .map((form) => ({ word: form.usage.word, weight: weight * rarity * form.weight })),
  );
  return (record) => {
    const evidence = all.find(({ entry }) => entry.record === record);
    const nearest = evidence ? (corpus.vectors.rowsOf(evidence.entry.slot)?.indexOf(evidence.passage) ?? 0) : 0;
    const piece = nearest > 0 ? piecesToEmbed(record)[nearest]?.trim() : undefined;
    return piece ? [...words, { word: fold(piece).slice(0, ANCHOR_CHARS), weight: ANCHOR_WEIGHT }] : words;
  };
}
