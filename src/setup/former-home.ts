import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { isFolder, readTextIfPresent, replaceFile } from "../base/files.ts";
import { digest } from "../base/hash.ts";
import type { Home } from "../base/paths.ts";
import { loadConfig } from "../config.ts";
import type { Finding } from "../hosts/agent.ts";

const TOMBSTONES = /^forgotten\b.*\.jsonl$/i;

const keepsFiles = ({ config }: Home): boolean => {
  const { server, remote } = loadConfig(config);
  return !(process.env.KERYX_DATABASE_URL || server.database_url || remote.url);
};

/** Whether setup is about to give an agent another data folder than the one it had. */
const isMove = (former: Home, home: Home): boolean =>
  existsSync(former.root) && (!existsSync(home.root) || realpathSync(former.root) !== realpathSync(home.root));

/** Left in a data folder that could not be told what was forgotten before it, so that later setups know. */
const noImportPath = ({ root }: Home): string => join(root, "no-import.txt");

const NO_IMPORT = "History is not imported unless you ask, since that could bring back what you forgot.";

const tombstoneFiles = (memory: string): { owner: string; name: string }[] =>
  (isFolder(memory) ? readdirSync(memory) : [])
    .filter((owner) => isFolder(join(memory, owner)))
    .flatMap((owner) => readdirSync(join(memory, owner)).map((name) => ({ owner, name })))
    .filter(({ name }) => TOMBSTONES.test(name));

/**
 * Whether an import of the agent's history could bring back what was forgotten somewhere that `home` does not read.
 * `turnsRemote` says that its config is about to name another machine's server.
 */
export function wouldRevive(former: Home, home: Home, turnsRemote = false): boolean {
  if ([former, home].some((each) => existsSync(noImportPath(each)))) return true;
  if (isMove(former, home) && !keepsFiles(former)) return true;
  return (turnsRemote || !keepsFiles(home)) && tombstoneFiles(former.memory).length > 0;
}

/** Gives one memory folder the tombstones of another, as copies that the store reads beside its own. Safe to repeat. */
function copyTombstones(from: string, to: string): void {
  for (const { owner, name } of tombstoneFiles(from)) {
    const lines = readTextIfPresent(join(from, owner, name)) ?? "";
    replaceFile(join(to, owner, `forgotten-${digest(lines, 8)}.jsonl`), lines);
  }
}

/** Tells a new data folder what was forgotten in the former one, since the agent's own history still holds it. */
export function moveOn(former: Home, home: Home): Finding[] {
  if (!isMove(former, home)) return [];
  const isKnown = !wouldRevive(former, home);
  if (isKnown && !existsSync(former.memory)) return [];
  if (keepsFiles(home)) copyTombstones(former.memory, home.memory);
  if (!isKnown) replaceFile(noImportPath(home), `This data folder follows ${former.root}.\n${NO_IMPORT}\n`);
  const forgotten = isKnown ? "What you forgot there stays forgotten." : NO_IMPORT;
  const message = `It was ${former.root}, and is now ${home.root}. ${forgotten}`;
  const fix = "To bring the memory along, run `keryx export` with KERYX_HOME set to the former, then `keryx import`.";
  return [{ check: "Data folder", status: "note", message, fix }];
}
