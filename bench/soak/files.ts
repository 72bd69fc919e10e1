import { readdirSync } from "node:fs";
import { join } from "node:path";
import { errnoOf } from "../../src/base/errors.ts";

/** The files under a folder that a live server may be changing. */
export function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
    );
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return [];
    throw error;
  }
}
