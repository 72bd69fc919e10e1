import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { errnoOf, messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import type { Embedder, LoadOptions } from "../embedder.ts";
import { hasNativeBuild } from "../install/catalog.ts";
import { ensureInstalled } from "../install/ensure.ts";
import {
  type Installation,
  installationOf,
  isPinnedAndNative,
  needsPreparing,
  PREPARED_GRAPH,
  PREPARED_VOCABULARY,
  weightsOf,
} from "../install/installation.ts";
import { GRANITE } from "../settings.ts";
import { type EncoderSpec, openEncoder } from "./encoder.ts";
import { loadGraniteTokenizer } from "./granite-tokenizer.ts";
import { type Pooling, readPooling, SAFETENSORS_FILE } from "./layout.ts";
import { RUNTIME_FAULT, type RuntimeKind } from "./runtime.ts";
import type { Tokenize } from "./tokenizer.ts";
import { openWorkerEncoder } from "./worker-encoder.ts";

function encoderSpec(installation: Installation, pooling: Pooling | undefined): EncoderSpec {
  const weights = weightsOf(installation);
  const optimized = needsPreparing(installation);
  return {
    runtime: installation.runtime,
    graph: optimized ? join(installation.preparedFolder, PREPARED_GRAPH) : join(installation.modelFolder, weights),
    safetensors: weights === SAFETENSORS_FILE ? join(installation.modelFolder, weights) : undefined,
    optimized,
    pooling: pooling ?? readPooling(installation.modelFolder),
  };
}

const tokenizerOf = async (installation: Installation): Promise<Tokenize> =>
  installation.model === GRANITE
    ? loadGraniteTokenizer(join(installation.preparedFolder, PREPARED_VOCABULARY))
    : (await import("./tokenizer.ts")).loadTokenizer(installation.modelFolder);

async function loadOn(
  kind: RuntimeKind,
  model: string,
  pooling: Pooling | undefined,
  options: LoadOptions,
): Promise<Embedder> {
  const installation = installationOf(model, kind);
  await ensureInstalled(installation, options);
  const spec = encoderSpec(installation, pooling);
  const tokenize = await tokenizerOf(installation);
  // Each of the two loads holds the event loop for some tens of milliseconds.
  await setImmediate();
  // A pinned model is so quick that a hop to another thread would show. Any other would stall this one.
  const queries = isPinnedAndNative(installation)
    ? await openEncoder(spec)
    : openWorkerEncoder(spec, { background: false });
  const backlog = openWorkerEncoder(spec, { background: true });
  let closed = false;
  const embedder: Embedder = {
    // Passages are tokenised on this thread, so a small batch keeps a query from waiting on that.
    batchSize: 4,
    embedQuery: async (text) => (await queries.embed([tokenize(text)]))[0],
    async embedPassages(passages) {
      if (closed) throw new Error("The model has been closed.");
      return backlog.embed(passages.map(tokenize));
    },
    async close() {
      closed = true;
      await Promise.all([queries.close(), backlog.close()]);
    },
  };
  try {
    await embedder.embedQuery("Does it run?");
    return embedder;
  } catch (error) {
    await embedder.close();
    throw error;
  }
}

/** Fetches what is missing, then loads the model on the native runtime or, where that does not run, on WebAssembly. */
export async function loadOnnxEmbedder(
  model: string,
  pooling: Pooling | undefined,
  options: LoadOptions,
): Promise<Embedder> {
  if (hasNativeBuild()) {
    try {
      return await loadOn("native", model, pooling, options);
    } catch (error) {
      if (errnoOf(error) !== RUNTIME_FAULT) throw error;
      log("warn", "native_runtime_unusable", { reason: messageOf(error) });
    }
  }
  return loadOn("wasm", model, pooling, options);
}
