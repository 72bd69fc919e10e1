import { existsSync } from "node:fs";
import { messageOf } from "../base/errors.ts";
import { homeAt } from "../base/paths.ts";
import { counted } from "../base/wording.ts";
import { connect } from "../client/connect.ts";
import { loadConfig } from "../config.ts";
import { type Account, listAccounts } from "../hosts/hermes/history/accounts.ts";
import { hasHistory } from "../hosts/hermes/history/import.ts";
import { pluginFolder } from "../hosts/hermes/plugin-files.ts";
import { CONFIG_EDITS, describeWish, otherProvider, unmetWishes } from "../hosts/hermes/setup/config-edits.ts";
import { findGateway } from "../hosts/hermes/setup/gateway.ts";
import { HermesConfig } from "../hosts/hermes/setup/hermes-config.ts";
import type { HermesChoices } from "../hosts/hermes/setup/installer.ts";
import { type HermesProfile, recordedDataFolder } from "../hosts/hermes/setup/profiles.ts";
import { partsOf } from "../hosts/hermes/setup/wiring.ts";
import { wouldRevive } from "../setup/former-home.ts";
import { launcherPath } from "../setup/launcher.ts";
import { programFolder } from "../setup/program.ts";
import { HERMES_MODEL } from "../setup/service-list.ts";
import { addressOf, type ServiceSetup } from "../setup/services.ts";
import { askWhich, askYesOrNo, tell } from "./prompts.ts";
import { localTime, oneLine, shortPath } from "./render.ts";
import { askServices, describeServices } from "./service-answers.ts";

/** All that the user has chosen for one Hermes profile. */
export interface ProfileSetup extends HermesChoices, ServiceSetup {
  profile: HermesProfile;
  /** Accounts that are the user's own. */
  link: string[];
  prove: boolean;
}

/** What `--yes` alone does: it replaces no provider, links no account and interrupts no gateway. */
export const defaultSetup = (profile: HermesProfile, turnsRemote: boolean): ProfileSetup => ({
  profile,
  home: profile.home,
  ...partsOf(profile, loadConfig(profile.home.config)),
  services: {},
  link: [],
  importHistory: !wouldRevive(homeAt(recordedDataFolder(profile.hermesHome)), profile.home, turnsRemote),
  prove: true,
  restartGateway: false,
});

/** The answers that flags have given. */
export type Answers = Partial<Omit<ProfileSetup, "profile" | "home">>;

/** Asks what applies to the setup and no flag has answered. */
type Question = (setup: ProfileSetup, given: Answers) => Promise<Answers | undefined>;

const parts: Question = async ({ memory, outputs }, given) => {
  if (given.memory !== undefined || given.outputs !== undefined) return undefined;
  const chosen = await askWhich("What should Keryx do?", [
    { value: "memory", label: "Remember across conversations", chosen: memory },
    { value: "outputs", label: "Keep large tool output out of the context", chosen: outputs },
  ]);
  return { memory: chosen.includes("memory"), outputs: chosen.includes("outputs") };
};

const provider: Question = async ({ profile, memory }, given) => {
  const other = otherProvider(new HermesConfig(profile.hermesHome));
  if (!memory || !other || given.replaceProvider !== undefined) return undefined;
  const question = `Hermes's memory provider is ${oneLine(other)}. Replace it? If not, Keryx works beside it.`;
  return { replaceProvider: await askYesOrNo(question, false) };
};

async function unlinkedAccounts({ hermesHome, home }: HermesProfile): Promise<Account[]> {
  const found = listAccounts(hermesHome);
  if (found.length === 0 || !existsSync(home.memory)) return found;
  const { links } = await (await connect(home)).get("/v1/owners");
  return found.filter(({ owner }) => !links.some(({ account }) => account === owner));
}

const accounts: Question = async ({ profile, memory }, given) => {
  if (!memory || given.link) return undefined;
  const found = await unlinkedAccounts(profile).catch((error) =>
    tell(`No accounts can be listed: ${messageOf(error)}\n\`keryx link\` adds yours later.`),
  );
  if (!found?.length) return undefined;
  const choices = found.map(({ owner, name, conversations, lastAt }) => {
    const details = [name, counted(conversations, "conversation"), `last ${localTime(new Date(lastAt).toISOString())}`];
    return { value: owner, label: oneLine(`${owner} (${details.filter(Boolean).join(", ")})`), chosen: false };
  });
  const question = "Which of these accounts are your own? They will share your memory; the others stay apart.";
  return { link: await askWhich(question, choices, { required: false }) };
};

const history: Question = async ({ profile, memory, importHistory }, given) => {
  if (!memory || given.importHistory !== undefined || !hasHistory(profile.hermesHome)) return undefined;
  return {
    importHistory: await askYesOrNo("Import Hermes's past conversations and its own memory files?", importHistory),
  };
};

const languageModel: Question = async ({ memory, services, home }) => {
  if (!memory || services.llm !== undefined || addressOf(loadConfig(home.config), "llm")) return undefined;
  const question =
    "Let Hermes's model write Keryx's notes? Recommended: it knows you much better. " +
    "That is one call of about 1,500 tokens after each conversation, and at most 200,000 tokens a day.";
  return (await askYesOrNo(question, true)) ? { services: { ...services, llm: { url: HERMES_MODEL } } } : undefined;
};

const services: Question = async (setup) => (setup.memory ? { services: await askServices(setup) } : undefined);

const agentMemory: Question = async ({ profile, memory }, given) => {
  if (!memory || given.agentMemory !== undefined) return undefined;
  const question = "Let the agent remember how it solved tasks, for the next of their kind?";
  return { agentMemory: await askYesOrNo(question, loadConfig(profile.home.config).consolidation.agent_memory) };
};

const gateway: Question = async ({ profile }, given) => {
  if (given.restartGateway !== undefined || !findGateway(profile)) return undefined;
  const question = "Restart the running gateway, so that it loads Keryx? That interrupts any turn under way.";
  return { restartGateway: await askYesOrNo(question, true) };
};

const QUESTIONS: Question[] = [parts, provider, accounts, history, languageModel, services, agentMemory, gateway];

export async function askProfiles(profiles: HermesProfile[], suggested: HermesProfile[]): Promise<HermesProfile[]> {
  const isSuggested = (name: string): boolean => suggested.some((profile) => profile.name === name);
  const choices = profiles.map(({ name }) => ({ value: name, label: name, chosen: isSuggested(name) }));
  const names = await askWhich("Which Hermes profiles should use Keryx? Each has a memory of its own.", choices);
  return profiles.filter(({ name }) => names.includes(name));
}

export async function completeSetup(setup: ProfileSetup, given: Answers): Promise<ProfileSetup> {
  await tell(`Hermes profile ${setup.profile.name}, in ${shortPath(setup.profile.hermesHome)}`);
  const completed = { ...setup };
  for (const question of QUESTIONS) Object.assign(completed, await question(completed, given));
  return completed;
}

function stepsOf(setup: ProfileSetup): string[] {
  const { profile } = setup;
  const config = new HermesConfig(profile.hermesHome);
  const wishes = CONFIG_EDITS.flatMap((edit) => unmetWishes(edit, config, setup)).map(describeWish);
  const steps = [
    `copy the plugin to ${shortPath(pluginFolder(profile.hermesHome))}`,
    wishes.length > 0 && [`edit ${shortPath(config.path)}, keeping its comments:`, ...wishes].join("\n    "),
    !setup.memory && "leave memory switched off",
    !setup.outputs && "leave tool output as Hermes gives it",
    setup.memory && `keep the memory in ${shortPath(profile.home.root)}`,
    setup.link.length > 0 && `link ${setup.link.map(oneLine).join(", ")} to your memory`,
    setup.memory && setup.importHistory && hasHistory(profile.hermesHome) && "import Hermes's history",
    ...describeServices(setup),
    setup.restartGateway && findGateway(profile) && "restart the gateway",
  ];
  return steps.filter((step) => typeof step === "string");
}

export function describeSetups(setups: ProfileSetup[], others: { memory: boolean; step: string }[]): string {
  const steps = [
    `copy Keryx to ${shortPath(programFolder())}, and add the command ${shortPath(launcherPath())}`,
    ...([...setups, ...others].some(({ memory }) => memory)
      ? ["download the embedding model and its runtime, if missing"]
      : []),
    ...setups.flatMap(stepsOf),
    ...others.map(({ step }) => step),
  ];
  return ["Setup will:", ...steps].join("\n- ");
}
