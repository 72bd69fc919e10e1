import { existsSync } from "node:fs";
import { type Check, type Outcome, ok } from "../../agent.ts";
import { OwnProcess } from "../connection/processes.ts";
import { readSaved } from "../connection/saved.ts";
import { readOutages } from "../outages.ts";
import { pluginState } from "../plugin-files.ts";
import { CONFIG_EDITS, describeWish, otherProvider, unmetWishes } from "./config-edits.ts";
import { findGateway, isGatewayStale, restartCommand } from "./gateway.ts";
import { HermesConfig } from "./hermes-config.ts";
import { commandFor, type HermesProfile } from "./profiles.ts";

const plugin = (profile: HermesProfile): Check => ({
  name: "Plugin",
  run() {
    const fault = (message: string, status: Outcome["status"] = "fault"): Outcome[] => [
      { status, message, fix: `Run ${commandFor(profile, "setup")}.` },
    ];
    const state = pluginState(profile.hermesHome);
    if (state.status === "missing") return fault("This profile lacks the plugin, so Hermes runs without Keryx.");
    if (state.status === "outdated") return fault("It is of another Keryx version, or has been edited or copied.");
    if (state.status === "command_gone") {
      const gone = `It starts Keryx with ${state.path}, which is no longer there.`;
      const isOnlyNode = state.launch.command.slice(1).every((part) => existsSync(part));
      return isOnlyNode ? fault(`${gone} Meanwhile it looks for another Node.`, "warning") : fault(gone);
    }
    const { dataFolder } = state.launch;
    if (dataFolder === profile.home.root) return ok("installed and up to date");
    const message = `Hermes keeps its memory in ${dataFolder}, and this command in ${profile.home.root}.`;
    return [{ status: "fault", message, fix: `Unset KERYX_HOME, or run ${commandFor(profile, "setup")} to switch.` }];
  },
});

const config = (profile: HermesProfile): Check => ({
  name: "Hermes's config",
  run({ parts }) {
    const current = new HermesConfig(profile.hermesHome);
    const setup = commandFor(profile, "setup");
    const faults = CONFIG_EDITS.flatMap((edit): Outcome[] => {
      const wishes = unmetWishes(edit, current, parts).map(describeWish).join(" and ");
      return wishes ? [{ status: "fault", message: `${edit.lack}.`, fix: `Run ${setup}, which will ${wishes}.` }] : [];
    });
    if (faults.length > 0) return faults;
    const provider = parts.memory && otherProvider(current);
    if (provider) {
      const message = `${provider} is Hermes's memory provider, and Keryx works beside it through hooks.`;
      return [
        { status: "note", message, fix: `To replace it, run ${commandFor(profile, "setup --replace-provider")}.` },
      ];
    }
    const off = Object.entries(parts).find(([, isOn]) => !isOn)?.[0];
    return ok(off ? `Keryx is switched on, without ${off}` : "Keryx is switched on");
  },
});

const gateway = (profile: HermesProfile): Check => ({
  name: "Gateway",
  run() {
    if (!isGatewayStale(profile)) return findGateway(profile) ? ok("running") : [];
    const message = "It has run since before setup, so it has not loaded this plugin.";
    return [{ status: "warning", message, fix: `Run ${restartCommand(profile)}.` }];
  },
});

/** A note, since it tells of the past: the other checks say whether it still holds. */
const outages = ({ home }: HermesProfile): Check => ({
  name: "Turned off",
  run: () => readOutages(home.root).map(({ feature, cause }) => ({ status: "note", message: `${feature}. ${cause}` })),
});

/** For a profile that uses Keryx. */
export const installationChecks = (profile: HermesProfile): Check[] => [
  plugin(profile),
  config(profile),
  gateway(profile),
  outages(profile),
];

export const runsCheck = (profile: HermesProfile): Check => ({
  name: "Runs",
  async run({ client }) {
    const saved = readSaved(profile.home.root);
    if (!saved || !client) return [];
    const { checks } = await client.asOperator().get("/v1/connection");
    const isResting = (name: string): boolean =>
      (name === "gateway" || name === "dashboard") &&
      !saved[`${name}_url`] &&
      !(name === "gateway" && saved.shared === "found") &&
      !new OwnProcess(profile.home.root, name).find();
    // A check that rests on a failed one only repeats it.
    const failed = checks.filter((check) => !check.ok && !check.detail.startsWith("Needs the "));
    const outcomes = failed.map(
      ({ name, detail, fix }): Outcome =>
        isResting(name)
          ? { status: "note", message: `The ${name} for runs is not running. It starts when it is needed.` }
          : { status: "warning", message: detail, fix },
    );
    return outcomes.length > 0 ? outcomes : ok(`connected, in the profile ${saved.profile}`);
  },
});
