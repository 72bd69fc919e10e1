import { stopAll } from "../stop.ts";
import { otherProvider } from "./config-edits.ts";
import { findGateway, restartCommand } from "./gateway.ts";
import type { HermesProfile } from "./profiles.ts";
import { disconnect, runProfileOf } from "./run-profiles.ts";
import { unwire, unwiredConfig } from "./wiring.ts";

export interface Removal {
  profiles: { profile: string; provider: string | undefined; restart: string | undefined }[];
  /** The profiles for runs, which stay. */
  runProfiles: string[];
}

/** Undoes what setup changed in these profiles, and keeps their memory. */
export async function removeFrom(profiles: HermesProfile[]): Promise<Removal> {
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
  return { profiles: results, runProfiles };
}
