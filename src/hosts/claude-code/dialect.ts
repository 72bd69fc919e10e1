import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { z } from "zod";
import { type Dialect, type McpFile, without } from "../hooks/dialect.ts";
import type { McpEntry } from "../hooks/link.ts";
import { jsonText, readJson, unlessEmpty } from "../hooks/setup/json-file.ts";
import { callsIn, reader } from "./transcript.ts";

const usualFolder = (): string => join(homedir(), ".claude");
const namedFolder = (): string | undefined => process.env.CLAUDE_CONFIG_DIR && resolve(process.env.CLAUDE_CONFIG_DIR);

const stateSchema = z.looseObject({ mcpServers: z.record(z.string(), z.custom<McpEntry>()).optional() });

const mcp: McpFile = {
  /** It lies beside the usual folder, but within one that the variable names. */
  path: (folder) => join(folder === usualFolder() && folder !== namedFolder() ? homedir() : folder, ".claude.json"),
  entryIn: (path) => readJson(path, stateSchema).mcpServers?.keryx,
  withEntry(path, keryx) {
    const state = readJson(path, stateSchema);
    return jsonText(path, { ...state, mcpServers: unlessEmpty({ ...state.mcpServers, keryx }) });
  },
};

/** What a background task, another agent or a chat channel has sent. */
const SENDERS = ["task-notification", "teammate-message", "cross-session-message", "channel(?= source=)"];

/** Claude Code follows such a message with advice of its own, so none of the prompt is the user's. */
const RELAYED = new RegExp(`^\\s*<(${SENDERS.join("|")})[ >].*</\\1>`, "s");

const withoutWrappers = without([
  "system-reminder",
  ...SENDERS,
  "user-prompt-submit-hook",
  "(?:local-)?command-[a-z]+",
  "bash-[a-z]+",
  "ide_[a-z_]+",
]);

const INTERRUPTION = /^\[Request interrupted by user[^\]]*\]/;

export const claudeCode: Dialect = {
  name: "claude-code",
  label: "Claude Code",
  folder: () => namedFolder() || usualFolder(),
  hooksFile: "settings.json",
  shortenedTool: "Bash",
  mcp,
  sessionOfCall: () => process.env.CLAUDE_CODE_SESSION_ID,
  wordsIn: (prompt) => (RELAYED.test(prompt) ? "" : withoutWrappers(prompt.replace(INTERRUPTION, ""))),
  transcripts: [/^projects$/, /^/, /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\.jsonl$/],
  reader,
  callsIn,
};
