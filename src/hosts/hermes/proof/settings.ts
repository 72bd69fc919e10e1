import { isRecord } from "../../../base/json.ts";
import { PLUGIN_NAME } from "../plugin-files.ts";
import { otherProvider } from "../setup/config-edits.ts";
import type { HermesConfig } from "../setup/hermes-config.ts";

/**
 * The settings that decide what a model is offered and sent. They are listed, so that no bot, scheduled job, MCP server
 * or hook comes along under a name that a later release brings.
 */
const COPIED = [
  ...["tools", "toolsets", "platform_toolsets", "known_plugin_toolsets", "tool_output", "agent", "memory"],
  ...["compression", "approvals", "_config_version"],
];

/** Keeps Hermes from going online, and from making model calls of its own. */
export const QUIET_SETTINGS = {
  security: { tirith_enabled: false, allow_lazy_installs: false },
  model_catalog: { enabled: false },
  lsp: { enabled: false },
  curator: { enabled: false },
  auxiliary: { title_generation: { enabled: false } },
  skills: { creation_nudge_interval: 0 },
  kanban: { auto_decompose: false },
};

/** The same for the environment. `proxy` must refuse to be one: Hermes checks online for updates and model lists. */
export const quietEnvironment = (proxy: string): Record<string, string> => ({
  HERMES_DISABLE_LAZY_INSTALLS: "1",
  HERMES_SKIP_NODE_BOOTSTRAP: "1",
  AWS_EC2_METADATA_DISABLED: "true",
  HTTPS_PROXY: proxy,
  NO_PROXY: "127.0.0.1,localhost",
});

const withoutKeys = (name: string, value: unknown): unknown =>
  typeof value === "string" && /key|token|secret|password|url/i.test(name) ? undefined : value;

/** The config of a scratch Hermes that treats a turn as the user's does, but talks to the model at `modelUrl`. */
export function scratchSettings(users: HermesConfig, modelUrl: string): object {
  const copied = Object.fromEntries(COPIED.map((key) => [key, users.get([key]) ?? undefined]));
  const settings = JSON.parse(JSON.stringify(copied, withoutKeys));
  const own = (list: string): string[] =>
    users.holds({ kind: "add", path: ["plugins", list], value: PLUGIN_NAME }) ? [PLUGIN_NAME] : [];
  return {
    ...settings,
    ...QUIET_SETTINGS,
    model: { provider: "custom", default: "scripted", api_key: "none", base_url: modelUrl, context_length: 200_000 },
    // Another provider would be sent the test. A name that Hermes cannot load keeps the slot taken all the same.
    memory: { ...(isRecord(settings.memory) && settings.memory), ...(otherProvider(users) && { provider: "another" }) },
    plugins: { enabled: own("enabled"), disabled: own("disabled"), isolation: users.get(["plugins", "isolation"]) },
  };
}
