import { getManyValues, none } from "stream-chain/core";
import Assembler from "stream-json/core/assembler.js";
import { jsonParser, type Token } from "stream-json/core/parser.js";
import { messageOf } from "../../base/errors.ts";
import { textOf } from "./text.ts";
import type { File } from "./tree.ts";

/** One item is held at a time, so these bound the memory. */
export const MAX_ITEM_CHARS = 64 * 2 ** 20;
export const MAX_ITEM_TOKENS = 2_000_000;
export const MAX_DEPTH = 1000;

/** Stands for an item that is past the limits. */
export const TOO_LARGE = Symbol("too large");

async function* tokensOf(file: File): AsyncGenerator<Token[]> {
  const parser = jsonParser({ streamValues: false, maxDepth: MAX_DEPTH, maxPackedLength: MAX_ITEM_CHARS });
  function parse(text: string | typeof none): Token[] {
    try {
      const tokens = parser(text as string);
      return tokens === none ? [] : getManyValues(tokens);
    } catch (cause) {
      if (text === none) throw new Error("it ends too soon. Its download may not have finished", { cause });
      const fault = cause instanceof RangeError ? "it is past a limit" : "it is not valid JSON";
      throw new Error(`${fault} (${messageOf(cause)})`, { cause });
    }
  }
  for await (const text of textOf(file)) yield parse(text);
  yield parse(none);
}

/** The items of a file that is one JSON array. A file that is one object has that as its only item. */
export async function* jsonItems(file: File): AsyncGenerator<unknown> {
  let item = new Assembler();
  let [depth, chars, tokens] = [0, 0, 0];
  for await (const run of tokensOf(file)) {
    for (const token of run) {
      const { name } = token;
      if (depth === 0 && name === "startObject") depth = 1;
      if (depth === 0 && name !== "startArray") throw new Error("it is not a JSON list");
      if (name === "startArray" || name === "startObject") {
        if (++depth === 1) continue;
      } else if (name === "endArray" || name === "endObject") {
        if (--depth === 0) continue;
      } else if ("value" in token && typeof token.value === "string") chars += token.value.length;
      const fits = ++tokens <= MAX_ITEM_TOKENS && chars <= MAX_ITEM_CHARS;
      if (fits) item.consume(token);
      if (depth > 1) continue;
      yield fits ? item.current : TOO_LARGE;
      [item, chars, tokens] = [new Assembler(), 0, 0];
    }
  }
}
