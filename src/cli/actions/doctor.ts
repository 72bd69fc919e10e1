import { counted } from "../../base/wording.ts";
import { type Finding, isWell } from "../../hosts/agent.ts";
import { hermesAgent, notSetUp } from "../../hosts/hermes/setup/agent.ts";
import type { HermesProfile } from "../../hosts/hermes/setup/profiles.ts";
import { isConnected, userProfiles } from "../../hosts/hermes/setup/run-profiles.ts";
import { usesKeryx } from "../../hosts/hermes/setup/wiring.ts";
import { examine } from "../../setup/doctor.ts";
import { type AgentFlag, agentsInUse, concernsHermes } from "../agents.ts";
import type { Action } from "../context.ts";
import { renderFindings } from "../render.ts";

/** Examines the current profile and those that use Keryx. That the others do not is the user's choice, and no fault. */
function examineAll(
  profiles: HermesProfile[],
  current: HermesProfile | undefined,
  prove: boolean,
): Promise<{ profile: string; findings: Finding[] }[]> {
  return Promise.all(
    profiles.map(async (profile) => ({
      profile: profile.name,
      findings:
        profile.name === current?.name || usesKeryx(profile) || isConnected(profile)
          ? await examine(hermesAgent(profile), undefined, { prove })
          : [{ check: "Plugin", ...notSetUp(profile), status: "note" as const }],
    })),
  );
}

export const doctor: Action<{ quick?: boolean } & AgentFlag> = async (context) => {
  const { profile, options, print } = context;
  const others = agentsInUse(context);
  const profiles = await examineAll(
    concernsHermes(options) ? userProfiles(options.profile === undefined ? undefined : profile) : [],
    // Someone who uses Keryx with another agent need not use it with Hermes.
    others.length > 0 && !options.agent ? undefined : profile,
    !options.quick,
  );
  const agents = await Promise.all(
    others.map(async (agent) => ({ agent: agent.name, label: agent.dialect.label, findings: await examine(agent) })),
  );
  const faults = [...profiles, ...agents].flatMap(({ findings }) => findings).filter((finding) => !isWell(finding));
  await print({ ok: faults.length === 0, profiles, agents }, () =>
    [
      ...profiles.map((report) => `Hermes profile ${report.profile}\n${renderFindings(report.findings)}`),
      ...agents.map(({ label, findings }) => `${label}\n${renderFindings(findings)}`),
      faults.length === 0 ? "All is well." : `${counted(faults.length, "thing")} to mend.`,
    ].join("\n\n"),
  );
  if (faults.length > 0) process.exitCode = 1;
};
