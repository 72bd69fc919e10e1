import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { digest } from "../src/base/hash.ts";
import { waitForLock } from "../src/base/lock.ts";
import { userCacheDir } from "../src/base/paths.ts";
import { findPython, HERMES_REQUIREMENTS } from "../src/hosts/hermes/install.ts";

const WINDOWS = process.platform === "win32";

/**
 * The folder of programs of a virtual environment that `install` fills. `contents` tells it from earlier ones.
 * It is made in the user's cache on first use; callers that arrive meanwhile wait for it.
 */
export async function installedEnvironment(
  name: string,
  contents: string,
  install: (python: string, folder: string) => Promise<unknown>,
  python = findPython,
): Promise<string> {
  const environments = join(userCacheDir(), "python");
  const folder = join(environments, `${name}-${digest(contents, 8)}`);
  const programs = join(folder, WINDOWS ? "Scripts" : "bin");
  const complete = join(folder, "complete");
  mkdirSync(environments, { recursive: true });
  if (existsSync(complete)) return programs;
  const lock = await waitForLock(`${folder}.lock`);
  try {
    if (existsSync(complete)) return programs;
    console.error(`Installing ${name} into ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    await execa(await python(), ["-m", "venv", folder]);
    await install(join(programs, "python"), folder);
    writeFileSync(complete, "");
  } finally {
    lock.release();
  }
  return programs;
}

/** The folder of programs of a virtual environment that holds `requirements`. */
export function pythonEnvironment(name: string, requirements: string[], python = findPython): Promise<string> {
  const install = (program: string): Promise<unknown> =>
    execa(program, ["-m", "pip", "install", "--quiet", ...requirements]);
  return installedEnvironment(name, requirements.join(" "), install, python);
}

/**
 * The folder of programs of the Hermes that tests and benchmarks run against. That is the release on PyPI, unless
 * KERYX_TEST_HERMES names the `hermes` command of another virtual environment.
 */
export async function hermesPrograms(): Promise<string> {
  const command = process.env.KERYX_TEST_HERMES;
  return command ? dirname(realpathSync(command)) : pythonEnvironment("hermes", HERMES_REQUIREMENTS);
}
