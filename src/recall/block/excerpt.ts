import { cutBefore } from "../../text/cut.ts";
import { fold } from "../../text/words.ts";
import { passagesOf } from "../index/passages.ts";
import type { Pool } from "../rank/candidates.ts";
import type { Evidence } from "../rank/evidence.ts";

/** A word to show if it can be, folded, and how much it matters. */
export interface Sought {
  word: string;
  weight: number;
}

/** A passage is found by this many of its first characters, and counts like one rare word. */
const ANCHOR_CHARS = 36;
const ANCHOR_WEIGHT = 0.9;

/** What an excerpt should show: the question's words as they are stored, and the passage that is nearest in meaning. */
export function soughtIn({ words, meaning }: Pool, evidence?: Evidence): Sought[] {
  const sought = words.terms.flatMap(({ forms, weight, rarity }) =>
    forms
      .filter(({ usage }) => !forms.some((other) => other.usage !== usage && usage.word.startsWith(other.usage.word)))
      .map((form) => ({ word: form.usage.word, weight: weight * rarity * form.weight })),
  );
  const nearest = (evidence && meaning?.table.rowsOf(evidence.entry.slot)?.indexOf(evidence.row)) ?? 0;
  const passage = evidence && nearest > 0 ? passagesOf(evidence.entry.record)[nearest] : undefined;
  return passage ? [...sought, { word: fold(passage).slice(0, ANCHOR_CHARS), weight: ANCHOR_WEIGHT }] : sought;
}

export const CUT = "…";
/** Enough to place a word, without reading all of a huge text that repeats it. */
const MAX_USES = 20;
const STRETCH_CHARS = 4000;

interface Use extends Sought {
  at: number;
}

function usesIn(text: string, sought: Sought[]): Use[] {
  const uses: Use[] = [];
  const counts = sought.map(() => 0);
  // Folding can change a text's length, so places are scaled back, a stretch at a time to keep the error small.
  for (let start = 0; start < text.length; start += STRETCH_CHARS) {
    const stretch = text.slice(start, start + STRETCH_CHARS + 64);
    const folded = fold(stretch);
    sought.forEach(({ word, weight }, index) => {
      for (
        let at = folded.indexOf(word);
        at >= 0 && (counts[index] ?? 0) < MAX_USES;
        at = folded.indexOf(word, at + 1)
      ) {
        if (/[a-z]/.test(folded[at - 1] ?? "") && word < "{") continue;
        uses.push({ word, weight, at: start + Math.round((at * stretch.length) / folded.length) });
        counts[index] = (counts[index] ?? 0) + 1;
      }
    });
  }
  return uses.sort((a, b) => a.at - b.at);
}

/** The first and last place of the run of uses, no longer than `reach`, that holds the most sought words. */
function densest(uses: Use[], reach: number): [number, number] {
  let best: [number, number] = [0, 0];
  let bestWeight = 0;
  uses.forEach(({ at }, first) => {
    const seen = new Set<string>();
    let weight = 0;
    for (let use = uses[first], i = first; use && use.at - at <= reach; use = uses[++i]) {
      if (seen.has(use.word)) continue;
      seen.add(use.word);
      weight += use.weight;
      if (weight > bestWeight) [best, bestWeight] = [[at, use.at + use.word.length], weight];
    }
  });
  return best;
}

/** At most `maxChars` of the text, around the sought words, with a mark where it was cut. */
export function excerpt(text: string, sought: Sought[], maxChars: number): string {
  if (text.length <= maxChars) return text;
  const room = maxChars - 2 * CUT.length;
  const [first, last] = densest(usesIn(text, sought), room * 0.7);
  // What follows a match tends to matter more than what leads up to it.
  const earliest = Math.max(0, Math.min(first - Math.floor((room - (last - first)) * 0.4), text.length - room + 32));
  const sentence = /[.!?]\s|[。！？\n]/.exec(text.slice(earliest, first));
  const start = earliest > 0 && sentence ? earliest + sentence.index + 1 : cutBefore(text, Math.min(earliest, first));
  const end = cutBefore(text, start + room);
  return `${start > 0 ? CUT : ""}${text.slice(start, end).trim()}${end < text.length ? CUT : ""}`;
}
