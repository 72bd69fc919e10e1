import { Worker } from "node:worker_threads";
import { packageFile } from "../../base/paths.ts";
import { ExitGate } from "./exit-gate.ts";
import { disableTelemetry, type Fault, fromFault, toFault } from "./runtime.ts";
import type { Session, SessionSpec } from "./session.ts";

export interface WorkerSetup {
  spec: SessionSpec;
  /** Whether the thread should yield to other work on the machine. */
  background: boolean;
}

export type WorkerRequest = number[][] | "close";

/** One for each list of texts, in order. */
export type WorkerAnswer = { vectors: Float32Array[] } | { fault: Fault };

/** Runs a model on a thread of its own, which sleeps between calls. */
export function openWorkerSession(setup: WorkerSetup): Session {
  disableTelemetry();
  const gate = new ExitGate();
  process.on("exit", gate.shut);
  const worker = new Worker(packageFile("dist/models/onnx/worker.js"), {
    workerData: { ...setup, gateCells: gate.cells },
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 1 },
  });
  const waiting: ((answer: WorkerAnswer) => void)[] = [];
  let ended: Fault | undefined;
  let closing = false;
  worker.on("message", (answer: WorkerAnswer) => {
    waiting.shift()?.(answer);
    if (waiting.length === 0 && !closing) worker.unref();
  });
  worker.on("error", (error) => {
    ended = toFault(error);
  });
  const exited = new Promise<void>((resolve) => {
    worker.on("exit", () => {
      process.off("exit", gate.shut);
      ended ??= toFault("The model's thread has ended.");
      for (const settle of waiting.splice(0)) settle({ fault: ended });
      resolve();
    });
  });

  function send(request: WorkerRequest): void {
    worker.ref();
    worker.postMessage(request);
  }

  return {
    async embed(texts) {
      if (ended) throw fromFault(ended);
      send(texts);
      const answer = await new Promise<WorkerAnswer>((resolve) => waiting.push(resolve));
      if ("fault" in answer) throw fromFault(answer.fault);
      return answer.vectors;
    },
    close() {
      // The thread is asked to end, since ending it inside the native library aborts the process.
      closing = true;
      send("close");
      return exited;
    },
  };
}
