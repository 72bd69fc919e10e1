import type { Role } from "../../store/records.ts";
import type { Outcome } from "../agent.ts";
import type { Call } from "../steps.ts";
import type { AgentName, McpEntry } from "./link.ts";

/** A message in a transcript. */
export interface Said {
  session: string;
  /** The id that the agent's hooks give this turn, if the transcript has it. */
  turn: string | undefined;
  role: Extract<Role, "user" | "assistant">;
  text: string;
  /** Epoch milliseconds. */
  at: number;
  folder: string | undefined;
}

/** Where an agent lists its MCP servers. */
export interface McpFile {
  path(folder: string): string;
  entryIn(path: string): McpEntry | undefined;
  /** The file's text with this as Keryx's entry, or with none. */
  withEntry(path: string, entry: McpEntry | undefined): string | undefined;
}

/** What is particular to one agent among those that share Claude Code's protocol for hooks. */
export interface Dialect {
  name: AgentName;
  label: string;
  /** The folder of its settings, as the agent itself would find it. */
  folder(): string;
  hooksFile: string;
  /** The tool whose results a hook can replace, if there is one. */
  shortenedTool?: string;
  mcp: McpFile;
  /** The session on whose behalf an MCP tool is called, given the call's `_meta`. */
  sessionOfCall(meta: Record<string, unknown>): unknown;
  /** What the user must still do before the agent runs the hooks that have this command. */
  consent?(folder: string, command: string): Outcome[];
  /** The user's own words in a prompt, without what the agent added. */
  wordsIn(prompt: string): string;
  /** One pattern for each name in the path from the agent's folder to a transcript. */
  transcripts: RegExp[];
  /** Makes a reader of one transcript, which is given each of its lines in turn. */
  reader(): (line: unknown) => Said | undefined;
  /** The calls by which the agent did one turn's work, from the last lines of a transcript. */
  callsIn(lines: unknown[], turn: string): Call[];
}

/**
 * Removes the elements with these names that start a line, or follow another at once. One that the user mentions
 * within a sentence, or leaves open, stays.
 */
export const without = (tags: string[]): ((text: string) => string) => {
  const names = tags.join("|");
  const elements = new RegExp(`(?<=^|</(?:${names})>)[ \\t]*<(${names})(?: [^>\\n]*)?>.*?(</\\1>|(?!.))`, "gms");
  return (text) => text.replace(elements, (element, _, end) => (end ? "" : element)).trim();
};
