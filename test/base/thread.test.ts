import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { backoffMs } from "../../src/base/backoff.ts";
import { KeryxError } from "../../src/base/errors.ts";
import { packageFile } from "../../src/base/paths.ts";
import { Thread } from "../../src/base/thread.ts";
import { bundleOf } from "../support/bundle.ts";
import { scratchFolder } from "../support/scratch.ts";

afterEach(() => void vi.useRealTimers());

/** A thread that runs the code that it is sent. */
function openThread(idleMs?: number) {
  const file = join(scratchFolder(), "worker.mjs");
  writeFileSync(
    file,
    `import { threadId } from "node:worker_threads";
     import { KeryxError, answerCalls } from ${bundleOf("base/errors.ts", "base/thread.ts")};
     answerCalls((code, signal) => eval(code));`,
  );
  const thread = new Thread<string, unknown>({ file: relative(packageFile(""), file), workerData: undefined, idleMs });
  onTestFinished(() => thread.close());
  return thread;
}

test("overlapping calls each get their own answer, and closing waits for them", async () => {
  const thread = openThread();
  const calls = [thread.call("new Promise((resolve) => (globalThis.finish = resolve))"), thread.call("finish(1), 2")];
  await thread.close();
  expect(await Promise.all(calls)).toEqual([1, 2]);
});

test("an error keeps its message and code, and the thread goes on", async () => {
  const thread = openThread();
  const id = await thread.call("threadId");
  const error = await thread.call('throw new KeryxError("not_found", "No such thing.")').catch((error) => error);
  expect(error).toBeInstanceOf(KeryxError);
  expect(error).toMatchObject({ code: "not_found", message: "No such thing." });
  await expect(thread.call("() => {}")).rejects.toThrow("could not be cloned");
  expect(await thread.call("threadId")).toBe(id);
});

test("a thread that exits fails its call, and is started again", async () => {
  const thread = openThread();
  await expect(thread.call("process.exit(3)")).rejects.toThrow("exited with code 3");
  expect(await thread.call("1")).toBe(1);
});

test("a cancelled call's signal fires in the worker, and a thread that is stuck is replaced", async () => {
  const thread = openThread();
  const cancelled = (code: string) => {
    const controller = new AbortController();
    const call = thread.call(code, { signal: controller.signal });
    controller.abort();
    return call;
  };
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  await expect(cancelled("globalThis.seen = signal; new Promise(() => {})")).rejects.toThrow("cancelled");
  expect(await thread.call("seen.aborted")).toBe(true);

  const stuck = cancelled("for (;;);");
  vi.runAllTimers();
  await expect(stuck).rejects.toThrow("stuck");
  expect(await thread.call("typeof seen")).toBe("undefined");
});

test("a thread ends once it has been idle for its limit", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const thread = openThread(1000);
  const id = await thread.call("threadId");
  for (const ms of [999, 999]) {
    vi.advanceTimersByTime(ms);
    expect(await thread.call("threadId")).toBe(id);
  }
  vi.advanceTimersByTime(1000);
  expect(await thread.call("threadId")).not.toBe(id);
});

test("waits between tries double up to their limit", () => {
  const waits = [1, 2, 3, 4, 5000].map((failures) => backoffMs({ firstMs: 100, longestMs: 500 }, failures));
  expect(waits).toEqual([100, 200, 400, 500, 500]);
});
