import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** A file that ships in the package, found from `src/` and `dist/` alike. */
export const packageFile = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A path as people type it, in which `~` is their home folder. */
export const expandHome = (path: string): string => path.replace(/^~(?=$|[\\/])/, homedir);

/** Where models and their runtime live, shared by every data folder. */
export const userCacheDir = (): string => join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "keryx");

export const usualHermesHome = (platform = process.platform): string =>
  platform === "win32"
    ? join(process.env.LOCALAPPDATA || join(homedir(), "AppData", "Local"), "hermes")
    : join(homedir(), ".hermes");

/** The folder of the default profile, in which the other profiles lie. */
export const hermesRootOf = (folder: string): string => folder.replace(/[\\/]profiles[\\/][^\\/]+$/, "");

/** The Hermes home of a profile. `HERMES_HOME` may itself name a profile, as it does in a shell that Hermes runs. */
export function hermesHome(profile?: string): string {
  const current = resolve(process.env.HERMES_HOME || usualHermesHome());
  if (profile === undefined) return current;
  const root = hermesRootOf(current);
  return profile === "default" ? root : join(root, "profiles", profile);
}

/** One data folder and the places in it. */
export interface Home {
  root: string;
  config: string;
  memory: string;
  cache: string;
  /** Disk space that is held back. */
  reserve: string;
  spool: string;
  outputs: string;
  /** How to reach the running server. */
  address: string;
  lock: string;
  log: string;
}

export function homeAt(folder: string): Home {
  const root = resolve(folder);
  return {
    root,
    config: join(root, "config.toml"),
    memory: join(root, "memory"),
    cache: join(root, "cache"),
    reserve: join(root, "cache", "reserve"),
    spool: join(root, "spool"),
    outputs: join(root, "outputs"),
    address: join(root, "server.json"),
    lock: join(root, "server.lock"),
    log: join(root, "server.log"),
  };
}

/** The name of the Hermes profile that a data folder lies in, unless that is the default one. */
export const profileOf = ({ root }: Home): string | undefined =>
  /[\\/]profiles[\\/]([^\\/]+)[\\/]keryx$/.exec(root)?.[1];
