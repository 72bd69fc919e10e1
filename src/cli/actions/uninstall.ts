import { existsSync } from "node:fs";
import { hermesAgentAt } from "../../hosts/hermes/setup/agent.ts";
import { isConnected, userProfiles } from "../../hosts/hermes/setup/run-profiles.ts";
import { type Removal, removeFrom } from "../../hosts/hermes/setup/uninstall.ts";
import { usesKeryx } from "../../hosts/hermes/setup/wiring.ts";
import { programFolder } from "../../setup/program.ts";
import { removeUnusedCommand } from "../../setup/uninstall.ts";
import type { Action } from "../context.ts";
import { confirm } from "../prompts.ts";
import { oneLine, shortPath } from "../render.ts";

interface UninstallResult extends Pick<Removal, "profiles"> {
  /** False while another profile or Hermes home still runs it. */
  removedCommand: boolean;
  /** What is the user's to keep or delete. */
  kept: { memory: string[]; runProfiles: string[]; models: string | undefined };
}

function render({ profiles, removedCommand, kept }: UninstallResult): string {
  const lines = [
    ...profiles.flatMap(({ profile, provider, restart }) => [
      `Removed Keryx from Hermes profile ${profile}.`,
      provider && `Its memory provider is ${oneLine(provider)}.`,
      restart && `Its gateway keeps the old settings until you run ${restart}.`,
    ]),
    removedCommand && "Removed the `keryx` command.",
    ...kept.memory.map((folder) => `Your memory stays in ${shortPath(folder)}.`),
    ...kept.runProfiles.map((name) => `The profile for runs stays. \`hermes profile delete ${name}\` removes it.`),
    kept.models && `The downloaded model stays in ${shortPath(kept.models)}, which is safe to delete.`,
  ];
  return lines.filter(Boolean).join("\n") || "Keryx is not set up here, so nothing was changed.";
}

export const uninstall: Action<{ yes?: boolean }> = async ({ profile, options, print }) => {
  const profiles = userProfiles(options.profile === undefined ? undefined : profile).filter(
    (one) => usesKeryx(one) || isConnected(one),
  );
  const question =
    profiles.length > 0
      ? `Remove Keryx from Hermes (${profiles.map(({ name }) => name).join(", ")})? The memory stays.`
      : existsSync(programFolder()) && "Remove the `keryx` command, unless a Hermes profile uses it?";
  if (question && !(await confirm(question, options))) return;
  const { runProfiles, ...removal } = await removeFrom(profiles);
  const { removed, models } = removeUnusedCommand(hermesAgentAt);
  const memory = profiles.map(({ home }) => home.root).filter((folder) => existsSync(folder));
  await print({ ...removal, removedCommand: removed, kept: { memory, runProfiles, models } }, render);
};
