import { claudeCode } from "./claude-code/dialect.ts";
import { codex } from "./codex/dialect.ts";
import type { Dialect } from "./hooks/dialect.ts";
import type { AgentName } from "./hooks/link.ts";

/** The agents that Keryx serves through hooks. */
export const DIALECTS: Record<AgentName, Dialect> = { "claude-code": claudeCode, codex };
