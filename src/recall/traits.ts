import { wordSet } from "../text/words.ts";

/** Kinds of word that tell what sort of thing a text says, whatever its subject. */
const WORD_CLASSES = {
  self: wordSet("i im ive my me mine we our myself"),
  addressee: wordSet("you your yours u ur"),
  time: wordSet(`yesterday today tonight tomorrow ago last next recently week weeks weekend month months year years
    since monday tuesday wednesday thursday friday saturday sunday january february march april june july august
    september october november december`),
  amount: wordSet(
    "two three four five six seven eight nine ten eleven twelve twenty thirty hundred thousand half twice",
  ),
  event: wordSet(`got went bought started finished had was were did made took joined met found moved began attended
    decided been`),
};

export type Trait = keyof typeof WORD_CLASSES | "question" | "stance";

/** Each trait is counted up to 7, in three bits of one number. */
const TRAIT_BITS = 3;
const MAX_TRAIT = 2 ** TRAIT_BITS - 1;
export const TRAIT_SHIFT = Object.fromEntries(
  [...Object.keys(WORD_CLASSES), "question", "stance"].map((trait, index) => [trait, index * TRAIT_BITS]),
) as Record<Trait, number>;

const SHIFT_OF_WORD = new Map(
  Object.entries(WORD_CLASSES).flatMap(([trait, words]) =>
    Array.from(words, (word): [string, number] => [word, TRAIT_SHIFT[trait as Trait]]),
  ),
);

export const traitCount = (traits: number, shift: number): number => (traits >>> shift) & MAX_TRAIT;

/** Counts one use of a word in a record's traits. */
export function withWord(traits: number, word: string): number {
  const shift = word.charCodeAt(0) <= 0x39 ? TRAIT_SHIFT.amount : SHIFT_OF_WORD.get(word);
  return shift === undefined || traitCount(traits, shift) === MAX_TRAIT ? traits : traits + (1 << shift);
}

const LIKING = /\b(?:loves?|enjoys?|favou?rite|always|never|only|likes|I like|fan of|passionate|needs?)\b/i;
/** A taste or limit that should shape later advice, even when the later request does not mention it. */
const CONSTRAINT = new RegExp(
  String.raw`\b(?:prefer|dislike|hate|detest|despise|loathe|disdain|avers|avoid|refuse|oppos|object(?:ion)? to|allerg` +
    "|intoleran|vegan|vegetarian|kosher|halal|strict|prioriti|uncomfortable|afraid of|fear of|phobi|no interest" +
    String.raw`|rather\b|not (?:interested|a fan|keen|into))` +
    String.raw`|(?:n['’]t|not|\b(?:do|does|ca|wo)nt) (?:like|stand|enjoy|eat|drink|consume|wear|want|handle|tolerate|use)\b`,
  "i",
);
/** People drop the "I" or "it's" from a remark, as in "never been there" or "don't know", and it then opens as a rule does. */
const REMARK_AFTER_ALWAYS =
  String.raw`(?:\w+[^e\W]ed|\w{2,}[^r\W]ing|been|had|has|was|did|done|seen|saw|heard|thought|knew|felt|got|gonna|mind` +
  String.raw`|again|an?|the|so|too|good|great|nice|fun|happy|glad|here)\b`;
const REMARK_AFTER_DONT = String.raw`(?:know|think|worry|remember|have|feel|get|care|mind|see|even|really|wanna|you|u|we|i)\b`;
/** An instruction that is meant to last. */
const RULE = new RegExp(
  String.raw`(?:^|[.!]\s+)(?:please )?(?:(?:always|never),? (?!${REMARK_AFTER_ALWAYS})\w` +
    String.raw`|(?:don['’]?t|do not) (?!${REMARK_AFTER_DONT})\w|(?:from now on|whenever|make sure)\b)`,
  "i",
);
const RULE_CHARS = 400;
/** Past this length a text is mostly pasted, and what it says is not the person's own. */
const OWN_WORDS_CHARS = 1000;

/**
 * The traits that single words do not show. `question` is 1 when the text holds one, 2 when it ends with one and 3 when
 * it is one. `stance` is one of `STANCE`.
 */
export function phraseTraits(text: string): number {
  const ending = text.slice(-400).trimEnd();
  const asks = !/[?？؟]/.test(ending) ? 0 : !/[?？؟]$/.test(ending) ? 1 : /[.!]\s|[。！]/.test(ending) ? 2 : 3;
  return (asks << TRAIT_SHIFT.question) + (stanceOf(text) << TRAIT_SHIFT.stance);
}

export const STANCE = { none: 0, liking: 1, constraint: 2, rule: 3 };

function stanceOf(text: string): number {
  if (text.length > OWN_WORDS_CHARS) return STANCE.none;
  if (text.length <= RULE_CHARS && RULE.test(text)) return STANCE.rule;
  return CONSTRAINT.test(text) ? STANCE.constraint : LIKING.test(text) ? STANCE.liking : STANCE.none;
}

export const isConstraint = (traits: number): boolean => traitCount(traits, TRAIT_SHIFT.stance) >= STANCE.constraint;
