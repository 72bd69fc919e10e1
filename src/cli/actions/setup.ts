import { KeryxError } from "../../base/errors.ts";
import { stopServer } from "../../client/lifecycle.ts";
import { hermesAgent } from "../../hosts/hermes/setup/agent.ts";
import { type HermesReport, hermesInstaller } from "../../hosts/hermes/setup/installer.ts";
import type { HermesProfile } from "../../hosts/hermes/setup/profiles.ts";
import { userProfiles } from "../../hosts/hermes/setup/run-profiles.ts";
import { hasHermes, usesKeryx } from "../../hosts/hermes/setup/wiring.ts";
import { prepareRemote } from "../../setup/remote.ts";
import { HERMES_MODEL } from "../../setup/service-list.ts";
import { type AgentSetup, type SetupResult, setUp } from "../../setup/setup.ts";
import {
  type AgentFlag,
  agentAt,
  concernsHermes,
  describeHookedSetup,
  type HookedSetup,
  namedAgents,
  offerAgents,
  setupFor,
  unlinkedAgents,
} from "../agents.ts";
import type { Action, Context } from "../context.ts";
import { askYesOrNo, isInteractive, tell, withProgress } from "../prompts.ts";
import { oneLine, renderFindings, shortPath } from "../render.ts";
import { type ServiceFlags, servicesInFlags } from "../service-answers.ts";
import {
  type Answers,
  askProfiles,
  completeSetup,
  defaultSetup,
  describeSetups,
  type ProfileSetup,
} from "../wizard.ts";
import { describeImport } from "./transfer.ts";

interface SetupOptions extends ServiceFlags, AgentFlag {
  yes?: boolean;
  url?: string;
  token?: string;
  allProfiles?: boolean;
  memory?: boolean;
  outputs?: boolean;
  replaceProvider?: boolean;
  link?: string[] | false;
  import?: boolean;
  restartGateway?: boolean;
  agentMemory?: boolean;
  quick?: boolean;
}

function answersIn({ memory, outputs, replaceProvider, link, restartGateway, ...rest }: SetupOptions): Answers {
  const answers = {
    memory,
    outputs,
    replaceProvider,
    restartGateway,
    importHistory: rest.import,
    agentMemory: rest.agentMemory,
    prove: !rest.quick,
  };
  const all = { ...answers, link: link === false ? [] : link, services: servicesInFlags(rest) };
  return Object.fromEntries(Object.entries(all).filter(([, answer]) => answer !== undefined));
}

/** Unless told otherwise: the current profile, and any other that already uses Keryx. */
async function chooseProfiles({ profile, options }: Context<SetupOptions>, mayAsk: boolean): Promise<HermesProfile[]> {
  if (!hasHermes(profile) || !concernsHermes(options)) return [];
  if (options.profile !== undefined) return userProfiles(profile);
  const all = userProfiles();
  if (options.allProfiles) return all;
  const suggested = all.filter((other) => other.name === profile.name || usesKeryx(other));
  return mayAsk && all.length > 1 ? askProfiles(all, suggested) : suggested;
}

function withInstaller({ profile, ...setup }: ProfileSetup): AgentSetup<HermesReport> {
  const testModel = Boolean(setup.services.llm && setup.services.llm.url === HERMES_MODEL);
  return { ...setup, agent: hermesAgent(profile), installer: hermesInstaller(profile, { ...setup, testModel }) };
}

const hasFault = ({ profiles }: SetupResult<HermesReport>): boolean =>
  profiles.some(({ findings }) => findings.some(({ status }) => status === "fault"));

function closingOf(result: SetupResult<HermesReport>, names: string[], current: HermesProfile): string {
  if (names.length === 0)
    return (
      `Hermes was not found in ${shortPath(current.hermesHome)}, so only the \`keryx\` command was installed.\n` +
      "Once Hermes is installed, or HERMES_HOME names its folder, run `keryx setup` again."
    );
  if (hasFault(result)) return "Keryx is installed, but will not work until the faults above are mended.";
  const whose = new Intl.ListFormat("en").format(names.map((name) => `${name}'s`));
  const findings = result.profiles.flatMap((report) => report.findings);
  const needsTrust = findings.some(({ check, status }) => check === "Trust" && status !== "ok");
  return `Keryx is set up, and starts with ${whose} next conversation${needsTrust ? ", once you trust its hooks" : ""}.`;
}

/** The results are those of Hermes's profiles, and then those of `agents`. */
function render(result: SetupResult<HermesReport>, agents: HookedSetup[], context: Context): string {
  const { launcher, profiles } = result;
  const hermesCount = profiles.length - agents.length;
  const labels = agents.map(({ agent }) => agent.dialect.label);
  const reports = profiles.map(({ profile, linked, imported, findings }, index) => {
    const done = [
      ...(linked.length > 0 ? [{ check: "Accounts", message: `linked ${oneLine(linked.join(", "))}` }] : []),
      ...(imported ? [{ check: "History", message: describeImport(imported) }] : []),
    ].map((finding) => ({ ...finding, status: "ok" as const }));
    return `${labels[index - hermesCount] ?? `Hermes profile ${profile}`}\n${renderFindings([...done, ...findings])}`;
  });
  const others = userProfiles().filter((other) => !usesKeryx(other));
  const names = others.map(({ name }) => name).join(", ");
  const closing = closingOf(result, [...(hermesCount > 0 ? ["Hermes"] : []), ...labels], context.profile);
  const leftOut = hermesCount > 0 && names && `Not set up: ${names}. \`keryx setup --profile NAME\` adds one.`;
  const offers = unlinkedAgents(context).map(
    ({ dialect, commandFor }) => `${commandFor("setup")} gives ${dialect.label} the same memory.`,
  );
  return [...reports, leftOut, closing, offers.join("\n"), launcher.advice].filter(Boolean).join("\n\n");
}

export const setUpAgents: Action<SetupOptions> = async (context) => {
  const { options, print } = context;
  const mayAsk = !options.yes && isInteractive();
  const given = answersIn(options);
  const setups: ProfileSetup[] = [];
  for (const profile of await chooseProfiles(context, mayAsk)) {
    const setup = { ...defaultSetup(profile, Boolean(options.url)), ...given };
    setups.push(mayAsk ? await completeSetup(setup, given) : setup);
  }
  const chosen = mayAsk && !options.agent ? await offerAgents(context) : namedAgents(context);
  const agents = chosen.map((agent) => {
    // What is decided for a data folder is decided, and carried out, once.
    const shared = setups.find(({ home }) => home.root === agent.home.root);
    return setupFor(agent, shared ? { memory: shared.memory, outputs: shared.outputs } : given);
  });
  const steps = (): string =>
    describeSetups(
      setups,
      agents.map((setup) => ({ memory: setup.memory, step: describeHookedSetup(setup) })),
    );
  if ([...setups, ...agents].some(({ memory, outputs }) => !memory && !outputs)) {
    throw new KeryxError("invalid_input", "That would switch off both halves. `keryx uninstall` removes Keryx.");
  }
  const { url, token = url && process.env.KERYX_TOKEN } = options;
  if (Boolean(url) !== Boolean(token)) throw new KeryxError("invalid_input", "Give --url and --token together.");
  const profiles = setups.length > 0 ? setups.map(({ profile }) => profile) : [context.profile];
  const pointAtRemote = url && token ? await prepareRemote(profiles, userProfiles(), url, token.trim()) : undefined;
  if (mayAsk) {
    await tell(`${steps()}\n\`keryx uninstall\` undoes it.`);
    if (!(await askYesOrNo("Go ahead?", true))) return print({ cancelled: true }, () => "Nothing was changed.");
  } else if (!options.yes) {
    const message = "Nothing was changed, because there is no terminal to ask in. Pass --yes to go ahead.";
    throw new KeryxError("invalid_input", `${message}\n${steps()}`);
  }
  pointAtRemote?.();
  // With no Hermes, nothing else restarts the server that has read the old settings.
  if (pointAtRemote && setups.length === 0) await stopServer(context.home);
  const result = await setUp<HermesReport>([...setups.map(withInstaller), ...agents], agentAt, withProgress);
  await print(result, () => (process.stderr.isTTY ? "\n" : "") + render(result, agents, context));
  if (hasFault(result)) process.exitCode = 1;
};
