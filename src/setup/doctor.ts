import { toKeryxError } from "../base/errors.ts";
import type { Client } from "../client/client.ts";
import { connect, findServer } from "../client/connect.ts";
import { startServer } from "../client/lifecycle.ts";
import { pluginState } from "../hosts/hermes/plugin-files.ts";
import { HERMES_CHECKS } from "../hosts/hermes/setup/checks/hermes.ts";
import { RUNS_CHECK } from "../hosts/hermes/setup/checks/runs.ts";
import type { Parts } from "../hosts/hermes/setup/config-edits.ts";
import { commandFor, type Profile } from "../hosts/hermes/setup/profiles.ts";
import { isConnected } from "../hosts/hermes/setup/run-profiles.ts";
import { hasHermes, partsOf, usesKeryx } from "../hosts/hermes/setup/wiring.ts";
import type { Finding, Outcome } from "./checks/check.ts";
import { SERVER_CHECKS } from "./checks/server.ts";

/** Starts the server as Hermes would, so that a command that no longer works is found out. */
async function reach({ home, hermesHome }: Profile): Promise<Client> {
  const state = pluginState(hermesHome);
  if (await findServer(home)) return connect(home);
  return startServer(home, state.status === "current" ? state.launch.command : undefined);
}

function notSetUp(profile: Profile): Outcome {
  if (!hasHermes(profile)) return { status: "note", message: `Hermes was not found in ${profile.hermesHome}.` };
  const status = isConnected(profile) ? "note" : "fault";
  return {
    status,
    message: "This profile's conversations do not use Keryx.",
    fix: `Run ${commandFor(profile, "setup")}.`,
  };
}

/** Runs every check on one profile. A caller that is already connected to its server passes that client. */
export async function examine(profile: Profile, connected?: Client): Promise<Finding[]> {
  const fault = (check: string, error: unknown): Finding => {
    const { code, message } = toKeryxError(error);
    const next =
      code === "invalid_config"
        ? `${commandFor(profile, "doctor")} again`
        : `${commandFor(profile, "stop")} and ${commandFor(profile, "setup")}`;
    return { check, status: "fault", message, fix: `Mend that, then run ${next}.` };
  };
  let parts: Parts;
  try {
    parts = partsOf(profile);
  } catch (error) {
    return [fault("Keryx's config", error)];
  }

  const findings: Finding[] = [];
  const client = connected ?? (await reach(profile).catch((error) => void findings.push(fault("Server", error))));
  const isInUse = usesKeryx(profile);
  if (!isInUse) findings.push({ check: "Plugin", ...notSetUp(profile) });
  for (const { name, run } of [...(isInUse ? HERMES_CHECKS : []), ...SERVER_CHECKS, RUNS_CHECK]) {
    try {
      findings.push(...(await run({ profile, parts, client })).map((outcome) => ({ check: name, ...outcome })));
    } catch (error) {
      findings.push(fault(name, error));
    }
  }
  return findings;
}

/** Examines the current profile and those that use Keryx. That the others do not is the user's choice, and no fault. */
export function examineAll(profiles: Profile[], current: Profile): Promise<{ profile: string; findings: Finding[] }[]> {
  return Promise.all(
    profiles.map(async (profile) => ({
      profile: profile.name,
      findings:
        profile.name === current.name || usesKeryx(profile) || isConnected(profile)
          ? await examine(profile)
          : [{ check: "Plugin", ...notSetUp(profile), status: "note" as const }],
    })),
  );
}
