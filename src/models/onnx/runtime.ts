import { createRequire } from "node:module";
import { join } from "node:path";
import type * as Ort from "onnxruntime-common";
import { messageOf } from "../../base/errors.ts";
import { fromFault } from "../../base/thread.ts";

export type RuntimeKind = "native" | "wasm";

/** An installed ONNX Runtime. */
export interface Runtime {
  kind: RuntimeKind;
  folder: string;
}

export const RUNTIME_PACKAGE: Record<RuntimeKind, string> = { native: "onnxruntime-node", wasm: "onnxruntime-web" };

/** A fault of the runtime rather than of the model. A code, unlike a class, can be passed between threads. */
export const RUNTIME_FAULT = "RUNTIME_FAULT";

export function loadRuntime({ kind, folder }: Runtime): typeof Ort {
  // The native library reads this once, as it loads. Only the main thread can set it, so workers rely on that one.
  disableTelemetry();
  try {
    const ort: typeof Ort = createRequire(join(folder, "index.js"))(RUNTIME_PACKAGE[kind]);
    ort.env.logLevel = "error";
    ort.env.wasm.numThreads = 1;
    return ort;
  } catch (error) {
    throw fromFault({ message: `ONNX Runtime does not load: ${messageOf(error)}`, code: RUNTIME_FAULT });
  }
}

export function disableTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY = "1";
}
