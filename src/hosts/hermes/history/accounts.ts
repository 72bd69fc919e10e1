import { isGroup, isLocal } from "../caller.ts";
import { pastOwnerOf } from "./conversations.ts";
import { PATIENT_MS, StateDb } from "./state-db.ts";

/** Someone who has had a direct chat with Hermes, and may or may not be the user. */
export interface Account {
  /** The name to link, such as `telegram:123`. */
  owner: string;
  platform: string;
  /** What they call themselves there. */
  name: string | undefined;
  conversations: number;
  /** When the latest one began, in epoch milliseconds. */
  lastAt: number;
}

/** The accounts on messaging platforms in Hermes's history, busiest first. Groups are not among them. */
export function listAccounts(hermesHome: string): Account[] {
  const accounts = new Map<string, Account>();
  for (const session of StateDb.read(hermesHome, PATIENT_MS, (history) => history.sessions()) ?? []) {
    const { caller, startedAt } = session;
    const owner = pastOwnerOf(session);
    if (!owner || isLocal(caller) || isGroup(caller) || !(caller.user_id ?? caller.chat_id)) continue;
    if (caller.user_id === "system:handoff") continue;
    const known = accounts.get(owner);
    accounts.set(owner, {
      owner,
      platform: caller.platform,
      name: caller.user_name ?? known?.name,
      conversations: (known?.conversations ?? 0) + 1,
      lastAt: startedAt,
    });
  }
  return [...accounts.values()].sort((one, other) => other.conversations - one.conversations);
}
