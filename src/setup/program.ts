import { constants, copyFileSync, existsSync, readdirSync, realpathSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { makePrivateFolder, readIfPresent, readTextIfPresent, replaceFile } from "../base/files.ts";
import { paced } from "../base/pace.ts";
import { packageFile } from "../base/paths.ts";
import { standaloneFiles } from "./package-files.ts";

/** Links that outlive an upgrade of Node by Homebrew, unlike the versioned path that they point to. */
const STABLE_NODES = ["/opt/homebrew/bin/node", "/home/linuxbrew/.linuxbrew/bin/node", "/usr/local/bin/node"];

/** Holds the user's one copy of Keryx, which all of their Hermes homes run. */
export function installFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  const usual = (process.platform === "win32" && LOCALAPPDATA) || join(homedir(), ".local", "share");
  return join(XDG_DATA_HOME || usual, "keryx");
}

export const programFolder = (): string => join(installFolder(), "program");

/** Runs the installed copy, by absolute paths: a service manager has no PATH to speak of. */
export function installedCommand(): [node: string, script: string] {
  const node = STABLE_NODES.find((path) => existsSync(path) && realpathSync(path) === process.execPath);
  return [node ?? process.execPath, join(programFolder(), "dist", "cli", "main.js")];
}

/**
 * Copies this Keryx, with the packages that it needs, over any other. Resolves to whether the copy had differed.
 * `beforeSwap` runs once the new copy is complete, just before it takes the old one's place.
 */
export async function installProgram(
  report: (done: number, total: number) => void,
  beforeSwap: () => Promise<void>,
): Promise<boolean> {
  const folder = programFolder();
  const files = [...standaloneFiles(packageFile(""))];
  const isCopied = ([path, source]: [string, string]): boolean =>
    readIfPresent(join(folder, path))?.equals(readIfPresent(source) ?? Buffer.alloc(0)) === true;
  if (files.every(isCopied)) return false;

  const [next, former] = [`${folder}.next`, `${folder}.former`];
  for (const leftover of [next, former]) rmSync(leftover, { recursive: true, force: true });
  let done = 0;
  await paced(files, ([path, source]) => {
    makePrivateFolder(dirname(join(next, path)));
    copyFileSync(source, join(next, path), constants.COPYFILE_FICLONE);
    report(++done, files.length);
  });
  await beforeSwap();
  if (existsSync(folder)) renameSync(folder, former);
  renameSync(next, folder);
  rmSync(former, { recursive: true, force: true });
  return true;
}

const homesPath = (): string => join(installFolder(), "hermes-homes.json");

/** The Hermes homes that setup has pointed at the installed copy. */
export const knownHomes = (): string[] => JSON.parse(readTextIfPresent(homesPath()) ?? "[]");

export function addKnownHomes(homes: string[]): void {
  replaceFile(homesPath(), `${JSON.stringify([...new Set([...knownHomes(), ...homes])], null, 2)}\n`);
}

export const setupLockPath = (): string => join(installFolder(), "setup.lock");

/** Takes only what setup put there: `KERYX_HOME` may have been pointed at the same folder. */
export function removeProgram(): void {
  for (const path of [homesPath(), setupLockPath(), programFolder()]) rmSync(path, { recursive: true, force: true });
  if (readdirSync(installFolder()).length === 0) rmdirSync(installFolder());
}
