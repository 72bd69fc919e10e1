// Working arrays for one search. Most are as long as the memory, and allocating them afresh costs more than filling them.
let buffer = new ArrayBuffer(2 ** 16);
let usedBytes = 0;

/** Takes back every array that was lent, so none may be read across an `await`. */
export function reclaimScratch(): void {
  usedBytes = 0;
}

function reserve(length: number): number {
  if (usedBytes + 4 * length > buffer.byteLength) {
    buffer = new ArrayBuffer(2 * (usedBytes + 4 * length));
    usedBytes = 0;
  }
  usedBytes += 4 * length;
  return usedBytes - 4 * length;
}

/** All zeros. */
export function scratchFloats(length: number): Float32Array {
  const offset = reserve(length);
  return new Float32Array(buffer, offset, length).fill(0);
}

/** All zeros. */
export function scratchIntegers(length: number): Int32Array {
  const offset = reserve(length);
  return new Int32Array(buffer, offset, length).fill(0);
}
