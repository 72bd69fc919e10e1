import { Tokenizer } from "@huggingface/tokenizers";
import { cutText, MAX_TOKENS } from "../embedder.ts";
import { readModelJson, TOKENIZER_CONFIG_FILE, TOKENIZER_FILE } from "./layout.ts";

/** The model's input for a text: at most `MAX_TOKENS` ids, the model's own opening and closing ones among them. */
export type Tokenize = (text: string) => number[];

/** What BERT's tokenizer never joins: runs between spaces, and single Chinese characters. */
const BERT_WORDS = /[\u4e00-\u9fff]|[^ \t\n\r\u4e00-\u9fff]+/g;
const REMEMBERED_WORDS = 12_000;
const LONGEST_REMEMBERED_WORD = 24;

interface Definition {
  normalizer?: { type: string; handle_chinese_chars?: boolean } | null;
  pre_tokenizer?: { type: string } | null;
}

/** Encodes word by word, which can stop at the limit, and need not encode a common word twice. */
function byWords(encode: Tokenize, limit: number): Tokenize {
  const known = new Map<string, number[]>();
  return (text) => {
    const ids: number[] = [];
    for (const [word] of text.matchAll(BERT_WORDS)) {
      let wordIds = known.get(word);
      if (!wordIds) {
        wordIds = encode(word);
        if (known.size >= REMEMBERED_WORDS) known.clear();
        if (word.length <= LONGEST_REMEMBERED_WORD) known.set(word, wordIds);
      }
      if (ids.push(...wordIds) >= limit) break;
    }
    return ids;
  };
}

export function loadTokenizer(folder: string): Tokenize {
  const definition = readModelJson(folder, TOKENIZER_FILE);
  const tokenizer = new Tokenizer(definition, readModelJson(folder, TOKENIZER_CONFIG_FILE));
  const encode: Tokenize = (text) => tokenizer.encode(text, { add_special_tokens: false }).ids;

  const sample = encode("a");
  const wrapped = tokenizer.encode("a").ids;
  const start = wrapped.indexOf(sample[0] as number);
  const opening = wrapped.slice(0, start);
  const closing = wrapped.slice(start + sample.length);
  const limit = MAX_TOKENS - opening.length - closing.length;

  const { normalizer, pre_tokenizer } = definition as Definition;
  const isBert =
    normalizer?.type === "BertNormalizer" &&
    normalizer.handle_chinese_chars &&
    pre_tokenizer?.type === "BertPreTokenizer";
  const encodeStart = isBert ? byWords(encode, limit) : encode;
  return (text) => [...opening, ...encodeStart(cutText(text)).slice(0, limit), ...closing];
}
