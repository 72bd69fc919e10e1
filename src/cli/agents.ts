// The agents besides Hermes, as setup, doctor and uninstall find and present them.
import { join } from "node:path";
import { isFolder } from "../base/files.ts";
import { loadConfig } from "../config.ts";
import type { Agent } from "../hosts/agent.ts";
import { DIALECTS } from "../hosts/dialects.ts";
import { hermesAgentAt } from "../hosts/hermes/setup/agent.ts";
import type { AgentName } from "../hosts/hooks/link.ts";
import { type HookedAgent, hookedAgent, hookedAgentAt, hookInstaller } from "../hosts/hooks/setup/agent.ts";
import { knownHomes } from "../setup/program.ts";
import type { AgentSetup } from "../setup/setup.ts";
import type { Context } from "./context.ts";
import { askWhich } from "./prompts.ts";
import { shortPath } from "./render.ts";
import type { Answers } from "./wizard.ts";

export interface AgentFlag {
  agent?: (AgentName | "hermes")[];
}

export type HookedSetup = AgentSetup<object> & { agent: HookedAgent };

/** The agent in a folder that setup has recorded. */
export const agentAt = (folder: string): Agent => hookedAgentAt(folder) ?? hermesAgentAt(folder);

export const concernsHermes = ({ agent }: AgentFlag): boolean => agent?.includes("hermes") ?? true;

/** The agents that `--agent` names. Each keeps its data folder, unless a Hermes profile or KERYX_HOME names another. */
export function namedAgents({ options, home }: Context<AgentFlag>): HookedAgent[] {
  const isHomeNamed = options.profile !== undefined || Boolean(process.env.KERYX_HOME);
  return Object.values(DIALECTS)
    .filter(({ name }) => options.agent?.includes(name))
    .map((dialect) => {
      const folder = dialect.folder();
      return hookedAgent(dialect, folder, (!isHomeNamed && hookedAgentAt(folder)?.home) || home);
    });
}

/** Those that `--agent` names, or else those that were set up. No other agent's folder is looked into. */
export function agentsInUse(context: Context<AgentFlag>): HookedAgent[] {
  if (context.options.agent) return namedAgents(context).map((agent) => hookedAgentAt(agent.folder) ?? agent);
  return context.options.profile === undefined ? knownHomes().flatMap((folder) => hookedAgentAt(folder) ?? []) : [];
}

/** The agents that seem to be installed, and do not use Keryx. */
export const unlinkedAgents = ({ home }: Context): HookedAgent[] =>
  Object.values(DIALECTS)
    .map((dialect) => hookedAgent(dialect, dialect.folder(), home))
    .filter((agent) => isFolder(agent.folder) && !agent.usesKeryx());

export async function offerAgents(context: Context): Promise<HookedAgent[]> {
  const found = unlinkedAgents(context);
  if (found.length === 0) return [];
  const choices = found.map(({ name, dialect }) => ({ value: name, label: dialect.label, chosen: false }));
  const names = await askWhich("Which other agents should share this memory?", choices, { required: false });
  return found.filter(({ name }) => names.includes(name));
}

/** `given` are the answers that apply to the agent's data folder. */
export function setupFor(agent: HookedAgent, given: Answers): HookedSetup {
  const { home } = agent;
  const setup = { home, ...agent.parts(loadConfig(home.config)), services: {}, link: [], ...given, prove: false };
  return { ...setup, agent, installer: hookInstaller(agent, setup.memory) };
}

export const describeHookedSetup = ({ agent: { dialect, folder } }: HookedSetup): string =>
  `for ${dialect.label}, add hooks to ${shortPath(join(folder, dialect.hooksFile))} ` +
  `and an MCP server to ${shortPath(dialect.mcp.path(folder))}`;
