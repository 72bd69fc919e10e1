import { counted } from "../../base/wording.ts";
import { userProfiles } from "../../hosts/hermes/setup/run-profiles.ts";
import { isWell } from "../../setup/checks/check.ts";
import { examineAll } from "../../setup/doctor.ts";
import type { Action } from "../context.ts";
import { renderFindings } from "../findings.ts";

export const doctor: Action<object> = async ({ profile, options, print }) => {
  const profiles = await examineAll(userProfiles(options.profile === undefined ? undefined : profile), profile);
  const faults = profiles.flatMap(({ findings }) => findings).filter((finding) => !isWell(finding));
  await print({ ok: faults.length === 0, profiles }, () =>
    [
      ...profiles.map((report) => `Hermes profile ${report.profile}\n${renderFindings(report.findings)}`),
      faults.length === 0 ? "All is well." : `${counted(faults.length, "thing")} to mend.`,
    ].join("\n\n"),
  );
  if (faults.length > 0) process.exitCode = 1;
};
