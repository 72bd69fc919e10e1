import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { KeryxError } from "../../../base/errors.ts";
import { hermesHome, hermesRootOf } from "../../../base/paths.ts";
import { findHermes } from "../install.ts";
import { findGateway } from "../setup/gateway.ts";
import { HermesConfig } from "../setup/hermes-config.ts";
import { profileAt } from "../setup/profiles.ts";
import { changesForSharing } from "./host-gateway.ts";
import { placeOf } from "./profile.ts";
import { readSaved, type Saved, savedProgram } from "./saved.ts";
import type { ConnectOptions } from "./schemas.ts";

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
