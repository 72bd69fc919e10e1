// Keeps what was quoted from a record without keeping a copy of it. A passage is encrypted with a key that is derived
// from the record's whole text, so once that text is forgotten, however that happens, nothing on disk can give it back.
import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { MemoryRecord } from "../store/records.ts";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const MAX_RECORDS = 5000;
const MAX_WORDINGS = 4;

const keyOf = ({ id, text }: MemoryRecord): Buffer => hash("sha256", `passage of ${id}\n${text}`, "buffer");

function decrypt(sealed: string, key: Buffer): string | undefined {
  const bytes = Buffer.from(sealed, "base64");
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  } catch {
    // The key is that of another text.
    return undefined;
  }
}

export class SealedPassages {
  /** By record id, the keys of the texts that it has had. They are never saved, and open a passage after an edit. */
  readonly #keys = new LRUCache<string, Buffer[]>({ max: MAX_RECORDS });

  seal(record: MemoryRecord, passage: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.keepKey(record), nonce);
    return Buffer.concat([nonce, cipher.update(passage), cipher.final(), cipher.getAuthTag()]).toString("base64");
  }

  /** The passage, if it can still be read, and whether the record has another text by now. */
  open(record: MemoryRecord, sealed: string): { passage: string | undefined; isEdited: boolean } {
    const passage = decrypt(sealed, keyOf(record));
    if (passage !== undefined) return { passage, isEdited: false };
    const earlier = (this.#keys.get(record.id) ?? []).map((key) => decrypt(sealed, key));
    return { passage: earlier.find((text) => text !== undefined), isEdited: true };
  }

  /** Lets the passages of a record's present text be read after it is edited, until `dropKeys`. */
  keepKey(record: MemoryRecord): Buffer {
    const key = keyOf(record);
    const others = (this.#keys.get(record.id) ?? []).filter((other) => !other.equals(key));
    this.#keys.set(record.id, [key, ...others].slice(0, MAX_WORDINGS));
    return key;
  }

  dropKeys(): void {
    this.#keys.clear();
  }
}
