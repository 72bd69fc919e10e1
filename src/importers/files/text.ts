import { errnoOf } from "../../base/errors.ts";
import type { File } from "./tree.ts";

/** For a Markdown file, and for a line of a file that has a record on each. */
export const MAX_PIECE_BYTES = 16 * 2 ** 20;

const NEWLINE = 0x0a;

export async function* textOf(file: File): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const chunk of file.read()) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
  } catch (cause) {
    throw errnoOf(cause) === "ERR_ENCODING_INVALID_ENCODED_DATA" ? new Error("it is not UTF-8 text", { cause }) : cause;
  }
}

/** With every line ending in a bare newline. */
export async function markdownOf(file: File): Promise<string> {
  if (file.size > MAX_PIECE_BYTES) throw new Error("it is over the limit of 16 MB");
  let whole = "";
  for await (const text of textOf(file)) whole += text;
  return whole.replace(/\r\n?/g, "\n");
}

/** Each line's bytes, so that a torn line spoils no other. A line past the limit is undefined. */
export async function* linesOf(file: File): AsyncGenerator<Buffer | undefined> {
  let pieces: Buffer[] = [];
  let size = 0;
  function hold(piece: Buffer): void {
    size += piece.length;
    if (size <= MAX_PIECE_BYTES) pieces.push(piece);
  }
  function take(): Buffer | undefined {
    const line = size <= MAX_PIECE_BYTES ? Buffer.concat(pieces) : undefined;
    [pieces, size] = [[], 0];
    return line;
  }
  for await (const chunk of file.read()) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      hold(chunk.subarray(start, end));
      yield take();
      start = end + 1;
    }
    hold(chunk.subarray(start));
  }
  yield take();
}
