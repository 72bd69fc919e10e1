import type { IncomingMessage } from "node:http";
import { KeryxError } from "../base/errors.ts";
import { paced } from "../base/pace.ts";

export const MAX_REQUEST_BYTES = 32 * 1024 * 1024;

export const requestTooLarge = (maxBytes = MAX_REQUEST_BYTES): KeryxError =>
  new KeryxError("too_large", `The request is over the limit of ${maxBytes / 2 ** 20} MB.`);

/** A larger body is read and joined a little at a time, or each would hold up a recall by several milliseconds. */
const PACED_BYTES = 256 * 1024;

async function joined(chunks: Buffer[], size: number): Promise<Buffer> {
  const body = Buffer.allocUnsafe(size);
  let filled = 0;
  await paced(chunks, (chunk) => {
    filled += chunk.copy(body, filled);
  });
  return body;
}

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
      if (size <= PACED_BYTES) return;
      request.pause();
      setImmediate(() => request.resume());
    });
    request.on("end", () =>
      resolve(size > PACED_BYTES && size <= maxBytes ? joined(chunks, size) : Buffer.concat(chunks)),
    );
    request.on("error", () => reject(new KeryxError("invalid_input", "The request ended before its body did.")));
  });
}
