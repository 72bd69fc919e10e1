import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readTextIfPresent, replaceFile } from "../../../base/files.ts";
import { controlPaths } from "../../../control/paths.ts";

const savedSchema = z.object({
  program: z.string(),
  /** The user's own Hermes home. */
  hermes_home: z.string(),
  profile: z.string(),
  /** The plugin applies its rules for runs in this home alone. */
  profile_home: z.string(),
  /** Whether Keryx made the profile, and so may change anything in it. */
  is_own: z.boolean(),
  gateway_url: z.string().optional(),
  dashboard_url: z.string().optional(),
});

/** The content of `connection.json`. The key and port stay in the profile's `.env`, where Hermes reads them. */
export type Saved = z.infer<typeof savedSchema>;

/** Undefined when it is missing or damaged, which connecting again repairs. */
export function readSaved(dataFolder: string): Saved | undefined {
  try {
    return savedSchema.parse(JSON.parse(readTextIfPresent(controlPaths(dataFolder).connection) ?? ""));
  } catch {
    return undefined;
  }
}

/** The `hermes` command that was last used, if it is still there. */
export function savedProgram(dataFolder: string): string | undefined {
  const program = readSaved(dataFolder)?.program;
  return program && existsSync(program) ? program : undefined;
}

export function writeSaved(dataFolder: string, saved: Saved): void {
  replaceFile(controlPaths(dataFolder).connection, `${JSON.stringify(saved, null, 2)}\n`);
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

export function gatewayAddress({ profile_home, gateway_url }: Saved): { url: string; key: string | undefined } {
  const { API_SERVER_KEY, API_SERVER_PORT } = readEnv(profile_home);
  return {
    url: gateway_url ?? `http://127.0.0.1:${API_SERVER_PORT || HERMES_API_PORT}`,
    key: API_SERVER_KEY || undefined,
  };
}
