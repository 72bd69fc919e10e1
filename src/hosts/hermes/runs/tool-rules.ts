import { PROPOSE_TOOL } from "../../../control/runs/roles.ts";
import type { Run } from "../../../control/schemas.ts";

/**
 * Every run has these. The first two read a shortened output back. The others are Hermes's tool search, which gives no
 * power of its own: the plugin is asked about the tool that a call reaches.
 */
const ALWAYS = ["ctx_search", "ctx_read", "tool_search", "tool_describe", "tool_call"];

/** A tool that Hermes has renamed is listed under each name. */
const READING = ["read_file", "search_files", "skills_list", "skill_view", "todo", "todo_list"];

const MANAGER_TOOLS = [...READING, "keryx_search", "keryx_list", PROPOSE_TOOL.name];

const BROWSING = "back cdp click console dialog get_images navigate press scroll snapshot type vision".split(" ");

const EXECUTOR_TOOLS = [
  ...READING,
  ...["terminal", "process", "process_manage", "execute_code", "write_file", "patch", "delegate_task"],
  ...["web_search", "web_extract", "vision_analyze", "image_generate", "session_search", "skill_manage"],
  ...["ha_list_entities", "ha_get_state", "ha_list_services", "ha_call_service"],
  ...BROWSING.map((action) => `browser_${action}`),
];

/**
 * A scheduled job would escape the run's limits, and Hermes's own notes would land in the wrong profile.
 * Each is the name of a toolset, and has been that of its tool.
 */
const NEVER = ["cronjob", "memory"];

export interface ToolRules {
  allowed: string[];
  /** Whether the run also gets Keryx's tools, and those that the user gave the profile: MCP servers, plugins, toolsets. */
  configured: boolean;
  /** These two outweigh the others. */
  denied: string[];
  denied_toolsets: string[];
}

export function toolRules({ role, tools }: Run): ToolRules {
  const isManager = role === "manager";
  return {
    allowed: [...(isManager ? MANAGER_TOOLS : (tools ?? EXECUTOR_TOOLS)), ...ALWAYS],
    configured: !isManager && !tools,
    denied: isManager ? NEVER : [...NEVER, PROPOSE_TOOL.name],
    denied_toolsets: NEVER,
  };
}
