import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { isFolder, readTextIfPresent, replaceFile } from "../base/files.ts";
import { digest } from "../base/hash.ts";
import type { Home } from "../base/paths.ts";
import { loadConfig } from "../config.ts";
import type { Finding } from "../hosts/check.ts";

const TOMBSTONES = /^forgotten\b.*\.jsonl$/i;

const keepsFiles = ({ config }: Home): boolean => {
  const { server, remote } = loadConfig(config);
  return !(process.env.KERYX_DATABASE_URL || server.database_url || remote.url);
};

/** Whether setup is about to give an agent another data folder than the one it had. */
const isMove = (former: Home, home: Home): boolean =>
  existsSync(former.root) && (!existsSync(home.root) || realpathSync(former.root) !== realpathSync(home.root));

/** Whether an import of the agent's history would bring back what was forgotten in its former data folder. */
export const wouldRevive = (former: Home, home: Home): boolean =>
  isMove(former, home) && !(keepsFiles(former) && keepsFiles(home));

/** Gives one memory folder the tombstones of another, as copies that the store reads beside its own. Safe to repeat. */
function copyTombstones(from: string, to: string): void {
  for (const owner of readdirSync(from).filter((name) => isFolder(join(from, name)))) {
    for (const name of readdirSync(join(from, owner)).filter((file) => TOMBSTONES.test(file))) {
      const lines = readTextIfPresent(join(from, owner, name)) ?? "";
      replaceFile(join(to, owner, `forgotten-${digest(lines, 8)}.jsonl`), lines);
    }
  }
}

/** Tells a new data folder what was forgotten in the former one, since the agent's own history still holds it. */
export function moveOn(former: Home, home: Home): Finding[] {
  if (!isMove(former, home)) return [];
  const isKnown = !wouldRevive(former, home);
  if (isKnown && !existsSync(former.memory)) return [];
  if (isKnown) copyTombstones(former.memory, home.memory);
  const forgotten = isKnown
    ? "What you forgot there stays forgotten."
    : "History is not imported unless you ask, since that could bring back what you forgot.";
  const message = `It was ${former.root}, and is now ${home.root}. ${forgotten}`;
  const fix = "To bring the memory along, run `keryx export` with KERYX_HOME set to the former, then `keryx import`.";
  return [{ check: "Data folder", status: "note", message, fix }];
}
