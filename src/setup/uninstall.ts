import { existsSync } from "node:fs";
import { userCacheDir } from "../base/paths.ts";
import { otherProvider } from "../hosts/hermes/setup/config-edits.ts";
import { findGateway, restartCommand } from "../hosts/hermes/setup/gateway.ts";
import { type Profile, profileAt } from "../hosts/hermes/setup/profiles.ts";
import { disconnect, runProfileOf } from "../hosts/hermes/setup/run-profiles.ts";
import { unwire, unwiredConfig, usesKeryx } from "../hosts/hermes/setup/wiring.ts";
import { removeLauncher } from "./launcher.ts";
import { installFolder, knownHomes, removeProgram } from "./program.ts";
import { stopAll } from "./stop.ts";

export interface UninstallResult {
  profiles: { profile: string; provider: string | undefined; restart: string | undefined }[];
  /** False while another profile or Hermes home still runs it. */
  removedCommand: boolean;
  /** What is the user's to keep or delete. */
  kept: { memory: string[]; runProfiles: string[]; models: string | undefined };
}

/** Undoes what setup changed in these profiles, and keeps their memory. The command goes with the last of them. */
export async function uninstall(profiles: Profile[]): Promise<UninstallResult> {
  // A config that cannot be edited stops this before any change.
  const results = profiles.map((profile) => ({
    profile: profile.name,
    provider: otherProvider(unwiredConfig(profile)),
    restart: findGateway(profile) && restartCommand(profile),
  }));
  const runProfiles = profiles.flatMap((profile) => runProfileOf(profile)?.name ?? []);
  for (const profile of profiles) {
    // The plugin goes first, or a turn under way could start the server again.
    unwire(profile);
    await stopAll(profile.home);
    disconnect(profile);
  }
  const removedCommand = existsSync(installFolder()) && !knownHomes().map(profileAt).some(usesKeryx);
  if (removedCommand) {
    removeLauncher();
    removeProgram();
  }
  const memory = profiles.map(({ home }) => home.root).filter((folder) => existsSync(folder));
  const models = removedCommand && existsSync(userCacheDir()) ? userCacheDir() : undefined;
  return { profiles: results, removedCommand, kept: { memory, runProfiles, models } };
}
