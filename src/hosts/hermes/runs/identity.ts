import { createHmac } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import { isSameSecret } from "../../../base/credentials.ts";
import { readJsonIfSound } from "../../../base/files.ts";
import { controlPaths, readOperatorToken } from "../../../control/paths.ts";

/** Starts the id of each run's Hermes session. The plugin lets no such session work without a grant. */
export const RUN_SESSION_PREFIX = "keryx-run-";

/**
 * What a run sends as `X-Hermes-Session-Key`, to prove to the memory routes that Keryx started it.
 * Its session id cannot do that: Hermes lists those to every caller of its API.
 */
export function sessionKeyOf(dataFolder: string, run: string): string | undefined {
  const secret = readOperatorToken(dataFolder);
  return secret && `${RUN_SESSION_PREFIX}${run}:${createHmac("sha256", secret).update(run).digest("hex")}`;
}

/** The id of the run that a session key proves, if it proves one. It does not open `control.db`. */
export function runOfSessionKey(dataFolder: string, key: string | undefined): string | undefined {
  if (!key?.startsWith(RUN_SESSION_PREFIX)) return undefined;
  const run = key.slice(RUN_SESSION_PREFIX.length, key.indexOf(":"));
  return isSameSecret(key, sessionKeyOf(dataFolder, run) ?? "") ? run : undefined;
}

/** The file that tells the plugin a run's role and folder. It exists for as long as the run may work. */
export const grantPath = (dataFolder: string, run: string): string =>
  join(controlPaths(dataFolder).runs, run, "grant.json");

/** Where a run works, for as long as it has its grant. */
export const folderOfRun = (dataFolder: string, run: string): string | undefined =>
  readJsonIfSound(grantPath(dataFolder, run), z.object({ folder: z.string() }))?.folder;
