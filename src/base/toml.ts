import { parse, TomlError } from "smol-toml";
import { z } from "zod";
import { type ErrorCode, KeryxError } from "./errors.ts";
import { readUtf8IfPresent } from "./files.ts";

/** Reads a file of settings. A missing one counts as empty. Each mistake is named by line and key, never by value. */
export function readToml<Schema extends z.ZodType>(path: string, schema: Schema, code: ErrorCode): z.output<Schema> {
  const source = readUtf8IfPresent(path, code) ?? "";
  const result = schema.safeParse(parseToml(path, source, code));
  if (result.success) return result.data;
  const describe = (key: PropertyKey[], fault: string): string =>
    `${path}:${lineOf(source, key)}: ${key.join(".")}: ${fault}`;
  const faults = result.error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) =>
          describe([...issue.path, key], `unknown key; expected one of ${keysAt(schema, issue.path).join(", ")}`),
        )
      : [describe(issue.path, issue.message)],
  );
  throw new KeryxError(code, faults.join("\n"));
}

function parseToml(path: string, source: string, code: ErrorCode): unknown {
  try {
    return parse(source);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The parser's message goes on to quote the file, which may hold keys.
    const key = /^\s*([\w.-]+)\s*=/.exec(source.split("\n")[error.line - 1] ?? "")?.[1];
    throw new KeryxError(code, `${path}:${error.line}: ${key ? `${key}: ` : ""}${error.message.split("\n")[0]}`);
  }
}

function keysAt(root: z.ZodType, path: PropertyKey[]): string[] {
  let schema: z.core.JSONSchema._JSONSchema | undefined = z.toJSONSchema(root, {
    io: "input",
    unrepresentable: "any",
  });
  for (const step of path) {
    if (typeof schema !== "object") break;
    schema =
      typeof step === "number"
        ? [schema.items].flat()[0]
        : (schema.properties?.[String(step)] ?? schema.additionalProperties);
  }
  return Object.keys((typeof schema === "object" && schema.properties) || {});
}

/** The line that sets this key, or else the nearest table around it. The parser keeps no positions. */
function lineOf(source: string, key: PropertyKey[]): number {
  const split = (dotted: string): string[] => dotted.split(".").map((part) => part.trim().replace(/^["']|["']$/g, ""));
  const wanted = key.map(String);
  const arrayLengths = new Map<string, number>();
  let table: string[] = [];
  let best = { line: 1, depth: 0 };
  source.split("\n").forEach((text, index) => {
    const [, isArray, header] = /^\s*\[(\[?)([^[\]]+)\]/.exec(text) ?? [];
    if (header) table = split(header);
    if (header && isArray) {
      const position = arrayLengths.get(header) ?? 0;
      arrayLengths.set(header, position + 1);
      table.push(String(position));
    }
    const name = /^\s*([^#=[]+)=/.exec(text)?.[1];
    const path = name ? [...table, ...split(name)] : header ? table : [];
    const depth = Math.min(path.length, wanted.length);
    if (depth > best.depth && path.slice(0, depth).every((part, level) => part === wanted[level]))
      best = { line: index + 1, depth };
  });
  return best.line;
}
