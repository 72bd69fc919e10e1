import { existsSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { replaceFile, replaceJson } from "../../../base/files.ts";
import { findProgram } from "../../../base/processes.ts";
import type { AgentSettings, Parts } from "../../agent.ts";
import { installPlugin, type Launch, pluginFolder, pluginState } from "../plugin-files.ts";
import { CONFIG_EDITS, type EditChoices, isWanted, namesKeryx, undoEdit } from "./config-edits.ts";
import { HermesConfig } from "./hermes-config.ts";
import { type HermesProfile, usualDataFolder } from "./profiles.ts";
import { keptFolderPath, NEW_RECORD, readRecord, recordPath, type SetupRecord } from "./record.ts";

/** The folder alone proves nothing: Keryx makes it for its own data. */
export const hasHermes = ({ hermesHome }: HermesProfile): boolean =>
  ["config.yaml", "state.db", ".env", "SOUL.md"].some((name) => existsSync(join(hermesHome, name))) ||
  findProgram("hermes") !== undefined;

/** Whether the profile has been set up, or has a config that says so, as a clone has. */
export function usesKeryx({ hermesHome }: HermesProfile): boolean {
  if (readRecord(hermesHome) || existsSync(pluginFolder(hermesHome))) return true;
  try {
    return namesKeryx(new HermesConfig(hermesHome));
  } catch {
    // Hermes cannot read that config either, so it loads nothing by it.
    return false;
  }
}

export const partsOf = ({ hermesHome }: HermesProfile, settings: AgentSettings): Parts => ({
  memory: (readRecord(hermesHome) ?? NEW_RECORD).memory,
  outputs: settings.outputs.enabled,
});

/** The config and the record as they would be after setup. Nothing is written. Throws if the config cannot be edited. */
export function draft(profile: HermesProfile, choices: EditChoices): { config: HermesConfig; record: SetupRecord } {
  const { hermesHome, home } = profile;
  const config = new HermesConfig(hermesHome);
  const former = readRecord(hermesHome) ?? { ...NEW_RECORD, createdConfig: !config.exists };
  const changes = { ...former.changes };
  for (const edit of CONFIG_EDITS) {
    const recorded = changes[edit.name] ?? [];
    if (isWanted(edit, choices)) {
      changes[edit.name] = [...recorded, ...edit.wishes(config, choices).flatMap((wish) => config.grant(wish))];
    } else {
      undoEdit(edit, config, recorded);
      changes[edit.name] = [];
    }
  }
  const dataFolder = home.root === usualDataFolder(hermesHome) ? undefined : { path: home.root, hermesHome };
  return { config, record: { ...former, memory: choices.memory, changes, dataFolder } };
}

const isInstalled = (hermesHome: string, launch: Launch): boolean =>
  isDeepStrictEqual(pluginState(hermesHome), { status: "current", launch });

/** Installs the plugin and switches it on. A repeat with nothing to change writes nothing. */
export function wire(profile: HermesProfile, choices: EditChoices, command: string[]): void {
  const { hermesHome, home } = profile;
  const { config, record } = draft(profile, choices);
  const launch = { command, dataFolder: home.root };
  const text = `${JSON.stringify(record, null, 2)}\n`;
  const isWired = isInstalled(hermesHome, launch) && isDeepStrictEqual(readRecord(hermesHome), JSON.parse(text));
  if (isWired && !config.isChanged) return;

  // In this order, an interruption leaves no change unrecorded, and no config that names a missing plugin.
  replaceFile(recordPath(hermesHome), text);
  installPlugin(hermesHome, launch);
  config.save();
  rmSync(keptFolderPath(hermesHome), { force: true });
}

/** Brings an installed plugin up to date, and leaves the config alone. */
export function refreshPlugin({ hermesHome, home }: HermesProfile, command: string[]): void {
  const launch = { command, dataFolder: home.root };
  if (isInstalled(hermesHome, launch)) return;
  installPlugin(hermesHome, launch);
  // The record's time tells whether a gateway has loaded this plugin.
  if (readRecord(hermesHome)) utimesSync(recordPath(hermesHome), new Date(), new Date());
}

/** The config as it would be after uninstalling. Nothing is written. */
export function unwiredConfig({ hermesHome }: HermesProfile): HermesConfig {
  const config = new HermesConfig(hermesHome);
  const changes = readRecord(hermesHome)?.changes ?? {};
  for (const edit of CONFIG_EDITS.toReversed()) undoEdit(edit, config, changes[edit.name]);
  return config;
}

export function unwire(profile: HermesProfile): void {
  const { hermesHome } = profile;
  const { createdConfig, dataFolder } = readRecord(hermesHome) ?? NEW_RECORD;
  unwiredConfig(profile).save({ removeIfEmpty: createdConfig });
  if (dataFolder) replaceJson(keptFolderPath(hermesHome), { dataFolder });
  rmSync(pluginFolder(hermesHome), { recursive: true, force: true });
  rmSync(recordPath(hermesHome), { force: true });
}
