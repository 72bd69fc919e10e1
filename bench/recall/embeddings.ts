import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../../src/base/hash.ts";
import { folderName } from "../../src/base/names.ts";
import { userCacheDir } from "../../src/base/paths.ts";
import { cutText, type Embedder, type ModelSource } from "../../src/models/embedder.ts";
import { embeddingSettings } from "../../src/models/settings.ts";
import { modelSource } from "../../src/models/source.ts";
import type { PackedVector } from "../../src/models/types.ts";
import { pack } from "../../src/models/vector-math.ts";

/** An entry of the cache is the text's digest, the vector's scale and size, and then its values. */
const KEY_BYTES = 16;
const HEADER_BYTES = KEY_BYTES + 8;

/** A local model whose vectors are kept on disk by text, so that only the first run is slow. */
export class Embeddings {
  readonly #vectors = new Map<string, PackedVector>();
  readonly #source: ModelSource;
  readonly #file: string;
  #embedder: Promise<Embedder> | undefined;

  constructor(readonly model: string) {
    const folder = join(userCacheDir(), "bench");
    mkdirSync(folder, { recursive: true });
    this.#source = modelSource(embeddingSettings.parse({ model }));
    this.#file = join(folder, `${folderName(model)}.vectors`);
    const bytes = existsSync(this.#file) ? readFileSync(this.#file) : Buffer.alloc(0);
    for (let at = 0; at < bytes.length; ) {
      const values = new Int8Array(
        bytes.buffer,
        bytes.byteOffset + at + HEADER_BYTES,
        bytes.readUInt32LE(at + KEY_BYTES + 4),
      );
      this.#vectors.set(bytes.toString("latin1", at, at + KEY_BYTES), {
        values,
        scale: bytes.readFloatLE(at + KEY_BYTES),
      });
      at += HEADER_BYTES + values.length;
    }
  }

  async embed(texts: string[]): Promise<PackedVector[]> {
    const vectors: PackedVector[] = [];
    for (const text of texts) vectors.push(this.#vectors.get(digest(text, KEY_BYTES)) ?? (await this.#compute(text)));
    return vectors;
  }

  /** As the server would give it. */
  readonly embedQuery = async (text: string): Promise<Float32Array> => {
    const [{ values, scale }] = (await this.embed([text])) as [PackedVector];
    return new Float32Array(values).map((value) => value * scale);
  };

  async close(): Promise<void> {
    await (await this.#embedder)?.close();
  }

  async #compute(text: string): Promise<PackedVector> {
    this.#embedder ??= this.#source.load({ signal: new AbortController().signal, onDownload() {} });
    const vector = pack((await (await this.#embedder).embedQuery(cutText(text))) as Float32Array);
    const key = digest(text, KEY_BYTES);
    const header = Buffer.alloc(HEADER_BYTES, key);
    header.writeFloatLE(vector.scale, KEY_BYTES);
    header.writeUInt32LE(vector.values.length, KEY_BYTES + 4);
    appendFileSync(this.#file, Buffer.concat([header, new Uint8Array(vector.values.buffer)]));
    this.#vectors.set(key, vector);
    return vector;
  }
}
