import { join } from "node:path";
import { readTextIfPresent } from "../../base/files.ts";

export const AGENT_NAMES = ["claude-code", "codex"] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

/** What setup leaves in an agent's folder. It is kept out of the hooks' command, since Codex must trust each new one. */
export interface Link {
  agent: AgentName;
  dataFolder: string;
  memory: boolean;
  /** Starts the installed copy of Keryx. */
  command: string[];
  /** The user's own entry for `keryx mcp`, which uninstall puts back. */
  formerMcp?: McpEntry | undefined;
  /** The permissions that setup gives and the user had given already, which uninstall leaves. */
  formerRules?: string[] | undefined;
}

export interface McpEntry {
  args?: string[];
  [key: string]: unknown;
}

export const linkPath = (folder: string): string => join(folder, "keryx.json");

export function readLink(folder: string): Link | undefined {
  const text = readTextIfPresent(linkPath(folder));
  return text === undefined ? undefined : JSON.parse(text);
}

export const conversationOf = (agent: AgentName, session: string): string => `${agent}:${session}`;
