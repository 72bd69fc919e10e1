import type { IncomingMessage } from "node:http";
import { KeryxError } from "../base/errors.ts";

export const MAX_REQUEST_BYTES = 32 * 1024 * 1024;

export const requestTooLarge = (maxBytes = MAX_REQUEST_BYTES): KeryxError =>
  new KeryxError("too_large", `The request is over the limit of ${maxBytes / 2 ** 20} MB.`);

/** A larger body is read a little at a time, or each would hold up a recall by several milliseconds. */
const PACED_BYTES = 256 * 1024;

/** Many clients send all before they read. Answered too soon, they would see a broken pipe in place of the cause. */
const DISCARD_MS = 500;

/** Reads Node's own stream: building a web `Request` around it would add a tenth to a recall. */
export function readBody(request: IncomingMessage, maxBytes = MAX_REQUEST_BYTES): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const declared = Number(request.headers["content-length"]);
    if (declared > maxBytes) {
      const refuse = (): void => reject(requestTooLarge(maxBytes));
      setTimeout(refuse, DISCARD_MS).unref();
      return void request.on("end", refuse).on("error", refuse).resume();
    }
    // Chunks that are copied at once die young. Kept until the end, they bring on a full garbage collection.
    const whole = declared > PACED_BYTES ? Buffer.allocUnsafe(declared) : undefined;
    request.on("data", (chunk: Buffer) => {
      if (whole) chunk.copy(whole, size);
      else if (size <= maxBytes) chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) reject(requestTooLarge(maxBytes));
      if (size <= PACED_BYTES) return;
      request.pause();
      setImmediate(() => request.resume());
    });
    request.on("end", () => resolve(whole ?? Buffer.concat(chunks)));
    request.on("error", () => reject(new KeryxError("invalid_input", "The request ended before its body did.")));
  });
}
