import { messageOf } from "../../../base/errors.ts";
import { greet } from "../../../models/chat.ts";
import type { Finding, Installer } from "../../agent.ts";
import { hermesChat } from "../chat-model.ts";
import { type ImportSummary, importHermesHistory } from "../history/import.ts";
import { findHermes } from "../install.ts";
import { clearOutages } from "../outages.ts";
import { stopAll } from "../stop.ts";
import { type EditChoices, otherProvider } from "./config-edits.ts";
import { findGateway, isGatewayStale, restartCommand, restartGateway } from "./gateway.ts";
import type { HermesProfile } from "./profiles.ts";
import { disconnect, runProfileOf } from "./run-profiles.ts";
import { draft, refreshPlugin, unwire, unwiredConfig, wire } from "./wiring.ts";

const MODEL_TEST_MS = 60_000;

export interface HermesChoices extends EditChoices {
  importHistory: boolean;
  restartGateway: boolean;
  /** Hermes's own model is reached through the plugin, so it can be tried only once that is installed. */
  testModel?: boolean;
}

export interface HermesReport {
  imported?: ImportSummary | undefined;
}

export function hermesInstaller(profile: HermesProfile, choices: HermesChoices): Installer<HermesReport> {
  const { hermesHome } = profile;
  return {
    validate: () => void draft(profile, choices),
    install(command) {
      wire(profile, choices, command);
      clearOutages(profile.home.root);
      const runProfile = runProfileOf(profile);
      if (runProfile) refreshPlugin(runProfile, command);
    },
    async finish(client, track) {
      const findings: Finding[] = [];
      /** A step that the rest does not depend on. */
      const attempt = <T>(check: string, step: Promise<T>): Promise<T | undefined> =>
        step.catch((error) => void findings.push({ check, status: "warning", message: messageOf(error) }));
      let imported: ImportSummary | undefined;
      if (choices.memory && choices.importHistory) {
        const step = track("Importing Hermes's history", (report) => importHermesHistory(client, hermesHome, report));
        imported = await attempt("Import", step);
      }
      if (choices.restartGateway && isGatewayStale(profile)) {
        const step = track("Restarting the gateway", () => restartGateway(profile));
        await attempt("Restart", step);
      }
      if (choices.testModel) {
        const check = "Language model";
        const step = track("Testing Hermes's model", async () => {
          const chat = hermesChat(hermesHome, async () => findHermes(hermesHome));
          await greet(chat, AbortSignal.timeout(MODEL_TEST_MS));
          findings.push({ check, status: "ok", message: "Hermes's own answers" });
        });
        await attempt(check, step);
      }
      return { imported, findings };
    },
  };
}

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
