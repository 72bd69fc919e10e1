const OTHER = 0;
const LOWER = 1;
const UPPER = 2;
const DIGIT = 3;
/** Joins the parts of a name, path or address. */
const JOINER = 4;
const QUOTE = 5;

const ASCII_CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[a-z]/.test(character)) return LOWER;
  if (/[A-Z]/.test(character)) return UPPER;
  if (/\d/.test(character)) return DIGIT;
  if (/[_./\\@$-]/.test(character)) return JOINER;
  return /['`"]/.test(character) ? QUOTE : OTHER;
});

function classOf(code: number): number {
  if (code < 128) return ASCII_CLASSES[code] as number;
  if (code >= 0x2018 && code <= 0x201d) return QUOTE;
  const isSymbol = code < 0xc0 || code === 0xd7 || (code >= 0x2000 && code < 0x3040) || code >= 0xd800;
  return isSymbol ? OTHER : LOWER;
}

const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);
const hashOf = (word: string): number => [...word].reduce((hash, letter) => mix(hash, letter.charCodeAt(0)), 1);

/** After one of these words, the next three-digit number is taken for an HTTP status. */
const STATUS_CUES = new Set("GET POST PUT PATCH DELETE HEAD status Status statusCode".split(" ").map(hashOf));

/**
 * A number that is the same for lines printed by the same statement. It is made of a line's plain words, and leaves
 * out what varies: numbers, identifiers, paths and quoted names. What decides whether a line is bad news stays in: a
 * count of zero, the class of an HTTP status, the name of an exception. A line with no words, such as a stack frame,
 * is known by its first name.
 */
export function templateOf(text: string, start = 0, end = text.length): number {
  let index = start;
  while (index < end && text.charCodeAt(index) <= 32) index++;
  if (index === end) return 0;
  const lead = text.charCodeAt(index);
  let template = mix(index > start ? 2 : 3, classOf(lead) === OTHER || lead === 45 ? lead : 0);
  let awaitsStatus = false;
  let afterWord = false;
  let isWordy = false;
  let name = 0;
  while (index < end) {
    const first = text.charCodeAt(index);
    let kind = classOf(first);
    if (kind === OTHER || kind === QUOTE) {
      if (first > 0x2000 && kind === OTHER && (first < 0x2500 || first > 0x259f)) template = mix(template, first);
      index = kind === QUOTE ? afterQuotedName(text, index, end) : index + 1;
      continue;
    }
    const from = index;
    let word = 1;
    let letters = 1;
    let isPlain = kind === LOWER || kind === UPPER;
    for (let previous = OTHER; kind !== OTHER && kind !== QUOTE; ) {
      const code = text.charCodeAt(index++);
      const next = index < end ? classOf(text.charCodeAt(index)) : OTHER;
      const endsSentence = code === 46 && (next === OTHER || next === QUOTE || next === JOINER);
      if (!endsSentence) {
        word = mix(word, code);
        if (kind <= UPPER) letters = mix(letters, code);
        if (kind > UPPER || (kind === UPPER && previous === LOWER)) isPlain = false;
      }
      previous = kind;
      kind = next;
    }
    const length = index - from;
    if (isPlain || (length > 7 && namesException(text, index))) template = mix(template, word);
    else if (length === 1 && first === 48 && afterWord) template = mix(template, first);
    else if (awaitsStatus && length === 3 && first > 48 && first < 54) {
      template = mix(template, first);
      awaitsStatus = false;
    }
    if (isPlain) isWordy ||= length > 2;
    else if (classOf(first) !== DIGIT) name ||= letters;
    afterWord = isPlain && text.charCodeAt(index) !== 46;
    if (length >= 3 && length <= 10 && STATUS_CUES.has(word)) awaitsStatus = true;
  }
  return (isWordy ? template : mix(template, name)) >> 1 || 1;
}

function namesException(text: string, end: number): boolean {
  const last = text.charCodeAt(end - 1);
  return (last === 114 && text.endsWith("Error", end)) || (last === 110 && text.endsWith("Exception", end));
}

/** Skips a short name in quotes, as compilers print them. Otherwise skips the quote alone. */
function afterQuotedName(text: string, quote: number, end: number): number {
  const opensName = text.charCodeAt(quote - 1) === 32 && !(text[quote] === '"' && /[:,]/.test(text.charAt(quote - 2)));
  if (opensName) {
    const limit = Math.min(end, quote + 60);
    for (let index = quote + 1; index < limit; index++) {
      const code = text.charCodeAt(index);
      if (classOf(code) === QUOTE) return index + 1;
      if (code === 32 && text[quote] === '"') break;
    }
  }
  return quote + 1;
}
