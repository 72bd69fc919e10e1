import { isUtf8 } from "node:buffer";
import type { IncomingMessage } from "node:http";
import { KeryxError } from "../base/errors.ts";

export const MAX_REQUEST_BYTES = 32 * 1024 * 1024;

export const requestTooLarge = (): KeryxError => new KeryxError("too_large", "The request is over the limit of 32 MB.");

/** Reads Node's own stream: building a web `Request` around it would add a tenth to a recall. */
export function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    if (Number(request.headers["content-length"]) > MAX_REQUEST_BYTES) return reject(requestTooLarge());
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
      else reject(requestTooLarge());
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => reject(new KeryxError("invalid_input", "The request ended before its body did.")));
  });
}

/** An empty body is an empty object. */
export function parseJson(bytes: Buffer): unknown {
  if (!isUtf8(bytes)) throw new KeryxError("invalid_input", "The body is not UTF-8.");
  try {
    return JSON.parse(bytes.toString().trimStart() || "{}");
  } catch (error) {
    // The parser's own message may quote the body.
    const position = /position \d+/.exec(String(error));
    throw new KeryxError("invalid_input", `The body is not valid JSON${position ? `, at ${position[0]}` : ""}.`);
  }
}
