import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

/** On Linux, a process's state and when it began, in the kernel's own units. Throws if there is no such process. */
export function procStat(pid: number): { state: string | undefined; startTime: string | undefined } {
  // The program's name comes before these fields, and may hold spaces and brackets.
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
    .replace(/^.*\) /s, "")
    .split(" ");
  return { state: fields[0], startTime: fields[19] };
}

let formerUmask: number | undefined;

/** From now on, only the user can read the files that this process makes. */
export function makeNewFilesPrivate(): void {
  formerUmask ??= process.umask(0o077);
}

/** The umask that the user's commands must be given back. Undefined if this process still has it. */
export const usersUmask = (): number | undefined => formerUmask;

/** A program and its arguments, wrapped if need be so that the files which it makes get the user's usual modes. */
export const withUsersUmask = (program: string, args: string[]): [program: string, args: string[]] =>
  formerUmask === undefined || process.platform === "win32"
    ? [program, args]
    : ["/bin/sh", ["-c", `umask ${formerUmask.toString(8)}; exec "$@"`, "sh", program, ...args]];

export const pathFolders = (): string[] =>
  (process.env.PATH ?? "").split(delimiter).filter((folder) => existsSync(folder));

/** The first of these folders' copies of a program. On Windows that may be a `.cmd` file, which execa can start. */
export function findProgram(program: string, folders = pathFolders(), platform = process.platform): string | undefined {
  const names = platform === "win32" ? [`${program}.exe`, `${program}.cmd`] : [program];
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}

/** The status of a command that Ctrl-C has ended. */
export const INTERRUPTED = 130;

/** Aborts when the process is asked to stop, in place of ending it there and then. */
export function untilStopped(stopping = new AbortController()): AbortSignal {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => stopping.abort());
  return stopping.signal;
}
