import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { type Dialect, without } from "../hooks/dialect.ts";
import { mcp, trust } from "./config.ts";
import { callsIn, reader } from "./transcript.ts";

const withoutWrappers = without([
  "environment_context",
  "user_instructions",
  "user_shell_command",
  "subagent_notification",
  "turn_aborted",
  "hook_prompt",
  "skill",
]);

/** The editor's extension puts the open files and the selection before what was typed. */
const EDITOR_CONTEXT = /^\s*# (?:Context from my IDE setup|Files mentioned by the user):.*?^## My request for Codex:/ms;

/** No tool's result is shortened: Codex cuts it before a hook sees it, and a hook can only report the call as blocked. */
export const codex: Dialect = {
  name: "codex",
  label: "Codex",
  folder: () => resolve(process.env.CODEX_HOME || join(homedir(), ".codex")),
  hooksFile: "hooks.json",
  mcp,
  sessionOfCall: (meta) => meta.sessionId,
  consent: trust,
  wordsIn: (prompt) => withoutWrappers(prompt.replace(EDITOR_CONTEXT, "")),
  transcripts: [/^sessions$/, /^\d{4}$/, /^\d\d$/, /^\d\d$/, /^rollout-.*\.jsonl(?:\.zst)?$/],
  reader,
  callsIn,
};
