import { join } from "node:path";
import { execa } from "execa";
import { type Home, homeAt } from "../../../base/paths.ts";
import type { Agent, Installer } from "../../agent.ts";
import { type Check, type Outcome, ok } from "../../agent.ts";
import { DIALECTS } from "../../dialects.ts";
import type { Dialect } from "../dialect.ts";
import { type Link, readLink } from "../link.ts";
import { hookCommand, hookProgram, hooksFileSchema } from "./hooks-file.ts";
import { readJson } from "./json-file.ts";
import { apply, type Edit, editsFor } from "./wiring.ts";

/** An agent that Keryx serves through hooks and MCP. */
export interface HookedAgent extends Agent {
  dialect: Dialect;
}

function installationChecks(dialect: Dialect, folder: string, fix: string): Check[] {
  const link = readLink(folder);
  const fault = (message: string): Outcome[] => [{ status: "fault", message, fix }];
  if (!link) return [{ name: "Hooks", run: () => fault(`${dialect.label} does not use Keryx.`) }];
  const isStale = (path: string): boolean => editsFor(dialect, folder, link).some(([edited]) => edited === path);
  const [hooksPath, mcpPath] = [join(folder, dialect.hooksFile), dialect.mcp.path(folder)];

  async function hooks(link: Link): Promise<Outcome[]> {
    if (isStale(hooksPath)) return fault(`Keryx's entries in ${hooksPath} are missing or changed.`);
    if (readJson(hooksPath, hooksFileSchema).disableAllHooks)
      return [
        { status: "fault", message: "All hooks are switched off.", fix: `Remove disableAllHooks from ${hooksPath}.` },
      ];
    const [node, script] = hookProgram(link);
    const { failed, stderr } = await execa(node, [script, folder], { input: "{}", reject: false });
    return failed || stderr ? fault(`${node} cannot run ${script}.`) : ok(`installed in ${hooksPath}`);
  }

  return [
    { name: "Hooks", run: () => hooks(link) },
    { name: "Trust", run: () => (link.memory && dialect.consent?.(folder, hookCommand(link, folder))) || [] },
    {
      name: "MCP server",
      run: () =>
        isStale(mcpPath) ? fault(`Keryx's entry in ${mcpPath} is missing or changed.`) : ok(`listed in ${mcpPath}`),
    },
  ];
}

export function hookedAgent(dialect: Dialect, folder: string, home: Home): HookedAgent {
  const commandFor = (command: string): string =>
    `\`keryx ${command}${["setup", "doctor"].includes(command) ? ` --agent ${dialect.name}` : ""}\``;
  return {
    ...{ dialect, folder, home, commandFor },
    name: dialect.name,
    parts: ({ outputs }) => ({ memory: readLink(folder)?.memory ?? true, outputs: outputs.enabled }),
    usesKeryx: () => readLink(folder) !== undefined,
    serverCommand: () => readLink(folder)?.command,
    // The hooks name the installed copy by a path that an upgrade keeps.
    refresh() {},
    formerHome: () => homeAt(readLink(folder)?.dataFolder ?? home.root),
    // A turn of these agents would use the user's login.
    prove: async () => [],
    checks: (server) => [...installationChecks(dialect, folder, `Run ${commandFor("setup")}.`), ...server],
  };
}

/** The agent whose folder this is, if setup has linked it. */
export function hookedAgentAt(folder: string): HookedAgent | undefined {
  const link = readLink(folder);
  const dialect = link && DIALECTS[link.agent];
  return link && dialect && hookedAgent(dialect, folder, homeAt(link.dataFolder));
}

export function hookInstaller({ dialect, folder, home }: HookedAgent, memory: boolean): Installer<object> {
  const linkTo = (command: string[]): Link => ({ agent: dialect.name, dataFolder: home.root, memory, command });
  return {
    validate: () => void editsFor(dialect, folder, linkTo([process.execPath])),
    install: (command) => apply(editsFor(dialect, folder, linkTo(command))),
    finish: async () => ({ findings: [] }),
  };
}

/** Throws if a file cannot be edited. Otherwise it returns the function that takes Keryx out of these agents. */
export function prepareRemoval(agents: HookedAgent[]): () => void {
  const edits = (): Edit[] => agents.flatMap(({ dialect, folder }) => editsFor(dialect, folder, undefined));
  edits();
  // A running agent may save its settings meanwhile, so they are read again.
  return () => apply(edits());
}
