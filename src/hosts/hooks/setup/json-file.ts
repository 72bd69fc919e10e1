import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import { KeryxError } from "../../../base/errors.ts";
import { readUtf8IfPresent } from "../../../base/files.ts";

/** An agent's file of settings. A missing or blank one is empty, and one that does not fit the schema is refused. */
export function readJson<T>(path: string, schema: z.ZodType<T>): T {
  const refusal = (fault: string): KeryxError => new KeryxError("invalid_config", `${path} ${fault}. Repair it first.`);
  const text = readUtf8IfPresent(path, "invalid_config")?.trim() || "{}";
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The parser's message quotes the file, which may hold keys.
    throw refusal("is not valid JSON");
  }
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue) throw refusal(`has something unexpected at ${issue.path.join(".") || "its top"}`);
  // The schema's own output would put the keys in another order.
  return value as T;
}

/** The file's text with this value, in its own indentation and line ends. Undefined if nothing is left in it. */
export function jsonText(path: string, value: object): string | undefined {
  const former = readUtf8IfPresent(path);
  const json = JSON.stringify(value, null, /^[ \t]+/m.exec(former ?? "")?.[0] ?? 2);
  if (former?.trim() && isDeepStrictEqual(JSON.parse(former), JSON.parse(json))) return former;
  return json === "{}" ? undefined : `${json}\n`.replaceAll("\n", former?.includes("\r\n") ? "\r\n" : "\n");
}

/** Undefined for an empty list or object, so that its key is left out. */
export const unlessEmpty = <T extends object>(value: T): T | undefined =>
  Object.values(value).some((item) => item !== undefined) ? value : undefined;
