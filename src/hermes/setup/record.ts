import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "./hermes-config.ts";

/** The halves of Keryx, each of which can be switched off in a profile. */
export interface Parts {
  memory: boolean;
  outputs: boolean;
}

/** What setup did in one Hermes home. It is kept outside the data folder, which a user may delete. */
export interface SetupRecord {
  parts: Parts;
  /** Hermes's `tool_output.max_bytes` before setup raised it. */
  formerOutputLimit: number;
  /** The steps taken in `config.yaml`, by the name of the edit that took them. */
  changes: Record<string, Change[]>;
  createdConfig: boolean;
  /** Where `KERYX_HOME` pointed, and for which Hermes home: a copy of the profile must not share the memory. */
  dataFolder?: { path: string; hermesHome: string } | undefined;
}

export const HERMES_OUTPUT_LIMIT = 50_000;

export const NEW_RECORD: SetupRecord = {
  parts: { memory: true, outputs: true },
  formerOutputLimit: HERMES_OUTPUT_LIMIT,
  changes: {},
  createdConfig: false,
};

export const recordPath = (hermesHome: string): string => join(hermesHome, "keryx-setup.json");

export function readRecord(hermesHome: string): SetupRecord | undefined {
  try {
    return { ...NEW_RECORD, ...JSON.parse(readFileSync(recordPath(hermesHome), "utf8")) };
  } catch {
    // Without a record, setup and uninstall go by what the config says.
    return undefined;
  }
}

/** The user's choices, as the plugin's settings carry them. */
export function pluginSwitches(hermesHome: string): Parts & { formerOutputLimit: number } {
  const { parts, formerOutputLimit } = readRecord(hermesHome) ?? NEW_RECORD;
  return { ...parts, formerOutputLimit };
}
