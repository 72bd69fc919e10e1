import { toKeryxError } from "../base/errors.ts";
import type { Client } from "../client/client.ts";
import { connect, findServer } from "../client/connect.ts";
import { startServer } from "../client/lifecycle.ts";
import { loadConfig } from "../config.ts";
import type { Agent, Finding, Parts } from "../hosts/agent.ts";
import { SERVER_CHECKS } from "./server-checks.ts";

/** Starts the server as the agent would, so that a command that no longer works is found out. */
async function reach(agent: Agent): Promise<Client> {
  return (await findServer(agent.home)) ? connect(agent.home) : startServer(agent.home, agent.serverCommand());
}

/**
 * Runs every check on one agent. A caller that is already connected to its server passes that client.
 * With `prove`, it ends by driving the agent itself, unless a fault has been found that would only be found again.
 */
export async function examine(agent: Agent, connected?: Client, { prove = false } = {}): Promise<Finding[]> {
  const fault = (check: string, error: unknown): Finding => {
    const { code, message } = toKeryxError(error);
    const next =
      code === "invalid_config"
        ? `${agent.commandFor("doctor")} again`
        : `${agent.commandFor("stop")} and ${agent.commandFor("setup")}`;
    return { check, status: "fault", message, fix: `Mend that, then run ${next}.` };
  };
  let parts: Parts;
  try {
    parts = agent.parts(loadConfig(agent.home.config));
  } catch (error) {
    return [fault("Keryx's config", error)];
  }

  const findings: Finding[] = [];
  const client = connected ?? (await reach(agent).catch((error) => void findings.push(fault("Server", error))));
  for (const { name, run } of agent.checks(SERVER_CHECKS)) {
    try {
      findings.push(...(await run({ agent, parts, client })).map((outcome) => ({ check: name, ...outcome })));
    } catch (error) {
      findings.push(fault(name, error));
    }
  }
  if (!prove || findings.some(({ status }) => status === "fault")) return findings;
  return [...findings, ...(await agent.prove(parts).catch((error) => [fault("Proof", error)]))];
}
