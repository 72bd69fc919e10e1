import type { DEFAULT_OWNER } from "../store/records.ts";

/** Spelled out, since the console bundles this file and cannot load the store. */
const RUN_OWNER: typeof DEFAULT_OWNER = "me";

interface Link {
  account: string;
  owner: string;
}

/**
 * Whether forgetting for `owner` reaches runs, which are the default owner's. As in the memory, a linked account's
 * sweep takes only its own, but a conversation that it names may be any of that person's.
 */
export function reachesRuns(links: Link[], owner: string = RUN_OWNER, conversation?: string): boolean {
  const personOf = (name: string): string => links.find(({ account }) => account === name)?.owner ?? name;
  const person = personOf(RUN_OWNER);
  return owner === RUN_OWNER || (conversation === undefined ? owner : personOf(owner)) === person;
}
