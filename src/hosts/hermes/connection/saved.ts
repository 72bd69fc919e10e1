import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readJsonIfSound, readTextIfPresent } from "../../../base/files.ts";
import { isRecord } from "../../../base/json.ts";
import { hermesRootOf } from "../../../base/paths.ts";
import { controlPaths } from "../../../control/paths.ts";
import { HermesConfig } from "../setup/hermes-config.ts";

const savedSchema = z.object({
  program: z.string(),
  /** The user's own Hermes home. */
  hermes_home: z.string(),
  profile: z.string(),
  /** The plugin applies its rules for runs in this home alone. */
  profile_home: z.string(),
  /** Whether Keryx made the profile, and so may change anything in it. */
  is_own: z.boolean(),
  /**
   * Set when runs take place on the host's one gateway. It is `agreed` if the user has let Keryx start that gateway,
   * and `found` if it was ready as it was.
   */
  shared: z.enum(["found", "agreed"]).optional(),
  gateway_url: z.string().optional(),
  dashboard_url: z.string().optional(),
});

/** The content of `connection.json`. The key and port stay in the profile's `.env`, where Hermes reads them. */
export type Saved = z.infer<typeof savedSchema>;

/** Undefined when it is missing or damaged, which connecting again repairs. */
export const readSaved = (dataFolder: string): Saved | undefined =>
  readJsonIfSound(controlPaths(dataFolder).connection, savedSchema);

/** The `hermes` command that was last used, if it is still there. */
export function savedProgram(dataFolder: string): string | undefined {
  const program = readSaved(dataFolder)?.program;
  return program && existsSync(program) ? program : undefined;
}

export const envPath = (hermesHome: string): string => join(hermesHome, ".env");

const ASSIGNMENT = /^[ \t]*(?:export[ \t]+)?(\w+)[ \t]*=[ \t]*(?:'([^']*)'|"((?:\\.|[^"\\])*)"|(.*))/gm;

/**
 * As Hermes reads it. Node's `parseEnv` ends a value at any `#`, and on Node 20 loses the variable that follows an
 * indented comment or a line of spaces.
 */
export function readEnv(hermesHome: string): Record<string, string | undefined> {
  const assignments = (readTextIfPresent(envPath(hermesHome)) ?? "").matchAll(ASSIGNMENT);
  return Object.fromEntries(
    Array.from(assignments, ([, name, single, double, bare = ""]) => [
      name,
      single ?? double?.replace(/\\(["\\])/g, "$1") ?? bare.replace(/\s#.*/, "").trim(),
    ]),
  );
}

const HERMES_API_PORT = "8642";

const apiSectionSchema = z.object({ enabled: z.boolean(), port: z.coerce.string() }).partial();

/** How a profile sets up its gateway's API server, in `.env` or else in `config.yaml`. */
export function apiSettingsOf(hermesHome: string): { isOn: boolean; isInConfig: boolean; port: string | undefined } {
  const { API_SERVER_KEY, API_SERVER_PORT } = readEnv(hermesHome);
  const config = new HermesConfig(hermesHome);
  const section = [["platforms"], ["gateway", "platforms"], ["gateway"]]
    .map((parents) => config.get([...parents, "api_server"]))
    .filter(isRecord)
    .map((found) => apiSectionSchema.safeParse({ ...found, ...(isRecord(found.extra) && found.extra) }).data)
    .find((found) => found?.enabled !== undefined || found?.port !== undefined);
  const isInConfig = section !== undefined;
  return { isOn: Boolean(API_SERVER_KEY || section?.enabled), isInConfig, port: API_SERVER_PORT || section?.port };
}

/** On a shared gateway the port is the default profile's, but each profile still has its own key. */
export function gatewayAddress(saved: Saved): { url: string; key: string | undefined } {
  const { profile, profile_home, shared, gateway_url } = saved;
  const { port = HERMES_API_PORT } = apiSettingsOf(shared ? hermesRootOf(profile_home) : profile_home);
  return {
    url: gateway_url ?? `http://127.0.0.1:${port}${shared ? `/p/${profile}` : ""}`,
    key: readEnv(profile_home).API_SERVER_KEY || undefined,
  };
}

/** The profile whose gateway carries the runs, as `hermes -p` names it. */
export const gatewayProfileOf = ({ shared, profile }: Saved): string => (shared ? "default" : profile);
