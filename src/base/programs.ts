import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const pathFolders = (): string[] =>
  (process.env.PATH ?? "").split(delimiter).filter((folder) => existsSync(folder));

/** The first of these folders' copies of a program. On Windows that may be a `.cmd` file, which execa can start. */
export function findProgram(program: string, folders = pathFolders(), platform = process.platform): string | undefined {
  const names = platform === "win32" ? [`${program}.exe`, `${program}.cmd`] : [program];
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}
