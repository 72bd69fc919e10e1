// The entry point of a thread that runs one model.
import { constants, getPriority, setPriority } from "node:os";
import { workerData } from "node:worker_threads";
import pLimit from "p-limit";
import { answerCalls } from "../../base/thread.ts";
import { type Encoder, openEncoder } from "./encoder.ts";
import { ExitGate } from "./exit-gate.ts";
import type { WorkerSetup } from "./worker-encoder.ts";

const { spec, background, gateCells } = workerData as WorkerSetup;

// Only on Linux is priority a thread's own. Elsewhere this would slow the whole server.
if (background && process.platform === "linux") {
  try {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // A sandbox may forbid it. The work is the same at any priority.
  }
}

const gate = new ExitGate(gateCells);
const inTurn = pLimit(1);
let encoder: Encoder | undefined;

// The native library runs only during a call. Ending the thread inside it would abort the process.
async function embed(texts: number[][]): Promise<Float32Array[]> {
  encoder ??= await openEncoder(spec);
  return encoder.embed(texts);
}

answerCalls((texts: number[][]) => inTurn(() => gate.pass(() => embed(texts))));
