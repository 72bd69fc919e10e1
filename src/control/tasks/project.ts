import { cp } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "smol-toml";
import { z } from "zod";
import { KeryxError, messageOf } from "../../base/errors.ts";
import { readTextIfPresent } from "../../base/files.ts";
import { parseInput } from "../../base/input.ts";
import { Git } from "./git.ts";

const PROJECT_FILE = "keryx.toml";

const projectSchema = z.strictObject({
  setup: z.string().trim().min(1).optional(),
  copy: z.array(z.string().min(1)).default([]),
});
export type Project = z.infer<typeof projectSchema>;

/** Read from the operator's own checkout, so that no task can change how it is itself checked. */
export function readProject(repository: string): Project {
  const path = join(repository, PROJECT_FILE);
  try {
    return parseInput(projectSchema, parse(readTextIfPresent(path) ?? ""));
  } catch (error) {
    throw new KeryxError("invalid_input", `${path}: ${messageOf(error).split("\n")[0]}`);
  }
}

/** The untracked files that the project wants in each checkout, by their paths in the repository. */
export async function filesToCopy(repository: string, { copy }: Project): Promise<string[]> {
  return copy.length === 0 ? [] : new Git(repository).list(["ls-files", "-z", "--others", "--", ...copy]);
}

/** Leaves alone a file that is there already. */
export async function copyFiles(files: string[], from: string, to: string): Promise<void> {
  for (const file of files)
    await cp(join(from, file), join(to, file), { recursive: true, force: false, verbatimSymlinks: true });
}
