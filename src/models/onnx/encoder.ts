import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type * as Ort from "onnxruntime-common";
import type { InferenceSession, Tensor } from "onnxruntime-common";
import { freeNow } from "../../base/buffers.ts";
import { messageOf } from "../../base/errors.ts";
import { Safetensors } from "../convert/safetensors.ts";
import { normalize } from "../vector-math.ts";
import { EMBEDDING_TABLES, EMBEDDINGS_INPUT, holdsWeightsOf, OUTPUT_LENGTH_INPUT, type Pooling } from "./layout.ts";
import { loadRuntime, type Runtime } from "./runtime.ts";

export interface EncoderSpec {
  runtime: Runtime;
  graph: string;
  /** For a graph that Keryx has built, the file that holds the embeddings of tokens. */
  safetensors: string | undefined;
  /** Whether the graph was optimised when it was installed. */
  optimized: boolean;
  pooling: Pooling;
}

export interface Encoder {
  /** A unit vector for each list of token ids. */
  embed(texts: number[][]): Promise<Float32Array[]>;
  close(): Promise<void>;
}

/** With one thread the runtime starts no pool, so nothing spins. */
export const ONE_THREAD = { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 3 } as const;

const INPUTS: Record<string, (id: number, position: number) => number> = {
  input_ids: (id) => id,
  attention_mask: () => 1,
  token_type_ids: () => 0,
  position_ids: (_, position) => position,
};

function pool(output: Tensor, pooling: Pooling): Float32Array {
  const data = output.data as Float32Array;
  const size = output.dims.at(-1) as number;
  if (pooling === "cls") return data.slice(0, size);
  if (pooling === "last") return data.slice(-size);
  const sum = new Float32Array(size);
  for (let start = 0; start < data.length; start += size) {
    for (let i = 0; i < size; i++) sum[i] = (sum[i] as number) + (data[start + i] as number);
  }
  return sum;
}

/** Turns a text's token ids into a graph's inputs. */
interface Inputs {
  of(ids: number[]): Record<string, Tensor>;
  close(): void;
}

/** For an exported graph, which looks the tokens up itself. */
const tokenInputs = (ort: typeof Ort, session: InferenceSession, graph: string): Inputs => ({
  of(ids) {
    const feeds: Record<string, Tensor> = {};
    for (const input of session.inputMetadata) {
      const fill = INPUTS[input.name];
      if (!fill) throw new Error(`${graph} needs an input named ${input.name}. Choose an embedding model.`);
      const type = input.isTensor && input.type === "int32" ? "int32" : "int64";
      feeds[input.name] = new ort.Tensor(type, ids.map(fill), [1, ids.length]);
    }
    return feeds;
  },
  close() {},
});

/** For a graph that Keryx has built. Only a text's own rows are read, so the embedding table takes no memory. */
function embeddingInputs(ort: typeof Ort, path: string, pooling: Pooling): Inputs {
  const weights = new Safetensors(path);
  const table = weights.tensor(EMBEDDING_TABLES.find((name) => weights.has(name)) ?? EMBEDDING_TABLES[0]);
  return {
    of: (ids) => ({
      [EMBEDDINGS_INPUT]: new ort.Tensor("float32", table.read(ids), [1, ids.length, table.width]),
      [OUTPUT_LENGTH_INPUT]: new ort.Tensor("int64", [pooling === "cls" ? 1 : ids.length], [1]),
    }),
    close: () => weights.close(),
  };
}

/** Runs a model on the calling thread. */
export async function openEncoder({ runtime, graph, safetensors, optimized, pooling }: EncoderSpec): Promise<Encoder> {
  const ort = loadRuntime(runtime);
  // Memory patterns are planned and kept for each length of input, and lengths seldom repeat.
  const options: InferenceSession.SessionOptions = { ...ONE_THREAD, enableMemPattern: false };
  if (optimized) options.graphOptimizationLevel = "disabled";
  if (runtime.kind === "wasm") {
    options.externalData = readdirSync(dirname(graph))
      .filter((name) => holdsWeightsOf(basename(graph), name))
      .map((name) => ({ path: name, data: join(dirname(graph), name) }));
  }
  const session = await ort.InferenceSession.create(graph, options).catch((cause: unknown) => {
    throw new Error(`${graph} does not load (${messageOf(cause)}). Delete or replace it, or choose another model.`, {
      cause,
    });
  });
  const outputName =
    ["sentence_embedding", "last_hidden_state"].find((name) => session.outputNames.includes(name)) ??
    (session.outputNames[0] as string);
  const inputs = safetensors ? embeddingInputs(ort, safetensors, pooling) : tokenInputs(ort, session, graph);

  async function embedOne(ids: number[]): Promise<Float32Array> {
    const output = (await session.run(inputs.of(ids), [outputName]))[outputName] as Tensor;
    if (output.type !== "float32") throw new Error(`${graph} gives ${output.type} values. Choose a float32 export.`);
    const vector = normalize(pool(output, pooling));
    freeNow(output.data as Float32Array);
    return vector;
  }

  const running = new Set<Promise<unknown>>();
  return {
    embed(texts) {
      // One text at a time: an int8 model scales its activations over the whole batch, so texts run together
      // would change each other's vectors.
      const run = (async () => {
        const vectors: Float32Array[] = [];
        for (const ids of texts) vectors.push(await embedOne(ids));
        return vectors;
      })();
      running.add(run);
      return run.finally(() => running.delete(run));
    },
    async close() {
      await Promise.allSettled(running);
      inputs.close();
      await session.release();
    },
  };
}
