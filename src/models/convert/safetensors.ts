import { closeSync, openSync, readSync } from "node:fs";
import { z } from "zod";

const LENGTH_BYTES = 8;
const VALUE_BYTES = { F32: 4, BF16: 2 };

const tensorEntry = z.object({
  dtype: z.enum(["F32", "BF16"]),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** A bfloat16 is the upper half of a float32. */
function widen(halves: Uint16Array): Float32Array {
  const words = new Uint32Array(halves.length);
  for (let i = 0; i < halves.length; i++) words[i] = (halves[i] as number) << 16;
  return new Float32Array(words.buffer);
}

export interface StoredTensor {
  /** The number of values in a row. */
  width: number;
  /** These rows, one after another. By default, the whole tensor. */
  read(rows?: number[]): Float32Array;
}

/** A `.safetensors` file, of which only the rows that are asked for are read. */
export class Safetensors {
  readonly #file: number;
  readonly #header: Record<string, unknown>;
  readonly #dataStart: number;

  constructor(private readonly path: string) {
    this.#file = openSync(path, "r");
    try {
      const length = Number(this.#fill(Buffer.alloc(LENGTH_BYTES), 0).readBigUInt64LE());
      this.#header = JSON.parse(this.#fill(Buffer.alloc(length), LENGTH_BYTES).toString());
      this.#dataStart = LENGTH_BYTES + length;
    } catch (cause) {
      this.close();
      throw new Error(`${path} is not a safetensors file. Copy the model again.`, { cause });
    }
  }

  has(name: string): boolean {
    return name in this.#header;
  }

  tensor(name: string): StoredTensor {
    const { data: entry } = tensorEntry.safeParse(this.#header[name]);
    if (!entry) throw new Error(`${this.path} has no float32 or bfloat16 ${name}. Choose an ONNX export of the model.`);
    const [start, end] = entry.data_offsets;
    const width = entry.shape.at(-1) ?? 1;
    const rowBytes = width * VALUE_BYTES[entry.dtype];
    const read = (rows?: number[]): Float32Array => {
      const bytes = new Uint8Array(rows ? rows.length * rowBytes : end - start);
      if (!rows) this.#fill(bytes, this.#dataStart + start);
      for (const [i, row] of rows?.entries() ?? []) {
        this.#fill(bytes.subarray(i * rowBytes, (i + 1) * rowBytes), this.#dataStart + start + row * rowBytes);
      }
      return entry.dtype === "F32" ? new Float32Array(bytes.buffer) : widen(new Uint16Array(bytes.buffer));
    };
    return { width, read };
  }

  close(): void {
    closeSync(this.#file);
  }

  #fill<T extends Uint8Array>(bytes: T, position: number): T {
    if (readSync(this.#file, bytes, 0, bytes.length, position) === bytes.length) return bytes;
    throw new Error(`${this.path} is cut short. Copy the model again.`);
  }
}
