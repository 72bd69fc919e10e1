import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { KeryxError } from "../../../base/errors.ts";
import { isFolder, namesIn } from "../../../base/files.ts";
import { type Home, hermesHome, homeAt } from "../../../base/paths.ts";
import { chosenDataFolder } from "./record.ts";

/** One Hermes home, and the data folder that goes with it. */
export interface HermesProfile {
  name: string;
  hermesHome: string;
  home: Home;
}

const DEFAULT_PROFILE = "default";

export const usualDataFolder = (folder: string): string => join(folder, "keryx");

/** Where this Hermes home's memory has been kept so far, whatever KERYX_HOME says now. */
export const recordedDataFolder = (folder: string): string => chosenDataFolder(folder) ?? usualDataFolder(folder);

export function profileAt(folder: string): HermesProfile {
  const chosen = folder === hermesHome() && process.env.KERYX_HOME;
  return {
    name: basename(dirname(folder)) === "profiles" ? basename(folder) : DEFAULT_PROFILE,
    hermesHome: folder,
    home: homeAt(chosen || recordedDataFolder(folder)),
  };
}

const isProfile = (name: string): boolean =>
  name === DEFAULT_PROFILE || (/^\w[\w-]*$/.test(name) && isFolder(hermesHome(name)));

/** With no name, the profile that a plain `hermes` would use, which `hermes profile use` may have chosen. */
export function findProfile(name?: string): HermesProfile {
  if (name === undefined) {
    const choice = join(hermesHome(), "active_profile");
    const active = !process.env.KERYX_HOME && existsSync(choice) && readFileSync(choice, "utf8").trim();
    return profileAt(hermesHome(active && isProfile(active) ? active : undefined));
  }
  const known = [name, name.toLowerCase()].find(isProfile);
  if (known) return profileAt(hermesHome(known));
  throw new KeryxError("not_found", `Hermes has no profile named "${name}". \`hermes profile list\` shows them.`);
}

/** The data folder that the `keryx` command would use, with or without `--profile`. */
export const findHome = (profile?: string): Home => findProfile(profile).home;

/** The default profile first. */
export function listProfiles(): HermesProfile[] {
  const names = namesIn(join(hermesHome(DEFAULT_PROFILE), "profiles"))
    .filter(isProfile)
    .sort();
  return [...new Set([DEFAULT_PROFILE, ...names])].map(findProfile);
}

/** A command as the user must type it to act on this profile. */
export const commandFor = (profile: HermesProfile, command: string): string =>
  `\`keryx ${command}${profile.hermesHome === findProfile().hermesHome ? "" : ` --profile ${profile.name}`}\``;

/** A profile's data folder lies in its Hermes home, whichever profile the server was started from. */
export const hermesHomeOf = ({ root }: Home): string =>
  ["config.yaml", "state.db"].some((name) => existsSync(join(dirname(root), name))) ? dirname(root) : hermesHome();
