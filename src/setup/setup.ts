import { existsSync } from "node:fs";
import { writeSetting } from "../base/config-file.ts";
import { KeryxError } from "../base/errors.ts";
import { makePrivateFolder } from "../base/files.ts";
import { tryLock } from "../base/lock.ts";
import type { Progress } from "../base/pace.ts";
import { type Home, userCacheDir } from "../base/paths.ts";
import { startServer, stopServer } from "../client/lifecycle.ts";
import { loadConfig } from "../config.ts";
import type { Agent, Finding, Installer, Parts, Track } from "../hosts/agent.ts";
import { ensureModel } from "../models/source.ts";
import { DEFAULT_OWNER } from "../store/records.ts";
import { examine } from "./doctor.ts";
import { moveOn } from "./former-home.ts";
import { installLauncher, type Launcher, removeLauncher } from "./launcher.ts";
import {
  addKnownHomes,
  installedCommand,
  installFolder,
  installProgram,
  knownHomes,
  removeProgram,
  setupLockPath,
} from "./program.ts";
import { type ServiceSetup, saveServices, testServices } from "./services.ts";

/** All that setup is to do for one agent. */
export interface AgentSetup<Report extends object> extends ServiceSetup, Parts {
  agent: Agent;
  installer: Installer<Report>;
  /** Whether to end by driving the agent itself. */
  prove: boolean;
  /** Accounts that are the user's own. */
  link: string[];
}

type AgentResult<Report> = Report & { profile: string; linked: string[]; findings: Finding[] };

export interface SetupResult<Report> {
  launcher: Launcher;
  profiles: AgentResult<Report>[];
}

/**
 * Installs the command, and carries out the setups. `agentAt` gives the agent in a folder that was set up earlier.
 * A config that cannot be edited, or an endpoint that fails its test, stops it before any change.
 */
export async function setUp<Report extends object>(
  setups: AgentSetup<Report>[],
  agentAt: (folder: string) => Agent,
  track: Track,
): Promise<SetupResult<Report>> {
  for (const setup of setups) {
    setup.installer.validate();
    if (Object.values(setup.services).some(Boolean)) await track("Testing the endpoints", () => testServices(setup));
  }
  makePrivateFolder(installFolder());
  const lock = tryLock(setupLockPath());
  if (!lock) throw new KeryxError("conflict", "Another `keryx setup` is at work. Let it finish first.");
  try {
    const folders = setups.map(({ agent }) => agent.folder);
    const users = knownHomes()
      .map(agentAt)
      .filter((agent) => agent.usesKeryx());
    await track("Installing the keryx command", (report) => installCommand(folders, users, report));
    const launcher = installLauncher(installedCommand());
    const profiles: AgentResult<Report>[] = [];
    for (const setup of setups) {
      const suffix = setups.length > 1 ? ` (${setup.agent.name})` : "";
      profiles.push(await setUpAgent(setup, (label, work) => track(label + suffix, work)));
    }
    return { launcher, profiles };
  } finally {
    lock.release();
  }
}

/** Every agent runs the one copy, so a new one also replaces the plugins and servers of those not being set up. */
async function installCommand(folders: string[], users: Agent[], report: Progress): Promise<void> {
  const stopServers = async (): Promise<void> => void (await Promise.all(users.map(({ home }) => stopServer(home))));
  // Windows cannot move the files of a running program. Afterwards, one that a plugin has started meanwhile is stopped.
  const isNew = await installProgram(report, stopServers);
  addKnownHomes(folders);
  for (const agent of users) if (!folders.includes(agent.folder)) agent.refresh(installedCommand());
  if (isNew) await stopServers();
}

async function setUpAgent<Report extends object>(
  setup: AgentSetup<Report>,
  track: Track,
): Promise<AgentResult<Report>> {
  const { agent, installer, home } = setup;
  const command = installedCommand();
  const moved = moveOn(agent.formerHome(), home);
  if (loadConfig(home.config).outputs.enabled !== setup.outputs)
    writeSetting(home, "outputs", "enabled", setup.outputs);
  installer.install(command);
  saveServices(setup);
  if (setup.memory) await fetchModel(setup, track);
  // The server that is running may be that of a checkout, or have read an earlier config.
  await stopServer(home);
  const client = await startServer(home, command);
  for (const account of setup.link) await client.call("/v1/link", { account, owner: DEFAULT_OWNER });
  const report = await installer.finish(client, track);
  const findings = [...moved, ...report.findings, ...(await track("Checking", () => examine(agent, client, setup)))];
  return { profile: agent.name, linked: setup.link, ...report, findings };
}

/** A failure is no reason to stop: recall works by words, the server tries again, and the checks name the cause. */
export async function fetchModel({ home }: { home: Home }, track: Track): Promise<void> {
  const { embedding, remote } = loadConfig(home.config);
  if (!embedding.enabled || remote.url) return;
  await track("Fetching the embedding model", (report) =>
    ensureModel(embedding, ({ receivedBytes, totalBytes }) => report(receivedBytes, totalBytes)),
  ).catch(() => {});
}

/** Removes the `keryx` command unless an agent still runs it. `models` is then the user's to keep or delete. */
export function removeUnusedCommand(agentAt: (folder: string) => Agent): {
  removed: boolean;
  models?: string | undefined;
} {
  if (!existsSync(installFolder()) || knownHomes().some((folder) => agentAt(folder).usesKeryx()))
    return { removed: false };
  removeLauncher();
  removeProgram();
  return { removed: true, models: existsSync(userCacheDir()) ? userCacheDir() : undefined };
}
