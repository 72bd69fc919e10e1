import { MessageChannel } from "node:worker_threads";

const { port1: closedPort } = new MessageChannel();
closedPort.close();

/**
 * Frees an array's memory at once, by sending it to a closed port, and leaves the array empty. Left to the collector,
 * large buffers pile up to tens of megabytes. An array that shares its buffer with others is left alone.
 */
export function freeNow({ buffer, byteLength }: ArrayBufferView): void {
  if (byteLength === buffer.byteLength) closedPort.postMessage(null, [buffer as ArrayBuffer]);
}
