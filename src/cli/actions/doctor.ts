import { counted } from "../../base/wording.ts";
import { type Finding, isWell } from "../../hosts/check.ts";
import { hermesAgent, notSetUp } from "../../hosts/hermes/setup/agent.ts";
import type { Profile } from "../../hosts/hermes/setup/profiles.ts";
import { isConnected, userProfiles } from "../../hosts/hermes/setup/run-profiles.ts";
import { usesKeryx } from "../../hosts/hermes/setup/wiring.ts";
import { examine } from "../../setup/doctor.ts";
import type { Action } from "../context.ts";
import { renderFindings } from "../findings.ts";

/** Examines the current profile and those that use Keryx. That the others do not is the user's choice, and no fault. */
function examineAll(
  profiles: Profile[],
  current: Profile,
  prove: boolean,
): Promise<{ profile: string; findings: Finding[] }[]> {
  return Promise.all(
    profiles.map(async (profile) => ({
      profile: profile.name,
      findings:
        profile.name === current.name || usesKeryx(profile) || isConnected(profile)
          ? await examine(hermesAgent(profile), undefined, { prove })
          : [{ check: "Plugin", ...notSetUp(profile), status: "note" as const }],
    })),
  );
}

export const doctor: Action<{ quick?: boolean }> = async ({ profile, options, print }) => {
  const profiles = await examineAll(
    userProfiles(options.profile === undefined ? undefined : profile),
    profile,
    !options.quick,
  );
  const faults = profiles.flatMap(({ findings }) => findings).filter((finding) => !isWell(finding));
  await print({ ok: faults.length === 0, profiles }, () =>
    [
      ...profiles.map((report) => `Hermes profile ${report.profile}\n${renderFindings(report.findings)}`),
      faults.length === 0 ? "All is well." : `${counted(faults.length, "thing")} to mend.`,
    ].join("\n\n"),
  );
  if (faults.length > 0) process.exitCode = 1;
};
