import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { KeryxError } from "../../../base/errors.ts";
import { controlPaths } from "../../../control/paths.ts";
import { readSaved } from "../connection/saved.ts";
import { type HermesProfile, listProfiles, profileAt } from "./profiles.ts";
import { unwire } from "./wiring.ts";

/** The file by which `keryx connect` marks a profile that it made. */
export const RUN_PROFILE_MARK = "keryx-profile";

export const isConnected = ({ home }: HermesProfile): boolean => readSaved(home.root) !== undefined;

/** The other profile in which this one's runs take place. It shares this one's data folder. */
export function runProfileOf({ hermesHome, home }: HermesProfile): HermesProfile | undefined {
  const folder = readSaved(home.root)?.profile_home;
  return folder && folder !== hermesHome && existsSync(folder) ? { ...profileAt(folder), home } : undefined;
}

/** The profiles that a person talks to, or just the one named. Those for runs are kept up by `keryx connect`. */
export function userProfiles(named?: HermesProfile): HermesProfile[] {
  const all = listProfiles();
  const forRuns = new Set(all.map((profile) => runProfileOf(profile)?.hermesHome));
  const isForRuns = ({ hermesHome }: HermesProfile): boolean =>
    forRuns.has(hermesHome) || existsSync(join(hermesHome, RUN_PROFILE_MARK));
  if (named && isForRuns(named)) {
    throw new KeryxError("conflict", `"${named.name}" is the profile for Keryx's runs. Name the one that you talk to.`);
  }
  return named ? [named] : all.filter((profile) => !isForRuns(profile));
}

/** Takes Keryx out of the profile for runs. */
export function disconnect(profile: HermesProfile): void {
  const runProfile = runProfileOf(profile);
  if (runProfile) unwire(runProfile);
  rmSync(controlPaths(profile.home.root).connection, { force: true });
}
