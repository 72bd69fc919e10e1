// The entry point of a thread that runs one model.
import { constants, getPriority, setPriority } from "node:os";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { ExitGate } from "./exit-gate.ts";
import { toFault } from "./runtime.ts";
import { openSession } from "./session.ts";
import type { WorkerAnswer, WorkerRequest, WorkerSetup } from "./worker-session.ts";

const { spec, background, gateCells } = workerData as WorkerSetup & { gateCells: Int32Array };
const gate = new ExitGate(gateCells);
const port = parentPort as MessagePort;

// Only on Linux is priority a thread's own. Elsewhere this would slow the whole server.
if (background && process.platform === "linux") {
  try {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // A sandbox may forbid it. The work is the same at any priority.
  }
}

const opening = gate.pass(() => openSession(spec));
let turn: Promise<unknown> = opening.catch(() => {});

async function answer(texts: number[][]): Promise<WorkerAnswer> {
  try {
    const session = await opening;
    return { vectors: await gate.pass(() => session.embed(texts)) };
  } catch (error) {
    return { fault: toFault(error) };
  }
}

port.on("message", (request: WorkerRequest) => {
  turn = turn.then(async () => (request === "close" ? port.close() : port.postMessage(await answer(request))));
});
