import type { CheckResult } from "../control/tasks/schemas.ts";
import { describeFailure } from "../control/tasks/shell.ts";
import { PlanFolder } from "./folder.ts";
import type { PlanNode } from "./schemas.ts";
import { changesBetween, isWithin, type Snapshot, snapshotOf } from "./surface.ts";

export const COMMAND_SECONDS = 600;

/** The files as they were when the running node, or the node that it repairs, was started. */
const BASELINE = "baseline.json";
const STRAYS_SHOWN = 20;

/**
 * Runs a command in the project's folder. The model wrote it, so the runner is where approval is sought.
 * `refused` says why it was not run at all.
 */
export type CommandRunner = (command: string) => Promise<CheckResult | { refused: string }>;

export interface Verification {
  results: CheckResult[];
  failure?: string;
  refused?: string;
}

const baselineOf = (folder: PlanFolder): Snapshot => new Map(JSON.parse(folder.read(BASELINE) ?? "[]"));

export async function takeBaseline(project: string): Promise<void> {
  const folder = new PlanFolder(project);
  folder.write(BASELINE, JSON.stringify([...(await snapshotOf(project, baselineOf(folder)))]));
}

async function runAll(commands: string[], run: CommandRunner): Promise<Verification> {
  const results: CheckResult[] = [];
  for (const command of commands) {
    const result = await run(command);
    if ("refused" in result) return { results, refused: `\`${command}\` was not run: ${result.refused}` };
    results.push(result);
    if (!result.passed) return { results, failure: describeFailure(result) };
  }
  return { results };
}

/** Holds what has changed against the node's surface, then runs its commands. */
export async function verify(project: string, node: PlanNode, run: CommandRunner): Promise<Verification> {
  const folder = new PlanFolder(project);
  const baseline = baselineOf(folder);
  const before = await snapshotOf(project, baseline);
  const strays = changesBetween(baseline, before).filter((path) => !isWithin(node.allowedMutationSurface, path));
  if (strays.length > 0) {
    const more = strays.length > STRAYS_SHOWN ? `, and ${strays.length - STRAYS_SHOWN} more` : "";
    const failure = `Undo the changes outside the allowed surface: ${strays.slice(0, STRAYS_SHOWN).join(", ")}${more}.`;
    return { results: [], failure };
  }
  const verification = await runAll(node.verificationCommands, run);
  // What the commands themselves wrote, such as a coverage report, is not held against a repair.
  await takeBaseline(project);
  return verification;
}
