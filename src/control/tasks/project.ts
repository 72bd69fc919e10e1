import { cp } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { readToml } from "../../base/toml.ts";
import { Git } from "./git.ts";
import { forgeSchema } from "./schemas.ts";

const projectSchema = z.strictObject({
  setup: z.string().trim().min(1).optional(),
  copy: z.array(z.string().min(1)).default([]),
  pull_request: z
    .strictObject({
      required: z.boolean().default(false),
      remote: z.string().regex(/^\w/, "must be the name of a git remote").optional(),
      forge: forgeSchema.optional(),
    })
    .prefault({}),
});
export type Project = z.infer<typeof projectSchema>;

/** Read from the operator's own checkout, so that no task can change how it is itself checked or merged. */
export const readProject = (repository: string): Project =>
  readToml(join(repository, "keryx.toml"), projectSchema, "invalid_input");

/** The untracked files that the project wants in each checkout, by their paths in the repository. */
export async function filesToCopy(repository: string, { copy }: Project): Promise<string[]> {
  return copy.length === 0 ? [] : new Git(repository).list(["ls-files", "-z", "--others", "--", ...copy]);
}

/** Leaves alone a file that is there already. */
export async function copyFiles(files: string[], from: string, to: string): Promise<void> {
  for (const file of files)
    await cp(join(from, file), join(to, file), { recursive: true, force: false, verbatimSymlinks: true });
}
