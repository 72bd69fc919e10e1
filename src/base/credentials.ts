import { randomBytes, timingSafeEqual } from "node:crypto";
import { readTextIfPresent, replaceFile } from "./files.ts";
import { digest } from "./hash.ts";

/** By this, masking knows one of Keryx's own secrets wherever it turns up. */
export const SECRET_PREFIX = "keryx_";

export const newSecret = (): string => SECRET_PREFIX + randomBytes(32).toString("base64url");

/** A secret is 256 random bits, so a quick hash is as safe as a slow one. */
export const hashOfSecret = (secret: string): string => digest(secret, 64);

export function isSameSecret(given: string, expected: string): boolean {
  const [left, right] = [Buffer.from(given), Buffer.from(expected)];
  return left.length === right.length && timingSafeEqual(left, right);
}

export const readSecret = (path: string): string | undefined => readTextIfPresent(path)?.trim() || undefined;

/** The secret in a private file, which is made on first use. */
export function lastingSecret(path: string): string {
  const existing = readSecret(path);
  if (existing) return existing;
  const secret = newSecret();
  replaceFile(path, `${secret}\n`);
  return secret;
}
