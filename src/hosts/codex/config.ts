import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parse, stringify } from "smol-toml";
import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { readUtf8IfPresent } from "../../base/files.ts";
import { digest } from "../../base/hash.ts";
import { readToml } from "../../base/toml.ts";
import { type Outcome, ok } from "../agent.ts";
import type { McpFile } from "../hooks/dialect.ts";
import type { McpEntry } from "../hooks/link.ts";
import { hooksFileSchema } from "../hooks/setup/hooks-file.ts";
import { readJson } from "../hooks/setup/json-file.ts";

const stateSchema = z.object({ trusted_hash: z.string().optional(), enabled: z.boolean().optional() });

const configSchema = z.object({
  mcp_servers: z.record(z.string(), z.custom<McpEntry>()).optional(),
  features: z.object({ hooks: z.boolean().optional() }).optional(),
  hooks: z.object({ state: z.record(z.string(), stateSchema).optional() }).optional(),
});

const configPath = (folder: string): string => join(folder, "config.toml");
const readConfig = (path: string): z.output<typeof configSchema> => readToml(path, configSchema, "invalid_config");

/** Keryx's tables, each with the blank line above it. Comments after a table's last key belong to what follows. */
const OWN_TABLES =
  /(?:^\r?\n)?^[ \t]*\[mcp_servers\.["']?keryx["']?(?:\.[^\]\n]+)?\].*\r?\n?(?:(?:[ \t]*(?:#.*)?\r?\n)*[ \t]*[^\s[#].*\r?\n?)*/gm;

/** All that a config says, as plain data, if this were Keryx's entry. */
function meaning(text: string, replacement?: { keryx: McpEntry | undefined }): unknown {
  const config = parse(text);
  return JSON.parse(JSON.stringify({ ...config, mcp_servers: { ...(config.mcp_servers as object), ...replacement } }));
}

export const mcp: McpFile = {
  path: configPath,
  entryIn: (path) => readConfig(path).mcp_servers?.keryx,
  withEntry(path, keryx) {
    const source = readUtf8IfPresent(path);
    const wanted = meaning(source ?? "", { keryx });
    if (isDeepStrictEqual(meaning(source ?? ""), wanted)) return source;
    const eol = source?.includes("\r\n") ? "\r\n" : "\n";
    const rest = (source ?? "").replace(OWN_TABLES, "");
    const gap = rest === "" ? "" : rest.endsWith("\n") ? "\n" : "\n\n";
    const tables = keryx ? `${gap}${stringify({ mcp_servers: { keryx } }).trim()}\n` : "";
    const text = rest + tables.replaceAll("\n", eol);
    try {
      if (isDeepStrictEqual(meaning(text), wanted)) return text || undefined;
    } catch {
      // An inline table cannot be added to.
    }
    throw new KeryxError("invalid_config", `${path}: write each MCP server as a table, such as [mcp_servers.keryx].`);
  },
};

/** Codex runs a hook only once the user has trusted it, which it records as a hash of the hook in this form. */
export function trust(folder: string, command: string): Outcome[] {
  const { features, hooks } = readConfig(configPath(folder));
  if (features?.hooks === false) {
    const fix = `Remove \`hooks = false\` from [features] in ${configPath(folder)}.`;
    return [{ status: "fault", message: "All hooks are switched off.", fix }];
  }
  const path = join(folder, "hooks.json");
  const waiting = Object.entries(readJson(path, hooksFileSchema).hooks ?? {}).filter(([event, groups]) => {
    const index = groups.findIndex((group) => group.hooks?.[0]?.command === command);
    if (index < 0) return false;
    const name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
    const hook = { async: false, command, timeout: groups[index]?.hooks?.[0]?.timeout, type: "command" };
    const hash = `sha256:${digest(JSON.stringify({ event_name: name, hooks: [hook] }), 64)}`;
    const state = hooks?.state?.[`${path}:${name}:${index}:0`];
    return state?.trusted_hash !== hash || state.enabled === false;
  });
  if (waiting.length === 0) return ok("Codex trusts the hooks");
  const message = `Codex skips these hooks until you trust them: ${waiting.map(([event]) => event).join(", ")}.`;
  return [{ status: "warning", message, fix: "Start `codex`, type /hooks, and trust Keryx's hooks." }];
}
