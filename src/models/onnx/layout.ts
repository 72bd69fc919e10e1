import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { EmbeddingSettings } from "../settings.ts";

export type Pooling = NonNullable<EmbeddingSettings["pooling"]>;

/** Where a model keeps its graph, quickest first. */
export const GRAPH_FILES = ["model_quantized.onnx", "model_int8.onnx", "model.onnx"].flatMap((name) => [
  `onnx/${name}`,
  name,
]);
export const TOKENIZER_FILE = "tokenizer.json";
export const TOKENIZER_CONFIG_FILE = "tokenizer_config.json";
export const POOLING_FILE = "1_Pooling/config.json";

/** Exporters put weights beside the graph: in `model.onnx_data`, then `model.onnx_data_1`, or in `model.onnx.data`. */
export const holdsWeightsOf = (graph: string, file: string): boolean =>
  file.startsWith(graph) && /^[._]data(_\d+)?$/.test(file.slice(graph.length));

/** Which of a model's files is its graph. Throws unless the model has one, and a tokenizer. */
export function findGraph(model: string, has: (file: string) => boolean): string {
  const graph = GRAPH_FILES.find(has);
  if (graph && has(TOKENIZER_FILE)) return graph;
  const lacking = graph ? TOKENIZER_FILE : "model.onnx or onnx/model.onnx";
  throw new Error(`${model} has no ${lacking}. Set model under [embedding] in config.toml to an ONNX embedding model.`);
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
