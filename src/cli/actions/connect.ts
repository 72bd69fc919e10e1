import { resolve } from "node:path";
import { KeryxError } from "../../base/errors.ts";
import { visible } from "../../base/wording.ts";
import { loadConfig } from "../../config.ts";
import { Connection } from "../../hosts/hermes/connection/connection.ts";
import { savedProgram } from "../../hosts/hermes/connection/saved.ts";
import type { ConnectionStatus } from "../../hosts/hermes/connection/schemas.ts";
import { findHermes, installHermes, ownEnvironment } from "../../hosts/hermes/install.ts";
import type { Action, Context } from "../context.ts";
import { confirm } from "../prompts.ts";

/** A first start of Hermes compiles much of it. */
const CONNECT_TIMEOUT_MS = 300_000;

interface Options {
  status?: boolean;
  yes?: boolean;
  hermes?: string;
  runIn?: string;
  gatewayUrl?: string;
  dashboardUrl?: string;
  dashboard: boolean;
  shareGateway?: boolean;
  reset?: boolean;
}

function render({ ready, profile, checks }: ConnectionStatus): string {
  const lines = checks.map(({ name, ok, detail, fix }, index) => {
    const advice = fix && fix !== checks[index - 1]?.fix ? `\n${fix}` : "";
    return `${ok ? "✓" : "✗"} ${name.padEnd(10)} ${visible(detail + advice).replaceAll("\n", `\n${" ".repeat(13)}`)}`;
  });
  const verdict = ready ? `Ready, in the Hermes profile "${profile}". Try \`keryx chat\` in a project.` : "Not ready.";
  return [...lines, "", verdict].join("\n");
}

async function programFor({ options, hermesHome, home }: Context<Options>): Promise<string> {
  const found = options.hermes ? resolve(options.hermes) : (savedProgram(home.root) ?? findHermes(hermesHome));
  if (found) return found;
  if (!(await confirm(`Hermes was not found. Install it from PyPI into ${ownEnvironment()}?`, options)))
    throw new KeryxError("not_found", "Runs need Hermes. Install it, or name its command with --hermes.");
  process.stderr.write("Installing Hermes, which takes a minute or two.\n");
  return installHermes();
}

async function establish(context: Context<Options>): Promise<ConnectionStatus> {
  const { options, hermesHome } = context;
  const request = {
    program: await programFor(context),
    hermes_home: hermesHome,
    profile: options.runIn,
    gateway_url: options.gatewayUrl,
    dashboard_url: options.dashboardUrl,
    dashboard: options.dashboard,
    reset: options.reset,
  };
  if (process.stderr.isTTY) process.stderr.write("Connecting to Hermes…\n");
  const client = await context.operator();
  const send = (share_gateway?: "ask" | "agreed"): Promise<ConnectionStatus> =>
    client.call("/v1/connect", { ...request, share_gateway }, CONNECT_TIMEOUT_MS);
  const status = await send(options.shareGateway ? "ask" : undefined);
  if (!status.needs_consent) return status;
  const cause = options.shareGateway ? "" : "This Hermes allows one gateway on a host. ";
  process.stderr.write(
    `${[`${cause}For runs to take place on your own gateway:`, ...status.needs_consent].join("\n- ")}\n`,
  );
  if (await confirm("Change your gateway in these ways?", options)) return send("agreed");
  throw new KeryxError("conflict", "Keryx is not connected, and nothing was changed.");
}

export const connect: Action<Options> = async (context) => {
  const { home, options, print } = context;
  // A check starts nothing, not even the server.
  const status = await (options.status
    ? new Connection(home, loadConfig(home.config).runs).status()
    : establish(context));
  await print(status, render);
  if (!status.ready) process.exitCode = 1;
};
