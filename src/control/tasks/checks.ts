import { existsSync } from "node:fs";
import { join } from "node:path";
import { KeryxError } from "../../base/errors.ts";
import { copyFiles, filesToCopy, readProject } from "./project.ts";
import type { Check, CheckResult, Workspace } from "./schemas.ts";
import { describeFailure, runShell, type ShellOptions } from "./shell.ts";

export type Limits = Omit<ShellOptions, "folder">;

function checkOf(results: CheckResult[]): Check {
  const verdict = results.length === 0 ? "unchecked" : results.every(({ passed }) => passed) ? "passed" : "failed";
  return { verdict, results, at: new Date().toISOString() };
}

/** Runs the commands in order, up to the first that fails. */
export async function checkFolder(commands: string[], folder: string, limits: Limits): Promise<Check> {
  const results: CheckResult[] = [];
  for (const command of commands) {
    if (!existsSync(folder)) throw new KeryxError("conflict", `The checks cannot run, because ${folder} is gone.`);
    const result = await runShell(command, { ...limits, folder });
    results.push(result);
    if (!result.passed) break;
  }
  return checkOf(results);
}

/** Checks a fresh checkout, once it has the project's untracked files and has been set up. */
export async function checkCheckout(commands: string[], path: string, of: Workspace, limits: Limits): Promise<Check> {
  if (commands.length === 0) return checkOf([]);
  const project = readProject(of.repository);
  await copyFiles(await filesToCopy(of.repository, project), of.repository, path);
  const setup = await checkFolder(project.setup ? [project.setup] : [], path, limits);
  const results = setup.results.map((result) => ({ ...result, setup: true }));
  if (setup.verdict === "failed") return checkOf(results);
  return checkOf([...results, ...(await checkFolder(commands, join(path, of.subfolder), limits)).results]);
}

export function failureOf(check: Check | undefined): string | undefined {
  const failed = check?.results.find(({ passed }) => !passed);
  return failed && describeFailure(failed);
}
