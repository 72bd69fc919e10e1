import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "./hermes-config.ts";

/** What setup did in one Hermes home. It is kept outside the data folder, which a user may delete. */
export interface SetupRecord {
  /** False when the user wants only the shortening of tool output. */
  memory: boolean;
  /** The steps taken in `config.yaml`, by the name of the edit that took them. */
  changes: Record<string, Change[]>;
  createdConfig: boolean;
  /** Where `KERYX_HOME` pointed, and for which Hermes home: a copy of the profile must not share the memory. */
  dataFolder?: { path: string; hermesHome: string } | undefined;
}

export const NEW_RECORD: SetupRecord = { memory: true, changes: {}, createdConfig: false };

export const recordPath = (hermesHome: string): string => join(hermesHome, "keryx-setup.json");

export const readRecord = (hermesHome: string): SetupRecord | undefined => recordAt(recordPath(hermesHome));

function recordAt(path: string): SetupRecord | undefined {
  try {
    return { ...NEW_RECORD, ...JSON.parse(readFileSync(path, "utf8")) };
  } catch {
    // Without a record, setup and uninstall go by what the config says.
    return undefined;
  }
}

/** Uninstall leaves this note if the memory is not in the usual place, so that Keryx finds it again. */
export const keptFolderPath = (hermesHome: string): string => join(hermesHome, "keryx-data-folder.json");

/** The data folder that setup chose for this Hermes home, unless that is the usual one. */
export function chosenDataFolder(hermesHome: string): string | undefined {
  const chosen = (readRecord(hermesHome) ?? recordAt(keptFolderPath(hermesHome)))?.dataFolder;
  return chosen?.hermesHome === hermesHome ? chosen.path : undefined;
}
