import { createHash, hash } from "node:crypto";
import { createReadStream } from "node:fs";

/** The first `length` hex digits of the text's SHA-256. */
export const digest = (text: string, length = 16): string => hash("sha256", text).slice(0, length);

/** The SHA-256 of a file of any size. */
export async function hashFile(path: string, encoding: "hex" | "base64url" = "hex"): Promise<string> {
  const sum = createHash("sha256");
  for await (const chunk of createReadStream(path)) sum.update(chunk);
  return sum.digest(encoding);
}
