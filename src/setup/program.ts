import {
  constants,
  copyFileSync,
  existsSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { makePrivateFolder, readIfPresent, readTextIfPresent, replaceJson } from "../base/files.ts";
import { type Progress, paced } from "../base/pace.ts";
import { packageFile } from "../base/paths.ts";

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

/** The bundle in dist/ needs no other package, so these make a Keryx that runs on its own. */
const SHIPPED = ["package.json", "LICENSE", "dist", "plugin"];

/** The files at a path in this package, without those that no running program reads. */
function filesAt(path: string): string[] {
  if (/__pycache__$|\.d\.ts$/.test(path) || !existsSync(packageFile(path))) return [];
  if (!statSync(packageFile(path)).isDirectory()) return [path];
  return readdirSync(packageFile(path)).flatMap((name) => filesAt(`${path}/${name}`));
}

/**
 * Copies this Keryx over any other. Resolves to whether the copy had differed.
 * `beforeSwap` runs once the new copy is complete, just before it takes the old one's place.
 */
export async function installProgram(report: Progress, beforeSwap: () => Promise<void>): Promise<boolean> {
  const folder = programFolder();
  const files = SHIPPED.flatMap(filesAt);
  const isCopied = (path: string): boolean =>
    readIfPresent(join(folder, path))?.equals(readIfPresent(packageFile(path)) ?? Buffer.alloc(0)) === true;
  if (files.every(isCopied)) return false;

  const [next, former] = [`${folder}.next`, `${folder}.former`];
  for (const leftover of [next, former]) rmSync(leftover, { recursive: true, force: true });
  let done = 0;
  await paced(files, (path) => {
    makePrivateFolder(dirname(join(next, path)));
    copyFileSync(packageFile(path), join(next, path), constants.COPYFILE_FICLONE);
    report(++done, files.length);
  });
  await beforeSwap();
  if (existsSync(folder)) renameSync(folder, former);
  renameSync(next, folder);
  rmSync(former, { recursive: true, force: true });
  return true;
}

const homesPath = (): string => join(installFolder(), "hermes-homes.json");

/** The Hermes homes, and other agents' folders, that setup has pointed at the installed copy. */
export const knownHomes = (): string[] => JSON.parse(readTextIfPresent(homesPath()) ?? "[]");

export const addKnownHomes = (homes: string[]): void =>
  replaceJson(homesPath(), [...new Set([...knownHomes(), ...homes])]);

export const setupLockPath = (): string => join(installFolder(), "setup.lock");

/** Takes only what setup put there: `KERYX_HOME` may have been pointed at the same folder. */
export function removeProgram(): void {
  for (const path of [homesPath(), setupLockPath(), programFolder()]) rmSync(path, { recursive: true, force: true });
  if (readdirSync(installFolder()).length === 0) rmdirSync(installFolder());
}
