import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { EmbeddingSettings } from "../settings.ts";

export type Pooling = NonNullable<EmbeddingSettings["pooling"]>;

/** Where a model keeps its graph, quickest first. */
const GRAPH_FILES = ["model_quantized.onnx", "model_int8.onnx", "model.onnx"].flatMap((name) => [`onnx/${name}`, name]);
export const SAFETENSORS_FILE = "model.safetensors";
export const CONFIG_FILE = "config.json";
export const TOKENIZER_FILE = "tokenizer.json";
export const TOKENIZER_CONFIG_FILE = "tokenizer_config.json";
export const POOLING_FILE = "1_Pooling/config.json";

/** The inputs of a graph that Keryx has built: the embeddings of a text's tokens, and how many tokens need an output. */
export const EMBEDDINGS_INPUT = "inputs_embeds";
export const OUTPUT_LENGTH_INPUT = "output_length";
/** What ModernBERT and BERT call their table of token embeddings. */
export const EMBEDDING_TABLES = ["embeddings.tok_embeddings.weight", "embeddings.word_embeddings.weight"] as const;

/** Exporters put weights beside the graph: in `model.onnx_data`, then `model.onnx_data_1`, or in `model.onnx.data`. */
export const holdsWeightsOf = (graph: string, file: string): boolean =>
  file.startsWith(graph) && /^[._]data(_\d+)?$/.test(file.slice(graph.length));

/** The file that a model is run from: its ONNX graph, or else its safetensors. Throws if it lacks a needed file. */
export function findWeights(model: string, has: (file: string) => boolean): string {
  const weights = [...GRAPH_FILES, SAFETENSORS_FILE].find(has);
  if (weights && has(TOKENIZER_FILE)) return weights;
  const lacking = weights ? TOKENIZER_FILE : `model.onnx, onnx/model.onnx or ${SAFETENSORS_FILE}`;
  throw new Error(`${model} has no ${lacking}. Set model under [embedding] in config.toml to an embedding model.`);
}

/** A JSON file of the model, or an empty object if it has none. */
export function readModelJson(folder: string, file: string): Record<string, unknown> {
  const path = join(folder, file);
  try {
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  } catch (cause) {
    throw new Error(`${path} cannot be read as JSON. Copy the model again.`, { cause });
  }
}

export function readPooling(folder: string): Pooling {
  const config = readModelJson(folder, POOLING_FILE);
  if (config.pooling_mode_cls_token || config.pooling_mode === "cls") return "cls";
  return config.pooling_mode_lasttoken || config.pooling_mode === "lasttoken" ? "last" : "mean";
}
