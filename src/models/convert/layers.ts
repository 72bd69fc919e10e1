import type { Graph, Value } from "./graph.ts";
import type { Safetensors } from "./safetensors.ts";

/** Weights use 7 bits of the 8. With all 8, sums overflow on x86 processors that lack VNNI, and vectors are noise. */
const LARGEST_WEIGHT = 63;

/** Turns a matrix with a row for each output into int8, with a column and a scale for each output. */
function quantize(matrix: Float32Array, inputs: number): { values: Int8Array; scales: Float32Array } {
  const values = new Int8Array(matrix.length);
  const scales = new Float32Array(matrix.length / inputs);
  for (let output = 0; output < scales.length; output++) {
    const row = matrix.subarray(output * inputs, (output + 1) * inputs);
    let largest = 0;
    for (let i = 0; i < inputs; i++) largest = Math.max(largest, Math.abs(row[i] as number));
    const scale = largest / LARGEST_WEIGHT || 1;
    scales[output] = scale;
    for (let i = 0; i < inputs; i++) values[i * scales.length + output] = Math.round((row[i] as number) / scale);
  }
  return { values, scales };
}

/** Adds a model's layers to a graph, each with the weights that are stored under its name. */
export class Layers {
  constructor(
    readonly graph: Graph,
    readonly weights: Safetensors,
  ) {}

  /** A linear layer in int8. Its input is quantised as it runs, with one scale for the whole text. */
  linear(name: string, input: Value): Value {
    return this.#withBias(name, this.#multiply(name, input));
  }

  /**
   * As `linear`, with a scale for each token. It takes a little longer, and is for inputs in which a few tokens have
   * values so large that one scale would round the other tokens to nothing.
   */
  linearPerToken(name: string, input: Value): Value {
    const { graph } = this;
    const largest = graph.node("ReduceMax", [graph.node("Abs", [input])], { axes: [-1] });
    const product = this.#multiply(name, graph.node("Div", [input, largest]));
    return this.#withBias(name, graph.node("Mul", [product, largest]));
  }

  norm(name: string, input: Value, epsilon: number): Value {
    const scale = this.graph.constant(this.weights.tensor(`${name}.weight`).read());
    return this.graph.node("LayerNormalization", [input, scale, ...this.#bias(name)], { epsilon: { float: epsilon } });
  }

  activation(kind: "gelu" | "silu", input: Value): Value {
    if (kind === "gelu") return this.graph.node("Gelu", [input]);
    return this.graph.node("QuickGelu", [input], { alpha: { float: 1 } });
  }

  add(a: Value, b: Value): Value {
    return this.graph.node("Add", [a, b]);
  }

  /** The first `count` entries along an axis. */
  first(input: Value, count: Value, axis: number): Value {
    return this.graph.node("Slice", [input, this.graph.integers(0), count, this.graph.integers(axis)]);
  }

  #multiply(name: string, input: Value): Value {
    const { graph } = this;
    const matrix = this.weights.tensor(`${name}.weight`);
    const { values, scales } = quantize(matrix.read(), matrix.width);
    const quantized = graph.constant(values, [matrix.width, scales.length]);
    return graph.node("DynamicQuantizeMatMul", [input, quantized, graph.constant(scales)]);
  }

  #bias(name: string): Value[] {
    return this.weights.has(`${name}.bias`) ? [this.graph.constant(this.weights.tensor(`${name}.bias`).read())] : [];
  }

  #withBias(name: string, input: Value): Value {
    const [bias] = this.#bias(name);
    return bias ? this.add(input, bias) : input;
  }
}
