// Calls into a worker thread. One side holds a `Thread`, and the worker's entry point calls `answerCalls`.
import { parentPort, type ResourceLimits, type TransferListItem, Worker } from "node:worker_threads";
import { type ErrorCode, errnoOf, KeryxError, messageOf } from "./errors.ts";
import { packageFile } from "./paths.ts";

/** An error in a form that can pass between threads and processes. */
export interface Fault {
  message: string;
  code?: string | undefined;
  isKeryxError?: boolean;
}

export const toFault = (error: unknown): Fault => ({
  message: messageOf(error),
  code: errnoOf(error),
  isKeryxError: error instanceof KeryxError,
});

export const fromFault = ({ message, code, isKeryxError }: Fault): Error =>
  isKeryxError ? new KeryxError(code as ErrorCode, message) : Object.assign(new Error(message), { code });

type Message = { id: number; request: unknown } | { id: number; cancel: true };
type Outcome = { result: unknown } | { fault: Fault };
type Reply = Outcome & { id: number };

/** A thread that takes longer to acknowledge a cancellation is stuck in a loop. */
const STUCK_MS = 5000;

export interface ThreadOptions {
  /** The worker's entry point in the package, such as `dist/models/onnx/worker.js`. */
  file: string;
  workerData: unknown;
  /** Ends the thread after this long without a call, to free its memory. By default it stays. */
  idleMs?: number | undefined;
  resourceLimits?: ResourceLimits;
}

export interface CallOptions {
  /** Cancels the call, which then rejects. If the thread is too busy to notice, it is ended. */
  signal?: AbortSignal;
  transfer?: TransferListItem[];
}

/**
 * A worker thread that starts at the first call, and again after it has crashed or been closed. Calls may overlap.
 * It keeps the process alive only while a call is under way.
 */
export class Thread<Request, Result> {
  readonly #waiting = new Map<number, (outcome: Outcome) => void>();
  readonly #calls = new Set<Promise<unknown>>();
  #worker: Worker | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #lastId = 0;

  constructor(private readonly options: ThreadOptions) {}

  /** Resolves to what the worker's handler returns, or rejects with what it throws. */
  async call(request: Request, options: CallOptions = {}): Promise<Result> {
    options.signal?.throwIfAborted();
    clearTimeout(this.#idleTimer);
    const call = this.#send(request, options);
    this.#calls.add(call);
    try {
      const outcome = await call;
      if ("fault" in outcome) throw fromFault(outcome.fault);
      return outcome.result as Result;
    } finally {
      this.#calls.delete(call);
      if (this.#calls.size === 0) this.#rest();
    }
  }

  /** Ends the thread once no call is under way. */
  async close(): Promise<void> {
    while (this.#calls.size > 0) await Promise.allSettled(this.#calls);
    if (this.#worker) await this.#end(this.#worker, "Its thread was closed.");
  }

  async #send(request: Request, { signal, transfer }: CallOptions): Promise<Outcome> {
    const worker = this.#worker ?? this.#start();
    const id = ++this.#lastId;
    let watchdog: NodeJS.Timeout | undefined;
    const cancel = (): void => {
      worker.postMessage({ id, cancel: true } satisfies Message);
      watchdog = setTimeout(() => void this.#end(worker, "Its thread was stuck, and has been ended."), STUCK_MS);
    };
    worker.ref();
    worker.postMessage({ id, request } satisfies Message, transfer);
    signal?.addEventListener("abort", cancel);
    const outcome = await new Promise<Outcome>((settle) => this.#waiting.set(id, settle));
    this.#waiting.delete(id);
    signal?.removeEventListener("abort", cancel);
    clearTimeout(watchdog);
    return outcome;
  }

  #start(): Worker {
    const { file, workerData, resourceLimits } = this.options;
    const worker = new Worker(packageFile(file), { workerData, resourceLimits, execArgv: [] });
    worker.on("message", (reply: Reply) => this.#waiting.get(reply.id)?.(reply));
    worker.on("error", (error) => void this.#end(worker, messageOf(error)));
    worker.on("exit", (code) => void this.#end(worker, `Its thread exited with code ${code}.`));
    this.#worker = worker;
    return worker;
  }

  #rest(): void {
    const { idleMs } = this.options;
    this.#worker?.unref();
    if (idleMs !== undefined) this.#idleTimer = setTimeout(() => void this.close(), idleMs).unref();
  }

  /** Ends the worker, unless that has been done, and fails its calls with this message. */
  async #end(worker: Worker, message: string): Promise<void> {
    if (worker !== this.#worker) return;
    this.#worker = undefined;
    clearTimeout(this.#idleTimer);
    for (const settle of this.#waiting.values()) settle({ fault: { message } });
    await worker.terminate();
  }
}

/** In a worker: answers each call of its `Thread`. The signal fires when the caller cancels. */
export function answerCalls<Request, Result>(
  handle: (request: Request, signal: AbortSignal) => Result | Promise<Result>,
): void {
  const calls = new Map<number, AbortController>();
  const reply = (message: Reply): void => parentPort?.postMessage(message);
  parentPort?.on("message", async (message: Message) => {
    const { id } = message;
    if ("cancel" in message) {
      calls.get(id)?.abort();
      return reply({ id, fault: { message: "It was cancelled." } });
    }
    const controller = new AbortController();
    calls.set(id, controller);
    try {
      reply({ id, result: await handle(message.request as Request, controller.signal) });
    } catch (error) {
      reply({ id, fault: toFault(error) });
    } finally {
      calls.delete(id);
    }
  });
}
