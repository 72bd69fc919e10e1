import { homeAt } from "../../../base/paths.ts";
import type { Agent, Outcome } from "../../agent.ts";
import { pluginState } from "../plugin-files.ts";
import { installationChecks, runsCheck } from "./checks.ts";
import { commandFor, type HermesProfile, profileAt, recordedDataFolder } from "./profiles.ts";
import { isConnected, runProfileOf } from "./run-profiles.ts";
import { hasHermes, partsOf, refreshPlugin, usesKeryx } from "./wiring.ts";

export function notSetUp(profile: HermesProfile): Outcome {
  if (!hasHermes(profile)) return { status: "note", message: `Hermes was not found in ${profile.hermesHome}.` };
  const status = isConnected(profile) ? "note" : "fault";
  return {
    status,
    message: "This profile's conversations do not use Keryx.",
    fix: `Run ${commandFor(profile, "setup")}.`,
  };
}

/** A Hermes profile, as setup and doctor see it. */
export function hermesAgent(profile: HermesProfile): Agent {
  const { name, hermesHome, home } = profile;
  return {
    name,
    folder: hermesHome,
    home,
    commandFor: (command) => commandFor(profile, command),
    parts: (settings) => partsOf(profile, settings),
    formerHome: () => homeAt(recordedDataFolder(hermesHome)),
    prove: async (parts) => (await import("../proof/proof.ts")).prove(profile, parts),
    usesKeryx: () => usesKeryx(profile),
    serverCommand() {
      const state = pluginState(hermesHome);
      return state.status === "current" ? state.launch.command : undefined;
    },
    refresh(command) {
      if (pluginState(hermesHome).status === "missing") return;
      for (const target of [profile, runProfileOf(profile)]) if (target) refreshPlugin(target, command);
    },
    checks: (server) => [
      ...(usesKeryx(profile) ? installationChecks(profile) : [{ name: "Plugin", run: () => [notSetUp(profile)] }]),
      ...server,
      runsCheck(profile),
    ],
  };
}

export const hermesAgentAt = (folder: string): Agent => hermesAgent(profileAt(folder));
