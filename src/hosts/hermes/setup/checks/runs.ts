import { type Check, type Outcome, ok } from "../../../check.ts";
import { OwnProcess } from "../../connection/processes.ts";
import { readSaved } from "../../connection/saved.ts";
import type { HermesProfile } from "../profiles.ts";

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
