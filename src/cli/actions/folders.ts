import { resolve } from "node:path";
import { KeryxError } from "../../base/errors.ts";
import { expandHome } from "../../base/paths.ts";
import { projectOf } from "../../base/project.ts";
import { counted, numeral } from "../../base/wording.ts";
import type { FolderStatus } from "../../folders/schemas.ts";
import { DEFAULT_OWNER } from "../../store/records.ts";
import type { Action } from "../context.ts";
import { oneLine, shortPath, table } from "../render.ts";

const SKIPPED_SHOWN = 20;

function absolute(path: string): string {
  // An unset shell variable must not stand for the current folder.
  if (path.trim() === "") throw new KeryxError("invalid_input", "The path is empty.");
  return resolve(expandHome(path));
}

function repositoryAt(path: string): string {
  const project = projectOf(absolute(path));
  if (!project) throw new KeryxError("invalid_input", `--project needs a Git repository, and ${path} is in none.`);
  return project;
}

function skippedLines(skipped: FolderStatus["skipped"]): string[] {
  if (skipped.length === 0) return [];
  const lines = skipped
    .slice(0, SKIPPED_SHOWN)
    .map(({ path, reason }) => `  ${oneLine(`${shortPath(path)}: ${reason}`)}`);
  const more = skipped.length - lines.length;
  return ["", "Skipped:", ...lines, ...(more > 0 ? [`  and ${numeral(more)} more, which --json lists`] : [])];
}

export const add: Action<{ owner?: string; project?: string }> = async ({
  args: [path = ""],
  options,
  operator,
  print,
}) => {
  const project = options.project === undefined ? undefined : repositoryAt(options.project);
  const folder = { path: absolute(path), owner: options.owner, project };
  await print(await (await operator()).call("/v1/folders/add", folder), ({ path, notes, skipped }) =>
    [
      `Recall now covers ${counted(notes, "note")} in ${shortPath(path)}${project ? `, for work in ${shortPath(project)}` : ""}.`,
      "Keryx only reads the folder, and follows your edits.",
      ...skippedLines(skipped),
    ].join("\n"),
  );
};

export const list: Action = async ({ operator, print }) => {
  await print(await (await operator()).get("/v1/folders"), ({ folders }) => {
    if (folders.length === 0) return "No folders yet. Add one with `keryx folders add PATH`.";
    const rows = folders.map(({ path, owner = DEFAULT_OWNER, project, notes }) => [
      shortPath(path),
      numeral(notes),
      owner,
      project ? shortPath(project) : "any",
    ]);
    const skipped = skippedLines(folders.flatMap((folder) => folder.skipped));
    return [table(rows, ["FOLDER", "NOTES", "OWNER", "PROJECT"]), ...skipped].join("\n");
  });
};

export const remove: Action<{ owner?: string }> = async ({ args: [path = ""], options, operator, print }) => {
  await print(
    await (await operator()).call("/v1/folders/remove", { path: absolute(path), owner: options.owner }),
    (folder) => `Recall no longer covers ${shortPath(folder.path)}. Its files are untouched.`,
  );
};
