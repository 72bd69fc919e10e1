import { parse, TomlError } from "smol-toml";
import { z } from "zod";
import { KeryxError } from "./base/errors.ts";
import { readUtf8IfPresent } from "./base/files.ts";
import { consolidationSettings } from "./consolidate/settings.ts";
import { runSettings } from "./control/settings.ts";
import { taskSettings } from "./control/tasks/settings.ts";
import { remoteSettings } from "./engine/remote/settings.ts";
import { everosSettings } from "./hosts/everos/settings.ts";
import { boardSettings } from "./hosts/hermes/board/settings.ts";
import { serverSettings } from "./http/settings.ts";
import { memorySettings } from "./memory/settings.ts";
import { llmSettings } from "./models/chat-settings.ts";
import { embeddingSettings, rerankSettings } from "./models/settings.ts";
import { outputSettings } from "./outputs/settings.ts";
import { providerSettings } from "./providers/settings.ts";

export const configSchema = z.strictObject({
  server: serverSettings.prefault({}),
  remote: remoteSettings.prefault({}),
  memory: memorySettings.prefault({}),
  consolidation: consolidationSettings.prefault({}),
  providers: providerSettings.extend({ everos: everosSettings.prefault({}) }).prefault({}),
  outputs: outputSettings.prefault({}),
  runs: runSettings.prefault({}),
  tasks: taskSettings.prefault({}),
  board: boardSettings.prefault({}),
  llm: llmSettings.prefault({}),
  embedding: embeddingSettings.prefault({}),
  rerank: rerankSettings.prefault({}),
});

export type Config = z.infer<typeof configSchema>;

/** Reads `config.toml`; a missing file means the defaults. Each mistake is named by line and key, never by value. */
export function loadConfig(path: string): Config {
  const source = readUtf8IfPresent(path, "invalid_config") ?? "";
  const result = configSchema.safeParse(parseToml(path, source));
  if (result.success) return result.data;
  const describe = (key: PropertyKey[], fault: string): string =>
    `${path}:${lineOf(source, key)}: ${key.join(".")}: ${fault}`;
  const faults = result.error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) =>
          describe([...issue.path, key], `unknown key; expected one of ${keysAt(issue.path).join(", ")}`),
        )
      : [describe(issue.path, issue.message)],
  );
  throw new KeryxError("invalid_config", faults.join("\n"));
}

function parseToml(path: string, source: string): unknown {
  try {
    return parse(source);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The parser's message goes on to quote the file, which may hold keys.
    const key = /^\s*([\w.-]+)\s*=/.exec(source.split("\n")[error.line - 1] ?? "")?.[1];
    throw new KeryxError(
      "invalid_config",
      `${path}:${error.line}: ${key ? `${key}: ` : ""}${error.message.split("\n")[0]}`,
    );
  }
}

function keysAt(path: PropertyKey[]): string[] {
  let schema: z.core.JSONSchema._JSONSchema | undefined = z.toJSONSchema(configSchema, {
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
