import { Thread } from "../../base/thread.ts";
import type { Encoder, EncoderSpec } from "./encoder.ts";
import { ExitGate } from "./exit-gate.ts";
import { disableTelemetry } from "./runtime.ts";

export interface WorkerSetup {
  spec: EncoderSpec;
  /** Whether the thread yields to other work on the machine, and ends when it has none of its own. */
  background: boolean;
  gateCells: Int32Array;
}

/** The thread holds a copy of the weights, some 50 MB in all for the default model, and starts again in 0.1 s. */
const BACKGROUND_IDLE_MS = 60_000;

/** Runs a model on a thread of its own, which starts at the first call. */
export function openWorkerEncoder(spec: EncoderSpec, { background }: Pick<WorkerSetup, "background">): Encoder {
  disableTelemetry();
  const gate = new ExitGate();
  const thread = new Thread<number[][], Float32Array[]>({
    file: "dist/models/onnx/worker.js",
    workerData: { spec, background, gateCells: gate.cells } satisfies WorkerSetup,
    idleMs: background ? BACKGROUND_IDLE_MS : undefined,
    resourceLimits: { maxYoungGenerationSizeMb: 1 },
  });
  process.on("exit", gate.shut);
  return {
    embed: (texts) => thread.call(texts),
    async close() {
      await thread.close();
      process.off("exit", gate.shut);
    },
  };
}
