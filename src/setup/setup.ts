import { KeryxError, messageOf } from "../base/errors.ts";
import { makePrivateFolder } from "../base/files.ts";
import { tryLock } from "../base/lock.ts";
import { startServer, stopServer } from "../client/lifecycle.ts";
import { loadConfig } from "../config.ts";
import { type ImportSummary, importHermesHistory } from "../hosts/hermes/history/index.ts";
import { pluginState } from "../hosts/hermes/plugin-files.ts";
import type { EditChoices } from "../hosts/hermes/setup/config-edits.ts";
import { isGatewayStale, restartGateway } from "../hosts/hermes/setup/gateway.ts";
import { type Profile, profileAt } from "../hosts/hermes/setup/profiles.ts";
import { runProfileOf } from "../hosts/hermes/setup/run-profiles.ts";
import { draft, partsOf, refreshPlugin, wire } from "../hosts/hermes/setup/wiring.ts";
import { ensureModel } from "../models/fetch.ts";
import { DEFAULT_OWNER } from "../store/records.ts";
import type { Finding } from "./checks/check.ts";
import { examine } from "./doctor.ts";
import { installLauncher, type Launcher } from "./launcher.ts";
import {
  addKnownHomes,
  installedCommand,
  installFolder,
  installProgram,
  knownHomes,
  setupLockPath,
} from "./program.ts";
import { HERMES_MODEL } from "./service-list.ts";
import { type ServicePlan, saveServices, testHermesModel, testServices } from "./services.ts";

/** All that setup is to do in one profile. */
export interface Plan extends EditChoices, ServicePlan {
  /** Accounts that are the user's own. */
  link: string[];
  importHistory: boolean;
  restartGateway: boolean;
}

/** What `--yes` alone does: it replaces no provider, links no account and interrupts no gateway. */
export const defaultPlan = (profile: Profile): Plan => ({
  profile,
  ...partsOf(profile),
  services: {},
  link: [],
  importHistory: true,
  restartGateway: false,
});

/** Runs one step of the work, under a label and with a way to report its progress. */
export type Track = <T>(
  label: string,
  work: (report: (done: number, total: number) => void) => Promise<T>,
) => Promise<T>;

export interface ProfileResult {
  profile: string;
  linked: string[];
  imported?: ImportSummary | undefined;
  findings: Finding[];
}

export interface SetupResult {
  launcher: Launcher;
  profiles: ProfileResult[];
}

/**
 * Installs the command, and carries out the plans.
 * A config that cannot be edited, or an endpoint that fails its test, stops it before any change.
 */
export async function setUp(plans: Plan[], track: Track): Promise<SetupResult> {
  for (const plan of plans) {
    draft(plan.profile, plan);
    if (Object.values(plan.services).some(Boolean)) await track("Testing the endpoints", () => testServices(plan));
  }
  makePrivateFolder(installFolder());
  const lock = tryLock(setupLockPath());
  if (!lock) throw new KeryxError("conflict", "Another `keryx setup` is at work. Let it finish first.");
  try {
    const homes = plans.map(({ profile }) => profile.hermesHome);
    await track("Installing the keryx command", (report) => installCommand(homes, report));
    const launcher = installLauncher(installedCommand());
    const profiles: ProfileResult[] = [];
    for (const plan of plans) {
      const suffix = plans.length > 1 ? ` (${plan.profile.name})` : "";
      profiles.push(await setUpProfile(plan, (label, work) => track(label + suffix, work)));
    }
    return { launcher, profiles };
  } finally {
    lock.release();
  }
}

/** Every Hermes home runs the one copy, so a new one also replaces the plugins and servers of those not being set up. */
async function installCommand(homes: string[], report: (done: number, total: number) => void): Promise<void> {
  const users = knownHomes()
    .filter((folder) => pluginState(folder).status !== "missing")
    .map(profileAt);
  const stopServers = async (): Promise<void> => void (await Promise.all(users.map(({ home }) => stopServer(home))));
  // Windows cannot move the files of a running program. Afterwards, one that a plugin has started meanwhile is stopped.
  const isNew = await installProgram(report, stopServers);
  addKnownHomes(homes);
  const others = users.filter(({ hermesHome }) => !homes.includes(hermesHome));
  const runProfiles = others.flatMap((profile) => runProfileOf(profile) ?? []);
  for (const profile of [...others, ...runProfiles]) refreshPlugin(profile, installedCommand());
  if (isNew) await stopServers();
}

async function setUpProfile(plan: Plan, track: Track): Promise<ProfileResult> {
  const { profile } = plan;
  const { home, hermesHome } = profile;
  const command = installedCommand();
  const findings: Finding[] = [];
  wire(profile, plan, command);
  saveServices(plan);
  const runProfile = runProfileOf(profile);
  if (runProfile) refreshPlugin(runProfile, command);

  if (plan.memory) await fetchModel(profile, track);
  // The server that is running may be that of a checkout, or have read an earlier config.
  await stopServer(home);
  const client = await startServer(home, command);
  for (const account of plan.link) await client.call("/v1/link", { account, owner: DEFAULT_OWNER });

  /** A step that the rest does not depend on. */
  const attempt = <T>(check: string, step: Promise<T>): Promise<T | undefined> =>
    step.catch((error) => void findings.push({ check, status: "warning", message: messageOf(error) }));
  let imported: ImportSummary | undefined;
  if (plan.memory && plan.importHistory) {
    const step = track("Importing Hermes's history", (report) =>
      importHermesHistory(client, hermesHome, ({ done, total }) => report(done, total)),
    );
    imported = await attempt("Import", step);
  }
  if (plan.restartGateway && isGatewayStale(profile)) {
    const step = track("Restarting the gateway", () => restartGateway(profile));
    await attempt("Restart", step);
  }
  if (plan.services.llm && plan.services.llm.url === HERMES_MODEL) {
    findings.push(await track("Testing Hermes's model", () => testHermesModel(profile)));
  }
  findings.push(...(await track("Checking", () => examine(profile, client))));
  return { profile: profile.name, linked: plan.link, imported, findings };
}

/** A failure is no reason to stop: recall works by words, the server tries again, and the checks name the cause. */
export async function fetchModel({ home }: Pick<Profile, "home">, track: Track): Promise<void> {
  const { embedding, remote } = loadConfig(home.config);
  if (!embedding.enabled || remote.url) return;
  await track("Fetching the embedding model", (report) =>
    ensureModel(embedding, ({ receivedBytes, totalBytes }) => report(receivedBytes, totalBytes)),
  ).catch(() => {});
}
