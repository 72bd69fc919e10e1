import { rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { namesIn, readJsonIfSound } from "../../base/files.ts";

/** A feature that the plugin has turned off. The plugin writes a file for each, and removes it when that has passed. */
export const outageSchema = z.object({ feature: z.string(), cause: z.string() });
export type Outage = z.infer<typeof outageSchema>;

const folderIn = (dataFolder: string): string => join(dataFolder, "outages");

export function readOutages(dataFolder: string): Outage[] {
  const folder = folderIn(dataFolder);
  return namesIn(folder)
    .sort()
    .flatMap((name) => readJsonIfSound(join(folder, name), outageSchema) ?? []);
}

/** For a plugin that has just been installed, which will report again whatever still holds. */
export const clearOutages = (dataFolder: string): void =>
  rmSync(folderIn(dataFolder), { recursive: true, force: true });
