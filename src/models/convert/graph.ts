// Writes ONNX files. The field numbers are those of https://github.com/onnx/onnx/blob/main/onnx/onnx.proto.
import { appendFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { PbfWriter } from "pbf";

/** A protocol buffer field: a whole number, a float, text, bytes or a nested message. */
type Field = [number: number, value: number | { float: number } | string | Uint8Array | Field[]];

function writeFields(fields: Field[], writer: PbfWriter): void {
  for (const [number, value] of fields) {
    if (typeof value === "number") writer.writeVarintField(number, value);
    else if (typeof value === "string") writer.writeStringField(number, value);
    else if (value instanceof Uint8Array) writer.writeBytesField(number, value);
    else if (Array.isArray(value)) writer.writeMessage(number, writeFields, value);
    else writer.writeFloatField(number, value.float);
  }
}

const repeated = (number: number, values: Field[1][]): Field[] => values.map((value) => [number, value]);

const ELEMENT_TYPES = { float32: 1, int8: 3, int32: 6, int64: 7 };
type ElementType = keyof typeof ELEMENT_TYPES;

type Attribute = number | number[] | { float: number };

// biome-ignore format: one line for each type of attribute
function attribute([name, value]: [string, Attribute]): Field[] {
  if (typeof value === "number") return [[1, name], [20, 2], [3, value]];
  if (Array.isArray(value)) return [[1, name], [20, 7], ...repeated(8, value)];
  return [[1, name], [20, 1], [2, value]];
}

// biome-ignore format: the nesting reads best on one line
const port = (name: string, type: ElementType): Field[] => [[1, name], [2, [[1, [[1, ELEMENT_TYPES[type]]]]]]];

/** ONNX Runtime's own operators, each of which does the work of several standard ones. */
const RUNTIME_DOMAIN = "com.microsoft";
const RUNTIME_OPERATORS = ["DynamicQuantizeMatMul", "Gelu", "MultiHeadAttention", "QuickGelu", "RotaryEmbedding"];
const IR_VERSION = 8;
const OPSET = 17;
/** Smaller constants stay in the graph, where the runtime reads them to infer shapes. */
const EXTERNAL_BYTES = 4096;

/** The name of a tensor in a graph. An empty one stands for an optional input that is left out. */
export type Value = string;

/**
 * Builds a graph, node by node. Large constants go straight to a file beside it, `<path>_data`, which the runtime
 * maps rather than copies.
 */
export class Graph {
  readonly #fields: Field[] = [[2, "graph"]];
  #values = 0;
  #dataBytes = 0;

  constructor(private readonly path: string) {}

  input(name: string, type: ElementType): Value {
    this.#fields.push([11, port(name, type)]);
    return name;
  }

  constant(values: Float32Array | Int8Array | BigInt64Array, shape: number[] = [values.length]): Value {
    const name = this.#newValue();
    const type = values instanceof Float32Array ? "float32" : values instanceof Int8Array ? "int8" : "int64";
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    const data: Field[] = bytes.length < EXTERNAL_BYTES ? [[9, bytes]] : this.#storeExternally(bytes);
    this.#fields.push([5, [...repeated(1, shape), [2, ELEMENT_TYPES[type]], [8, name], ...data]]);
    return name;
  }

  integers(...values: number[]): Value {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  node(operator: string, inputs: Value[], attributes: Record<string, Attribute> = {}): Value {
    const output = this.#newValue();
    this.#addNode(operator, inputs, [output], attributes);
    return output;
  }

  /** Cuts a tensor into equal parts along its last axis. */
  split(input: Value, parts: number): Value[] {
    const outputs = Array.from({ length: parts }, () => this.#newValue());
    this.#addNode("Split", [input], outputs, { axis: -1 });
    return outputs;
  }

  /** Writes the graph, with this as its one output. */
  save(output: Value): void {
    const writer = new PbfWriter();
    // biome-ignore format: one line for each field of the model
    writeFields([
      [1, IR_VERSION],
      [7, [...this.#fields, [12, port(output, "float32")]]],
      [8, [[2, OPSET]]],
      [8, [[1, RUNTIME_DOMAIN], [2, 1]]],
    ], writer);
    writeFileSync(this.path, writer.finish());
  }

  #newValue(): Value {
    return `v${this.#values++}`;
  }

  #addNode(operator: string, inputs: Value[], outputs: Value[], attributes: Record<string, Attribute>): void {
    const node: Field[] = [
      ...repeated(1, inputs),
      ...repeated(2, outputs),
      [4, operator],
      ...repeated(5, Object.entries(attributes).map(attribute)),
      [7, RUNTIME_OPERATORS.includes(operator) ? RUNTIME_DOMAIN : ""],
    ];
    this.#fields.push([1, node]);
  }

  #storeExternally(bytes: Uint8Array): Field[] {
    const file = `${this.path}_data`;
    const place = { location: basename(file), offset: this.#dataBytes, length: bytes.length };
    appendFileSync(file, bytes);
    this.#dataBytes += bytes.length;
    // biome-ignore format: a key and its value
    const entries = Object.entries(place).map<Field[]>(([key, value]) => [[1, key], [2, String(value)]]);
    return [...repeated(13, entries), [14, 1]];
  }
}
