import type { Caller } from "../../../outputs/schemas.ts";
import { StateDb } from "../history/state-db.ts";

export interface Family {
  /** The conversation that new outputs belong to. A subagent works for the one that started it. */
  keeper: string;
  /** Those whose outputs it may read: its own, and those that it works for, continues or was branched from. */
  readable: string[];
}

/** How long a tool call waits for a lock on Hermes's database. */
const WAIT_MS = 200;

/** Undefined if Hermes's database cannot be read: a conversation then has only what is its own. */
export const consultHermes = <T>(hermesHome: string | undefined, read: (history: StateDb) => T): T | undefined =>
  hermesHome === undefined ? undefined : StateDb.consult(hermesHome, WAIT_MS, read);

/** A conversation, then its parent, and so on. Hermes notes a parent for a subagent, a branch and a compaction. */
export const ancestryOf = (history: StateDb, conversation: string): { id: string; source: string }[] =>
  history.all(
    `WITH RECURSIVE line AS (
       SELECT id, source, parent_session_id FROM sessions WHERE id = ?
       UNION SELECT s.id, s.source, s.parent_session_id FROM sessions s JOIN line ON s.id = line.parent_session_id
     ) SELECT id, source FROM line`,
    conversation,
  );

export function familyOf({ conversation, hermes_home }: Caller): Family {
  const ancestry = consultHermes(hermes_home, (history) => ancestryOf(history, conversation)) ?? [];
  return {
    keeper: ancestry.find(({ source }) => source !== "subagent")?.id ?? conversation,
    readable: [conversation, ...ancestry.map(({ id }) => id)],
  };
}
