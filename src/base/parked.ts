// Bytes on their way to another thread wait in the queue of a message port, which no heap counts as its own.
// Held in a buffer, each 10 MB would bring on a full garbage collection in the thread that only passes them on.
import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";

/** A chunk that has a buffer to itself is moved, and is empty afterwards. */
export function park(port: MessagePort, chunk: Uint8Array): void {
  const own = chunk.length === chunk.buffer.byteLength ? chunk : new Uint8Array(chunk);
  port.postMessage(own, [own.buffer as ArrayBuffer]);
}

/** All that was parked at the other end of this port, which is then closed. */
export function collect(port: MessagePort): Buffer {
  const chunks: Uint8Array[] = [];
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) chunks.push(next.message);
  port.close();
  return Buffer.concat(chunks);
}
