import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Document, isMap, parseDocument } from "yaml";
import { KeryxError } from "../../../base/errors.ts";
import { replaceFile } from "../../../base/files.ts";
import { hermesHome, hermesRootOf } from "../../../base/paths.ts";
import { ownCommand } from "../../../client/lifecycle.ts";
import { findHermes } from "../install.ts";
import { installPlugin, pluginState } from "../plugin-files.ts";
import { CONFIG_EDITS } from "../setup/config-edits.ts";
import { findGateway } from "../setup/gateway.ts";
import { HermesConfig, type Wish } from "../setup/hermes-config.ts";
import { profileAt } from "../setup/profiles.ts";
import { RUN_PROFILE_MARK } from "../setup/run-profiles.ts";
import { modelVariables, setVariables } from "./environment.ts";
import { changesForSharing, switchApiOn } from "./host-gateway.ts";
import { apiSettingsOf, envPath, readEnv, readSaved, type Saved, savedProgram } from "./saved.ts";
import type { ConnectOptions } from "./schemas.ts";

/** Long enough for a person to see a notification and get to a keyboard. */
const APPROVAL_SECONDS = 30 * 60;

/** What follows the user's own config at each connect: how models are reached and used, and what is never allowed. */
const COPIED = [
  ...["model", "providers", "custom_providers", "fallback_providers", "fallback_model", "credential_pool_strategies"],
  ...["auxiliary", "delegation", "moa", "openrouter", "bedrock", "vertex", "prompt_caching", "compression", "agent"],
  ...["model_catalog", "network", "security", "lsp", "timezone", "approvals.deny", "_config_version"],
];

/** Nothing here works unasked: no second dispatcher on the user's board, and no model call outside a run. */
const OWN_SETTINGS = {
  // That runtime hands whole turns to another agent, where the plugin has no say.
  "model.openai_runtime": null,
  "approvals.mode": "manual",
  "delegation.subagent_auto_approve": false,
  // `tasks.max_running` is the limit. Hermes would refuse an eleventh run.
  "gateway.api_server.max_concurrent_runs": 0,
  "kanban.dispatch_in_gateway": false,
  "auxiliary.title_generation.enabled": false,
  "curator.enabled": false,
  "memory.memory_enabled": false,
  "memory.user_profile_enabled": false,
  "memory.nudge_interval": 0,
  "skills.creation_nudge_interval": 0,
};

type Place = Pick<Saved, "profile" | "profile_home" | "is_own">;

/** The profile that runs use: the one named, or else Keryx's own for this Hermes home. */
export function placeOf(hermesHome: string, chosen: string | undefined): Place {
  const users = profileAt(hermesHome).name;
  const root = hermesRootOf(hermesHome);
  const profile = chosen ?? (users === "default" ? "keryx" : `keryx-${users}`);
  const profile_home = profile === "default" ? root : join(root, "profiles", profile);
  const is_own = existsSync(join(profile_home, RUN_PROFILE_MARK)) || !existsSync(profile_home);
  if (chosen && !existsSync(profile_home))
    throw new KeryxError("not_found", `Hermes has no profile named "${chosen}". \`hermes profile list\` shows them.`);
  if (!chosen && !is_own) {
    const fix = `Run in it with \`keryx connect --run-in ${profile}\`, or rename it.`;
    throw new KeryxError("conflict", `Hermes has a profile named "${profile}" that Keryx did not make. ${fix}`);
  }
  return { profile, profile_home, is_own };
}

function copyModelSettings({ program, hermes_home, profile_home, shared }: Saved): void {
  const users = new HermesConfig(hermes_home);
  if (!users.get(["model"]))
    throw new KeryxError("invalid_config", `${users.path} names no model. Choose one with \`${program} model\`.`);
  replaceFile(
    join(profile_home, RUN_PROFILE_MARK),
    "Keryx made this profile for its runs. `keryx connect` keeps it up to date.\n",
  );
  // The user's own skills are read in place, and they include those that Hermes bundles.
  replaceFile(join(profile_home, ".no-bundled-skills"), "");

  const { path, text, exists } = new HermesConfig(profile_home);
  const config: Document = parseDocument(text.trim() || "{}", { version: "1.1" });
  const set = (key: string, value: unknown): void => {
    const path = key.split(".");
    if (value == null && !config.hasIn(path)) return;
    for (const section of path.map((_, depth) => path.slice(0, depth)).slice(1))
      if (!isMap(config.getIn(section))) config.setIn(section, config.createNode({}));
    if (value == null) config.deleteIn(path);
    else config.setIn(path, config.createNode(value));
  };
  const copied = COPIED.map((key) => users.get(key.split(".")));
  for (const [index, key] of COPIED.entries()) set(key, copied[index]);
  for (const [key, value] of Object.entries(OWN_SETTINGS)) set(key, value);
  // Without this, a second profile makes the user's gateway serve them all. Earlier releases ignore it.
  set("gateway.standalone", shared ? null : true);
  if (!exists) {
    set("skills.external_dirs", [join(hermes_home, "skills")]);
    // Runs need the local backend. Someone who chose a sandbox must give it up knowingly, so it is not dropped here.
    set("terminal.backend", users.get(["terminal", "backend"]));
  }
  replaceFile(path, config.toString({ directives: false, collectionStyle: "block" }));
  setVariables(profile_home, modelVariables(hermes_home, JSON.stringify(copied)));
}

function refuseIfTaken({ profile, profile_home }: Saved, dataFolder: string): void {
  const plugin = pluginState(profile_home);
  if (
    "launch" in plugin &&
    existsSync(plugin.launch.dataFolder) &&
    realpathSync(plugin.launch.dataFolder) !== realpathSync(dataFolder)
  ) {
    const fault = `The profile "${profile}" belongs to the memory in ${plugin.launch.dataFolder}.`;
    throw new KeryxError("conflict", `${fault} Connect from there, or choose another with --run-in.`);
  }
}

export function installOwnPlugin(saved: Saved, dataFolder: string): void {
  const { hermes_home, profile_home } = saved;
  refuseIfTaken(saved, dataFolder);
  // The command that setup installed outlives a checkout or a package manager's cache.
  const users = pluginState(hermes_home);
  installPlugin(profile_home, {
    command: users.status === "current" ? users.launch.command : ownCommand(),
    dataFolder,
  });
}

/** Makes a profile fit for runs. In one that the user made, it adds what is missing and overrides no choice. */
export async function prepareProfile(saved: Saved, dataFolder: string): Promise<void> {
  const { profile_home, is_own, gateway_url } = saved;
  refuseIfTaken(saved, dataFolder);
  if (is_own) copyModelSettings(saved);

  const config = new HermesConfig(profile_home);
  const needsKey = !readEnv(profile_home).API_SERVER_KEY && !gateway_url;
  // A new key would override that one, and lock out whatever uses it.
  if (needsKey && apiSettingsOf(profile_home).isInConfig) {
    const fix = `Copy its key and port to ${envPath(profile_home)}, as API_SERVER_KEY and API_SERVER_PORT.`;
    throw new KeryxError("conflict", `${config.path} sets up the API server. ${fix}`);
  }
  const defaults: Wish[] = [
    { kind: "set", path: ["approvals", "mode"], value: "manual" },
    { kind: "set", path: ["approvals", "timeout"], value: APPROVAL_SECONDS },
  ];
  for (const wish of defaults) if ((config.get(wish.path) ?? "") === "") config.grant(wish);
  for (const edit of CONFIG_EDITS)
    for (const wish of edit.wishes(config, { memory: true, outputs: true })) config.grant(wish);
  installOwnPlugin(saved, dataFolder);
  config.save();

  if (needsKey) await switchApiOn(profile_home);
}

/** The connection that these options ask for, given the one that was saved. It changes nothing. */
export function chooseConnection(dataFolder: string, options: ConnectOptions): Saved {
  const before = readSaved(dataFolder);
  const kept = options.reset ? undefined : before;
  const hermes_home = resolve(options.hermes_home ?? before?.hermes_home ?? hermesHome());
  const program = options.program ?? savedProgram(dataFolder) ?? findHermes(hermes_home);
  if (!program || !existsSync(program))
    throw new KeryxError(
      "not_found",
      `${program ?? "Hermes"} was not found. \`keryx connect\` offers to install Hermes.`,
    );
  const place = placeOf(hermes_home, options.profile ?? (kept?.is_own === false ? kept.profile : undefined));
  const same = kept?.profile_home === place.profile_home ? kept : undefined;
  const chosen: Saved = {
    ...{ program, hermes_home, ...place },
    gateway_url: options.gateway_url ?? same?.gateway_url,
    dashboard_url: options.dashboard_url ?? kept?.dashboard_url,
  };
  if (chosen.gateway_url || place.profile === "default") return chosen;
  if (options.share_gateway === "agreed" || same?.shared === "agreed") return { ...chosen, shared: "agreed" };
  return options.share_gateway || servesAsItIs(chosen) ? { ...chosen, shared: "found" } : chosen;
}

/** Whether the host's gateway would carry this profile's runs with no change to itself, and no other gateway does. */
function servesAsItIs({ profile_home, is_own }: Saved): boolean {
  const isApart = !is_own && new HermesConfig(profile_home).get(["gateway", "standalone"]) === true;
  return (
    !isApart && !findGateway(profileAt(profile_home)) && changesForSharing(hermesRootOf(profile_home)).length === 0
  );
}
