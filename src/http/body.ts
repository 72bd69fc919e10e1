import type { IncomingMessage } from "node:http";
import { MessageChannel, type MessagePort } from "node:worker_threads";
import { KeryxError } from "../base/errors.ts";
import { MAX_REQUEST_BYTES, requestTooLarge } from "../base/input.ts";
import { park } from "../base/parked.ts";

/** A larger body is read a little at a time, or each would hold up a recall by several milliseconds. */
const PACED_BYTES = 256 * 1024;

/** Many clients send all before they read. Answered too soon, they would see a broken pipe in place of the cause. */
const DISCARD_MS = 500;

/** Reads Node's own stream: building a web `Request` around it would add a tenth to a recall. */
function readChunks(request: IncomingMessage, maxBytes: number, take: (chunk: Buffer) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers["content-length"]) > maxBytes) {
      const refuse = (): void => reject(requestTooLarge(maxBytes));
      setTimeout(refuse, DISCARD_MS).unref();
      return void request.on("end", refuse).on("error", refuse).resume();
    }
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBytes) reject(requestTooLarge(maxBytes));
      else take(chunk);
      if (size <= PACED_BYTES) return;
      request.pause();
      setImmediate(() => request.resume());
    });
    request.on("end", resolve);
    request.on("error", () => reject(new KeryxError("invalid_input", "The request ended before its body did.")));
  });
}

export async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await readChunks(request, MAX_REQUEST_BYTES, (chunk) => chunks.push(chunk));
  return Buffer.concat(chunks);
}

/** Parks the body for another thread to collect. If `use` does not pass it on, it is dropped. */
export async function withParkedBody<T>(
  request: IncomingMessage,
  maxBytes: number,
  use: (body: MessagePort) => T | Promise<T>,
): Promise<T> {
  const { port1, port2 } = new MessageChannel();
  try {
    await readChunks(request, maxBytes, (chunk) => park(port1, chunk));
    return await use(port2);
  } finally {
    port1.close();
    port2.close();
  }
}
