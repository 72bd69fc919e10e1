import { messageOf } from "../../../base/errors.ts";
import { PROPOSE_TOOL } from "../../../control/runs/roles.ts";
import type { Dashboard } from "../api/dashboard.ts";
import { Gateway } from "../api/gateway.ts";
import { isRefusal } from "../api/http.ts";
import { HermesConfig } from "../setup/hermes-config.ts";
import { envPath, gatewayAddress, gatewayProfileOf, readEnv, type Saved } from "./saved.ts";
import type { ConnectionCheck, ConnectionStatus } from "./schemas.ts";

const CONNECT = "Run `keryx connect`.";

/** Less than this is too short for a person who is not watching. */
const MIN_APPROVAL_SECONDS = 300;

/** Model settings under which Hermes hands its turns to another agent. */
const OTHER_AGENTS = /codex_app_server|copilot-acp/i;

export const NOT_CONNECTED = "Keryx is not connected to Hermes.";

type Step = [name: ConnectionCheck["name"], fix: string, probe: () => Promise<string> | string];

function fail(cause: string): never {
  throw new Error(cause);
}

/** Each step rests on the one before it. */
async function inTurn(steps: Step[]): Promise<ConnectionCheck[]> {
  const checks: ConnectionCheck[] = [];
  for (const [name, fix, probe] of steps) {
    const failed = checks.find(({ ok }) => !ok);
    try {
      if (failed) checks.push({ name, ok: false, detail: `Needs the ${failed.name}.`, fix: failed.fix });
      else checks.push({ name, ok: true, detail: await probe() });
    } catch (error) {
      checks.push({ name, ok: false, detail: messageOf(error), fix });
    }
  }
  return checks;
}

/** What must hold of the gateway before a run is started. */
export function checkGateway(saved: Saved): Promise<ConnectionCheck[]> {
  const { url, key } = gatewayAddress(saved);
  const gateway = new Gateway(url, key ?? "");
  const file = envPath(saved.profile_home);
  const restart = `Run \`keryx connect\`. If Keryx did not start the gateway, then run \`hermes -p ${gatewayProfileOf(saved)} gateway restart\`.`;
  const version = async (): Promise<string> => (await gateway.version()) ?? fail(`Another program answers at ${url}.`);
  const api = (): Promise<string> =>
    gateway.canResume().then(
      () => "It accepts the key.",
      (error) =>
        isRefusal(error, 401, 403) ? fail(`The gateway does not accept the key in ${file}.`) : Promise.reject(error),
    );
  const plugin = async (): Promise<string> =>
    (await gateway.tools()).includes(PROPOSE_TOOL.name)
      ? "Loaded."
      : fail("The gateway has not loaded Keryx's plugin, so nothing would enforce a run's role.");
  const model = (): string => {
    const settings = new HermesConfig(saved.profile_home).get(["model"]);
    const agent = OTHER_AGENTS.exec(JSON.stringify(settings ?? ""))?.[0];
    return agent
      ? fail(`With ${agent}, another agent runs the tools, so no role can be enforced.`)
      : "Hermes runs its tools.";
  };
  return inTurn([
    [
      "key",
      saved.gateway_url ? `Put the gateway's API_SERVER_KEY in ${file}.` : CONNECT,
      () => (key ? `In ${file}.` : fail(`${file} has no API_SERVER_KEY.`)),
    ],
    [
      "gateway",
      saved.gateway_url ? `Start it with \`hermes -p ${saved.profile} gateway run\`.` : CONNECT,
      async () => `Hermes ${await version()} at ${url}.`,
    ],
    ["api", restart, api],
    ["plugin", restart, plugin],
    ["model", "Choose another provider with `hermes model`, then run `keryx connect`.", model],
  ]);
}

/** Fails if the profile would run risky commands that the inbox never shows. No run starts then. */
export function findAutoApproval({ profile_home }: Saved): ConnectionCheck | undefined {
  const config = new HermesConfig(profile_home);
  const isOn = (value: unknown): boolean => /^(1|true|yes|on)$/i.test(String(value).trim());
  const changes = [
    config.get(["approvals", "mode"]) !== "manual" && `In ${config.path}, set approvals.mode to manual.`,
    isOn(config.get(["delegation", "subagent_auto_approve"])) &&
      `In ${config.path}, set delegation.subagent_auto_approve to false.`,
    isOn(readEnv(profile_home).HERMES_YOLO_MODE) &&
      `Remove HERMES_YOLO_MODE from ${envPath(profile_home)}, and restart the gateway.`,
  ].filter(Boolean);
  if (changes.length === 0) return undefined;
  const detail = "Hermes approves some risky commands without asking, so no run will start.";
  const fix = `${changes.join(" ")} Or run \`keryx connect --reset\` for a profile of Keryx's own.`;
  return { name: "approvals", ok: false, detail, fix };
}

/** A request that expires is denied, so a short wait is a nuisance and no reason to refuse a run. */
function checkTimeToAnswer({ profile_home }: Saved): Promise<ConnectionCheck[]> {
  const probe = (): string => {
    const seconds = Number(new HermesConfig(profile_home).get(["approvals", "timeout"]) ?? 60);
    if (!(seconds >= MIN_APPROVAL_SECONDS)) fail(`A request expires after only ${seconds} s.`);
    return `Manual, with ${Math.round(seconds / 60)} minutes to answer.`;
  };
  const fix = `In the config.yaml of ${profile_home}, set approvals.timeout to 1800.`;
  return inTurn([["approvals", fix, probe]]);
}

function checkDashboard({ dashboard_url }: Saved, dashboard: Dashboard | undefined): Promise<ConnectionCheck[]> {
  const reach = async (): Promise<string> => {
    if (!dashboard) fail("It is not running. Only the board and the TUI need it.");
    await dashboard.renewToken();
    return `At ${dashboard.url}.`;
  };
  const board = async (): Promise<string> => {
    // Asking for the board itself would create its database.
    await dashboard?.request("GET", "/api/plugins/kanban/config");
    return "It answers.";
  };
  const fix = dashboard_url
    ? `Start the dashboard at ${dashboard_url}, which Keryx only attaches to. Or run \`keryx connect --reset\` for one of Keryx's own.`
    : "Run `keryx connect`. The dashboard needs Hermes's `web` and `pty` extras.";
  return inTurn([
    ["dashboard", fix, reach],
    ["board", "Switch the kanban plugin on in Hermes's dashboard.", board],
  ]);
}

/** Only reads: it starts nothing, writes nothing and calls no model. */
export async function checkConnection(
  saved: Saved | undefined,
  dashboard: Dashboard | undefined,
): Promise<ConnectionStatus> {
  if (!saved) return { ready: false, checks: [{ name: "key", ok: false, detail: NOT_CONNECTED, fix: CONNECT }] };
  const autoApproval = findAutoApproval(saved);
  const [gateway, ...rest] = await Promise.all([
    checkGateway(saved),
    autoApproval ? [autoApproval] : checkTimeToAnswer(saved),
    checkDashboard(saved, dashboard),
  ]);
  const ready = !autoApproval && gateway.every(({ ok }) => ok);
  return { ready, profile: saved.profile, checks: [gateway, ...rest].flat() };
}

export function awaitingConsent(changes: string[]): ConnectionStatus {
  const detail = `Runs would take place on your own gateway. ${changes.join(" ")}`;
  const fix = "To agree, run `keryx connect --share-gateway`.";
  return { ready: false, checks: [{ name: "gateway", ok: false, detail, fix }], needs_consent: changes };
}
