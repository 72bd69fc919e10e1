import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readTextIfPresent } from "../../base/files.ts";
import { jsonAs } from "../../base/json.ts";

/** A feature that the plugin has turned off. The plugin writes a file for each, and removes it when that has passed. */
export const outageSchema = z.object({ feature: z.string(), cause: z.string() });
export type Outage = z.infer<typeof outageSchema>;

const folderIn = (dataFolder: string): string => join(dataFolder, "outages");

export function readOutages(dataFolder: string): Outage[] {
  const folder = folderIn(dataFolder);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.flatMap((name) => jsonAs(outageSchema, readTextIfPresent(join(folder, name)) ?? "") ?? []);
}

/** For a plugin that has just been installed, which will report again whatever still holds. */
export const clearOutages = (dataFolder: string): void =>
  rmSync(folderIn(dataFolder), { recursive: true, force: true });
