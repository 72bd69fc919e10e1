import { expect, test } from "vitest";
import { soak } from "../../bench/soak/run.ts";
import { modelEnv } from "../support/model.ts";
import { scratchHome } from "../support/server.ts";

test("sixteen clients lose nothing, and get nothing forgotten back, through each fault", {
  timeout: 240_000,
}, async () => {
  await modelEnv();
  const plan = { size: 2, racesEdits: false, pauseMs: 100, callsBetweenFaults: 120, stormMs: 0 };
  const { violations, counts } = await soak(scratchHome(""), plan);
  expect(violations).toEqual([]);
  for (const done of ["kill", "corrupt cache", "calls turned down", "texts forgotten", "hand edits"])
    expect(counts[done], done).toBeGreaterThan(0);
});
