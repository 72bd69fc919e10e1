import { randomBytes, timingSafeEqual } from "node:crypto";
import { readTextIfPresent, replaceFile } from "../base/files.ts";
import { controlPaths } from "./paths.ts";

/** The token that may start runs, approve and merge. Nothing that Hermes is given holds it. */
export const readOperatorToken = (dataFolder: string): string | undefined =>
  readTextIfPresent(controlPaths(dataFolder).token)?.trim() || undefined;

/** For the server alone, which makes the token once. */
export function ensureOperatorToken(dataFolder: string): string {
  const existing = readOperatorToken(dataFolder);
  if (existing) return existing;
  const token = randomBytes(32).toString("base64url");
  replaceFile(controlPaths(dataFolder).token, `${token}\n`);
  return token;
}

export function isSameSecret(given: string, expected: string): boolean {
  const [left, right] = [Buffer.from(given), Buffer.from(expected)];
  return left.length === right.length && timingSafeEqual(left, right);
}
