import { execFileSync } from "node:child_process";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "../support/scratch.ts";
import type { Machine } from "./machine.ts";

/** Sets up the syncing of two memory folders, and gives the function that exchanges their changes once. */
export type SyncTool = (a: Machine, b: Machine) => () => void;

export const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd,
    env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" },
    stdio: "pipe",
    encoding: "utf8",
  });

/** A pull that meets a conflict throws. */
export const byGit: SyncTool = (...machines) => {
  const hub = scratchFolder();
  git(hub, "init", "--bare", "-b", "main");
  const folders = machines.map(({ home }) => home.memory);
  for (const folder of folders) git(folder, "init", "-b", "main");
  let isPushed = false;
  return () => {
    for (const folder of folders) {
      git(folder, "add", "-A");
      git(folder, "commit", "--allow-empty", "-m", "Memory");
      if (isPushed) git(folder, "pull", "--no-rebase", "--no-edit", "--allow-unrelated-histories", hub, "main");
      git(folder, "push", hub, "main");
      isPushed = true;
    }
    git(folders[0]!, "pull", "--ff-only", hub, "main");
  };
};

/** Whole files travel. Where both sides changed one, either wins, and the other's becomes a conflict copy on both. */
export const byConflictCopies: SyncTool = (a, b) => {
  let base = new Map<string, string>();
  let conflicts = 0;
  const put = ({ home }: Machine, path: string, content: string | undefined) => {
    const file = join(home.memory, path);
    if (content === undefined) return rmSync(file, { force: true });
    mkdirSync(dirname(file), { recursive: true });
    const draft = join(dirname(file), ".syncthing.tmp");
    writeFileSync(draft, content);
    renameSync(draft, file);
  };
  return () => {
    const [ofA, ofB] = [a.files(), b.files()];
    const next = new Map<string, string>();
    for (const path of new Set([...ofA.keys(), ...ofB.keys()])) {
      const changed = [...new Set([ofA.get(path), ofB.get(path)])].filter((content) => content !== base.get(path));
      const [winner, loser] = changed.length === 0 ? [base.get(path)] : changed.filter((each) => each !== undefined);
      if (winner === undefined) continue;
      const isSwapped = loser !== undefined && ++conflicts % 2 === 0;
      next.set(path, isSwapped ? loser : winner);
      const suffix = `.sync-conflict-20270103-${String(conflicts).padStart(6, "0")}-ABCDEFG`;
      if (loser !== undefined) next.set(path.replace(/\.\w+$/, `${suffix}$&`), isSwapped ? winner : loser);
    }
    for (const [machine, held] of [
      [a, ofA],
      [b, ofB],
    ] as const)
      for (const path of new Set([...held.keys(), ...next.keys()]))
        if (held.get(path) !== next.get(path)) put(machine, path, next.get(path));
    base = next;
  };
};

export const bySyncthing: SyncTool = (a, b) => {
  for (const { home } of [a, b]) mkdirSync(join(home.memory, ".stfolder"));
  return byConflictCopies(a, b);
};

export const SYNC_TOOLS = Object.entries({
  git: byGit,
  Syncthing: bySyncthing,
  "a tool that leaves no sign": byConflictCopies,
});

/** Two rounds, since a machine may have to settle what the first one brought. */
export async function syncStopped(a: Machine, b: Machine, exchange: () => void) {
  for (let round = 0; round < 2; round++) await a.whileStopped(() => b.whileStopped(exchange));
}
