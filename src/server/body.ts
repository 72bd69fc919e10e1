import type { IncomingMessage } from "node:http";
import { KeryxError } from "../base/errors.ts";

export const MAX_REQUEST_BYTES = 32 * 1024 * 1024;

export const requestTooLarge = (maxBytes = MAX_REQUEST_BYTES): KeryxError =>
  new KeryxError("too_large", `The request is over the limit of ${maxBytes / 2 ** 20} MB.`);

/** Reads Node's own stream: building a web `Request` around it would add a tenth to a recall. */
export function readBody(request: IncomingMessage, maxBytes = MAX_REQUEST_BYTES): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    if (Number(request.headers["content-length"]) > maxBytes) return reject(requestTooLarge(maxBytes));
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
      else reject(requestTooLarge(maxBytes));
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => reject(new KeryxError("invalid_input", "The request ended before its body did.")));
  });
}
