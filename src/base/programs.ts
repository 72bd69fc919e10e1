import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const pathFolders = (): string[] =>
  (process.env.PATH ?? "").split(delimiter).filter((folder) => existsSync(folder));

export function findOnPath(program: string): string | undefined {
  const name = process.platform === "win32" ? `${program}.exe` : program;
  return pathFolders()
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}
