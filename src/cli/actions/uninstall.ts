import { existsSync } from "node:fs";
import { stopServer } from "../../client/lifecycle.ts";
import { type Removal, removeFrom } from "../../hosts/hermes/setup/installer.ts";
import { isConnected, userProfiles } from "../../hosts/hermes/setup/run-profiles.ts";
import { usesKeryx } from "../../hosts/hermes/setup/wiring.ts";
import { prepareRemoval } from "../../hosts/hooks/setup/agent.ts";
import { programFolder } from "../../setup/program.ts";
import { removeUnusedCommand } from "../../setup/setup.ts";
import { type AgentFlag, agentAt, agentsInUse, concernsHermes } from "../agents.ts";
import type { Action } from "../context.ts";
import { confirm } from "../prompts.ts";
import { oneLine, shortPath } from "../render.ts";

interface UninstallResult extends Pick<Removal, "profiles"> {
  /** The other agents that it was removed from. */
  agents: string[];
  /** False while another agent, profile or Hermes home still runs it. */
  removedCommand: boolean;
  /** What is the user's to keep or delete. */
  kept: { memory: string[]; runProfiles: string[]; models: string | undefined };
}

function render({ profiles, agents, removedCommand, kept }: UninstallResult): string {
  const lines = [
    ...profiles.flatMap(({ profile, provider, restart }) => [
      `Removed Keryx from Hermes profile ${profile}.`,
      provider && `Its memory provider is ${oneLine(provider)}.`,
      restart && `Its gateway keeps the old settings until you run ${restart}.`,
    ]),
    ...agents.map((label) => `Removed Keryx from ${label}.`),
    removedCommand && "Removed the `keryx` command.",
    ...kept.memory.map((folder) => `Your memory stays in ${shortPath(folder)}.`),
    ...kept.runProfiles.map((name) => `The profile for runs stays. \`hermes profile delete ${name}\` removes it.`),
    kept.models && `The downloaded model stays in ${shortPath(kept.models)}, which is safe to delete.`,
  ];
  return lines.filter(Boolean).join("\n") || "Keryx is not set up here, so nothing was changed.";
}

export const uninstall: Action<{ yes?: boolean } & AgentFlag> = async (context) => {
  const { profile, options, print } = context;
  const profiles = userProfiles(options.profile === undefined ? undefined : profile).filter(
    (one) => concernsHermes(options) && (usesKeryx(one) || isConnected(one)),
  );
  const others = agentsInUse(context).filter((agent) => agent.usesKeryx());
  const agents = others.map(({ dialect }) => dialect.label);
  const names = [
    ...(profiles.length > 0 ? [`Hermes (${profiles.map(({ name }) => name).join(", ")})`] : []),
    ...agents,
  ];
  const question =
    names.length > 0
      ? `Remove Keryx from ${new Intl.ListFormat("en").format(names)}? The memory stays.`
      : existsSync(programFolder()) && "Remove the `keryx` command, unless a Hermes profile uses it?";
  if (question && !(await confirm(question, options))) return;
  const removeHooks = prepareRemoval(others);
  const { runProfiles, ...removal } = await removeFrom(profiles);
  removeHooks();
  for (const { home } of others) await stopServer(home);
  const { removed, models } = removeUnusedCommand(agentAt);
  const memory = [...new Set([...profiles, ...others].map(({ home }) => home.root))].filter((folder) =>
    existsSync(folder),
  );
  await print({ ...removal, agents, removedCommand: removed, kept: { memory, runProfiles, models } }, render);
};
