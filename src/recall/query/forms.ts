import { distance } from "fastest-levenshtein";
import { ENGLISH, type Language } from "../../text/language.ts";
import { isUnspaced } from "../../text/words.ts";
import type { Lexicon, Usage } from "../index/lexicon.ts";

/** A stored word that may stand for a word of the question. */
export interface Form {
  usage: Usage;
  /** What one use of it counts for, up to 1. */
  weight: number;
}

/** A word that only begins alike, such as "photographer" for "photography". */
const KIN_WEIGHT = 0.4;
const TYPO_WEIGHT = 0.7;
const MIN_TYPO_CHARS = 5;

/** English forms that no stemmer joins. */
const IRREGULAR = new Map(
  `become/became begin/began/begun break/broke/broken bring/brought build/built buy/bought catch/caught child/children/kid
  choose/chose/chosen come/came draw/drew/drawn drink/drank/drunk drive/drove/driven eat/ate/eaten fall/fell/fallen
  feel/felt find/found fly/flew/flown forget/forgot/forgotten get/got/gotten give/gave/given go/went/gone/goes/going
  grow/grew/grown hear/heard hold/held keep/kept know/knew/known lead/led leave/left lose/lost make/made man/men
  meet/met pay/paid person/people ride/rode/ridden run/ran say/said see/saw/seen sell/sold send/sent sing/sang/sung
  sleep/slept speak/spoke/spoken spend/spent steal/stole/stolen swim/swam take/took/taken teach/taught tell/told
  think/thought throw/threw/thrown wake/woke wear/wore/worn win/won woman/women write/wrote/written`
    .split(/\s+/)
    .flatMap((family) => family.split("/").map((word): [string, string[]] => [word, family.split("/")])),
);

function sharedChars(a: string, b: string): number {
  let count = 0;
  while (count < a.length && a.charCodeAt(count) === b.charCodeAt(count)) count++;
  return count;
}

/** The stored words that are this word, an inflection of it or, failing those, what a slip of the finger made it from. */
export function formsOf(word: string, language: Language, lexicon: Lexicon): Form[] {
  const exact = lexicon.get(word);
  if (isUnspaced(word) || /[^\p{L}\p{M}]/u.test(word)) return exact ? [{ usage: exact, weight: 1 }] : [];
  const weights = new Map<Usage, number>();
  const family = language === ENGLISH ? (IRREGULAR.get(word) ?? IRREGULAR.get(ENGLISH.stem(word))) : undefined;
  if (family) {
    for (const usage of family.map((member) => lexicon.get(member))) if (usage) weights.set(usage, 1);
  }
  addInflections(family?.[0] ?? word, language, lexicon, weights);
  if (exact) weights.set(exact, 1);
  if (word.length >= MIN_TYPO_CHARS && ![...weights.values()].includes(1)) {
    const stem = language.stem(word);
    const [a = "", b = "", c = "", d = ""] = word;
    // The slip may lie in the first letters too: two swapped, or one too many.
    for (const start of [a + b, b + a + c, a + c + b, a + c + d]) {
      for (const usage of lexicon.startingWith(start))
        if (isTypo(word, usage.word) || (stem.length >= MIN_TYPO_CHARS && isTypo(stem, usage.word)))
          weights.set(usage, TYPO_WEIGHT);
    }
  }
  return Array.from(weights, ([usage, weight]) => ({ usage, weight }));
}

function addInflections(word: string, language: Language, lexicon: Lexicon, weights: Map<Usage, number>): void {
  const stem = language.stem(word);
  const english = language === ENGLISH;
  // Other languages inflect more, and their stemmers miss more, so a shorter likeness counts.
  const kinChars = english
    ? Math.max(5, stem.length - 1)
    : Math.max(3, Math.min(stem.length, word.length - 2, Math.round(word.length * 0.7)));
  // A stem may end otherwise than its forms, as "happi" and "hope" do, or lack a prefix, as in Arabic.
  const root = english && !/[eiy]$/.test(stem) ? stem : stem.slice(0, -1);
  const prefixChars = Math.max(2, Math.min(root.length, kinChars));
  if (word.length < 3) return;
  for (const start of stem.startsWith(word.slice(0, 2)) ? [word] : [word, stem]) {
    for (const usage of lexicon.startingWith(start.slice(0, prefixChars))) {
      const shared = sharedChars(start, usage.word);
      if (usage.word.length > shared + 7 || (english && shared < 3 && !/^[eiy]/.test(usage.word.slice(2)))) continue;
      if (usage.word === stem || language.stem(usage.word) === stem) weights.set(usage, 1);
      else if (shared >= kinChars && usage.word.length <= 2 * shared && !weights.has(usage)) {
        weights.set(usage, KIN_WEIGHT);
      }
    }
  }
}

export function isTypo(typed: string, word: string): boolean {
  const allowed = typed.length >= 9 ? 2 : 1;
  if (Math.abs(typed.length - word.length) > allowed) return false;
  const at = sharedChars(typed, word);
  const swapped =
    typed[at] === word[at + 1] && typed[at + 1] === word[at] && typed.slice(at + 2) === word.slice(at + 2);
  return swapped || distance(typed, word) <= allowed;
}
