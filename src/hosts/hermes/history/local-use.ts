// What Hermes's other files tell of the user's own use of a conversation, where its database tells nothing.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readTextIfPresent } from "../../../base/files.ts";
import { isLocal } from "../caller.ts";

/** The preview is quoted and masked, so only its first plain characters are sure to be the message's own. */
const LOGGED_TURN = /conversation turn: session=(\S+) .*? platform=(\S+) history=\d+ msg=['"]([^\\'"*.[«]{0,20})/g;

/** An entry of the command line's input history, in local time. Hermes completes a command from its first letters. */
const TYPED_RESUME = /^# (\S+) (\S+)\r?\n\+\s*\/(?:resu|ses)/gim;

/** By conversation, how each turn began that was held at the command line or in the TUI, as far back as the logs go. */
export function localTurns(hermesHome: string): Map<string, string[]> {
  const folder = join(hermesHome, "logs");
  const logs = existsSync(folder) ? readdirSync(folder).filter((name) => /^agent\.log(\.\d+)?$/.test(name)) : [];
  const turns = new Map<string, string[]>();
  for (const name of logs) {
    const log = readTextIfPresent(join(folder, name)) ?? "";
    for (const [, session = "", platform = "", opening = ""] of log.matchAll(LOGGED_TURN)) {
      if (isLocal({ hermes_home: hermesHome, session, platform }))
        turns.set(session, [...(turns.get(session) ?? []), opening.trim()]);
    }
  }
  return turns;
}

/** When the user typed a command that opens another conversation, in epoch milliseconds. It outlasts the logs. */
export function typedResumes(hermesHome: string): number[] {
  const typed = readTextIfPresent(join(hermesHome, ".hermes_history")) ?? "";
  return [...typed.matchAll(TYPED_RESUME)].map(([, day, time]) => Date.parse(`${day}T${time}`));
}
