// Builds an int8 ONNX graph from a model's safetensors. The table of token embeddings, which is most of the weights,
// stays out of it: the graph is given the rows of one text's tokens.
import { join } from "node:path";
import { z } from "zod";
import { MAX_TOKENS } from "../embedder.ts";
import { CONFIG_FILE, EMBEDDINGS_INPUT, OUTPUT_LENGTH_INPUT, readModelJson, SAFETENSORS_FILE } from "../onnx/layout.ts";
import { Graph, type Value } from "./graph.ts";
import { Layers } from "./layers.ts";
import { Safetensors } from "./safetensors.ts";

const activation = z.enum(["gelu", "silu"]);
const sizes = z.object({ hidden_size: z.int(), num_hidden_layers: z.int(), num_attention_heads: z.int() });

const bertConfig = sizes.extend({
  model_type: z.literal("bert"),
  position_embedding_type: z.literal("absolute").optional(),
  hidden_act: activation,
  layer_norm_eps: z.number(),
});

const modernBertConfig = sizes.extend({
  model_type: z.literal("modernbert"),
  hidden_activation: activation,
  norm_eps: z.number(),
  global_attn_every_n_layers: z.int(),
  global_rope_theta: z.number(),
  local_attention: z.int(),
  local_rope_theta: z.number(),
});

interface Inputs {
  /** A row of the embedding table for each token, shaped [1, tokens, values]. */
  embeddings: Value;
  length: Value;
  /** How many tokens, from the first, need an output. The last layer skips the others. */
  outputLength: Value;
}

/** A matrix with a row for each position in a text. */
const byPosition = (width: number, value: (position: number, column: number) => number): Float32Array =>
  Float32Array.from({ length: MAX_TOKENS * width }, (_, i) => value(Math.floor(i / width), i % width));

function bert(layers: Layers, inputs: Inputs, config: z.infer<typeof bertConfig>): Value {
  const { graph, weights } = layers;
  const width = config.hidden_size;
  const norm = (name: string, input: Value): Value => layers.norm(`${name}.LayerNorm`, input, config.layer_norm_eps);
  const positions = weights.tensor("embeddings.position_embeddings.weight").read();
  const segment = weights.tensor("embeddings.token_type_embeddings.weight").read([0]);
  const offsets = byPosition(width, (row, i) => (positions[row * width + i] as number) + (segment[i] as number));
  const ownOffsets = layers.first(graph.constant(offsets, [MAX_TOKENS, width]), inputs.length, 0);

  let state = norm("embeddings", layers.add(inputs.embeddings, ownOffsets));
  for (let i = 0; i < config.num_hidden_layers; i++) {
    const name = `encoder.layer.${i}`;
    const kept = (value: Value): Value =>
      i === config.num_hidden_layers - 1 ? layers.first(value, inputs.outputLength, 1) : value;
    const residual = (part: string, input: Value, skip: Value): Value =>
      norm(`${name}.${part}`, layers.add(skip, layers.linearPerToken(`${name}.${part}.dense`, input)));
    const heads = ["query", "key", "value"].map((part) =>
      layers.linearPerToken(`${name}.attention.self.${part}`, state),
    );
    const attended = graph.node("MultiHeadAttention", heads, { num_heads: config.num_attention_heads });
    state = residual("attention.output", kept(attended), kept(state));
    const inner = layers.activation(config.hidden_act, layers.linearPerToken(`${name}.intermediate.dense`, state));
    state = residual("output", inner, state);
  }
  return state;
}

/** Gives a function that applies rotary position embeddings to queries or keys. */
function rotary(graph: Graph, headSize: number, theta: number): (input: Value) => Value {
  const pairs = headSize / 2;
  const tables = [Math.cos, Math.sin].map((wave) => {
    const table = byPosition(pairs, (position, pair) => wave(position * theta ** (-pair / pairs)));
    return graph.constant(table, [MAX_TOKENS, pairs]);
  });
  const firstPosition = graph.integers(0);
  return (input) => graph.node("RotaryEmbedding", [input, firstPosition, ...tables]);
}

function modernBert(layers: Layers, inputs: Inputs, config: z.infer<typeof modernBertConfig>): Value {
  const { graph } = layers;
  const norm = (name: string, input: Value): Value => layers.norm(name, input, config.norm_eps);
  const headSize = config.hidden_size / config.num_attention_heads;
  const rotateGlobal = rotary(graph, headSize, config.global_rope_theta);
  const rotateLocal = rotary(graph, headSize, config.local_rope_theta);
  // In a local layer, a token attends only to those within half a window of it.
  const window = byPosition(MAX_TOKENS, (from, to) => (Math.abs(from - to) > config.local_attention / 2 ? -1e9 : 0));
  const wholeMask = graph.constant(window, [1, 1, MAX_TOKENS, MAX_TOKENS]);
  const mask = layers.first(layers.first(wholeMask, inputs.length, 2), inputs.length, 3);

  let state = norm("embeddings.norm", inputs.embeddings);
  for (let i = 0; i < config.num_hidden_layers; i++) {
    const name = `layers.${i}`;
    const kept = (value: Value): Value =>
      i === config.num_hidden_layers - 1 ? layers.first(value, inputs.outputLength, 1) : value;
    const isGlobal = i % config.global_attn_every_n_layers === 0;
    const rotate = isGlobal ? rotateGlobal : rotateLocal;

    const projected = layers.linear(`${name}.attn.Wqkv`, i === 0 ? state : norm(`${name}.attn_norm`, state));
    const [query, key, value] = graph.split(projected, 3) as [Value, Value, Value];
    const heads = [rotate(query), rotate(key), value, ...(isGlobal ? [] : ["", "", mask])];
    const attended = graph.node("MultiHeadAttention", heads, { num_heads: config.num_attention_heads });
    state = layers.add(kept(state), layers.linear(`${name}.attn.Wo`, kept(attended)));

    const widened = layers.linear(`${name}.mlp.Wi`, norm(`${name}.mlp_norm`, state));
    const [inner, gate] = graph.split(widened, 2) as [Value, Value];
    const gated = graph.node("Mul", [layers.activation(config.hidden_activation, inner), gate]);
    state = layers.add(state, layers.linearPerToken(`${name}.mlp.Wo`, gated));
  }
  return norm("final_norm", state);
}

/** Writes the graph of the model in `folder` to `path`. Throws unless that is a BERT or ModernBERT model. */
export function buildGraph(folder: string, path: string): void {
  const { data: config } = z.union([bertConfig, modernBertConfig]).safeParse(readModelJson(folder, CONFIG_FILE));
  if (!config) {
    throw new Error(
      `${join(folder, CONFIG_FILE)} describes no BERT or ModernBERT that Keryx can convert. Choose an ONNX export of the model.`,
    );
  }
  const graph = new Graph(path);
  const embeddings = graph.input(EMBEDDINGS_INPUT, "float32");
  const inputs: Inputs = {
    embeddings,
    length: graph.node("Shape", [embeddings], { start: 1, end: 2 }),
    outputLength: graph.input(OUTPUT_LENGTH_INPUT, "int64"),
  };
  const layers = new Layers(graph, new Safetensors(join(folder, SAFETENSORS_FILE)));
  try {
    graph.save(config.model_type === "bert" ? bert(layers, inputs, config) : modernBert(layers, inputs, config));
  } finally {
    layers.weights.close();
  }
}
