import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { KeryxError } from "../../base/errors.ts";
import { hermesRootOf, userCacheDir } from "../../base/paths.ts";
import { findProgram, pathFolders } from "../../base/processes.ts";

/** The last release on PyPI, with what its dashboard and API server need. */
export const HERMES_REQUIREMENTS = ["hermes-agent[web,pty,mcp]==0.19.0", "aiohttp>=3.13,<4"];

const INTERPRETERS = ["python3", "python3.13", "python3.12", "python3.11", "python"];

const programIn = (environment: string, name: string): string =>
  process.platform === "win32" ? join(environment, "Scripts", `${name}.exe`) : join(environment, "bin", name);

export const ownEnvironment = (): string => join(userCacheDir(), "hermes");

const completeMark = (): string => join(ownEnvironment(), "complete");

/** The `hermes` command: on the PATH, where Hermes's installer puts it, or where Keryx installed it. */
export function findHermes(hermesHome: string, platform = process.platform): string | undefined {
  const root = hermesRootOf(hermesHome);
  const environments = [join(root, "hermes-agent", "venv"), ...(existsSync(completeMark()) ? [ownEnvironment()] : [])];
  const folders = [
    ...[...pathFolders(), join(homedir(), ".local", "bin"), join(root, "bin")],
    ...environments.map((environment) => join(environment, platform === "win32" ? "Scripts" : "bin")),
  ];
  return findProgram("hermes", folders, platform);
}

/** The first interpreter on the PATH that Hermes supports. */
export async function findPython(): Promise<string> {
  const { execa } = await import("execa");
  const check = "import sys, ensurepip; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))";
  for (const name of INTERPRETERS) if (!(await execa(name, ["-c", check], { reject: false })).failed) return name;
  throw new KeryxError(
    "unavailable",
    "Hermes needs Python 3.11 to 3.13 with its venv module, and none is on the PATH.",
  );
}

/** Installs Hermes into a virtual environment of Keryx's own, and resolves to its command. */
export async function installHermes(): Promise<string> {
  const { execa } = await import("execa");
  const folder = ownEnvironment();
  const python = await findPython();
  rmSync(folder, { recursive: true, force: true });
  try {
    await execa(python, ["-m", "venv", folder]);
    await execa(programIn(folder, "python"), ["-m", "pip", "install", "--quiet", ...HERMES_REQUIREMENTS]);
  } catch (cause) {
    const said = String((cause as { stderr?: string }).stderr ?? cause)
      .trim()
      .split("\n")
      .slice(-5)
      .join("\n");
    throw new KeryxError("unavailable", `Hermes could not be installed.\n${said}`, { cause });
  }
  writeFileSync(completeMark(), "");
  return programIn(folder, "hermes");
}
