import { setImmediate } from "node:timers/promises";

/** Short enough that a recall arriving during bulk work waits for less than its own cost. */
const SLICE_MS = 1;

/** Visits each item, giving the event loop a turn whenever a slice of time is used up. */
export async function paced<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    visit(item);
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** Waits for work that goes on regardless, but no longer than `limitMs`. */
export async function briefly(work: Promise<unknown>, limitMs: number): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work, new Promise((resolve) => (timer = setTimeout(resolve, limitMs)))]).finally(() =>
    clearTimeout(timer),
  );
}

/** Runs the steps to their result, giving the event loop a turn whenever a slice of time is used up. */
export async function finish<Result>(steps: Generator<void, Result>): Promise<Result> {
  let result: Result | undefined;
  function* keepingResult(): Generator<void> {
    result = yield* steps;
  }
  await paced(keepingResult(), () => {});
  return result as Result;
}

/** Tells how far a long piece of work has come. */
export type Progress = (done: number, total: number) => void;
