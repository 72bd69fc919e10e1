import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { digest } from "../src/base/hash.ts";
import { waitForLock } from "../src/base/lock.ts";
import { userCacheDir } from "../src/base/paths.ts";
import { findPython, HERMES_REQUIREMENTS } from "../src/hosts/hermes/install.ts";

const WINDOWS = process.platform === "win32";

/**
 * The folder of programs of a virtual environment that holds `requirements`.
 * It is made in the user's cache on first use; callers that arrive meanwhile wait for it.
 */
export async function pythonEnvironment(name: string, requirements: string[], python = findPython): Promise<string> {
  const environments = join(userCacheDir(), "python");
  const folder = join(environments, `${name}-${digest(requirements.join(" "), 8)}`);
  const programs = join(folder, WINDOWS ? "Scripts" : "bin");
  const complete = join(folder, "complete");
  mkdirSync(environments, { recursive: true });
  if (existsSync(complete)) return programs;
  const lock = await waitForLock(`${folder}.lock`);
  try {
    if (existsSync(complete)) return programs;
    console.error(`Installing ${requirements.join(" ")} into ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    await execa(await python(), ["-m", "venv", folder]);
    await execa(join(programs, "python"), ["-m", "pip", "install", "--quiet", ...requirements]);
    writeFileSync(complete, "");
  } finally {
    lock.release();
  }
  return programs;
}

/** The folder of programs of the Hermes release that tests and benchmarks run against. */
export const hermesPrograms = (): Promise<string> => pythonEnvironment("hermes", HERMES_REQUIREMENTS);
