// A forget, in order: what waits in the spool, this machine's outputs, the records, past runs, and other providers.

import { messageOf } from "../../base/errors.ts";
import { followLink } from "../../base/files.ts";
import { log } from "../../base/log.ts";
import type { Link } from "../../memory/people.ts";
import type { ForgetInput, Item } from "../../memory/schemas.ts";
import { straysHolding } from "../../store/markdown/strays.ts";
import { syncToolsOf } from "../../store/markdown/sync.ts";
import { DEFAULT_OWNER } from "../../store/records.ts";
import type { Core } from "../core.ts";
import type { Rights } from "../rights.ts";
import { type Forgotten, keeperOf } from "./keeper.ts";
import { outputsNamed, outputsOfTurns } from "./outputs.ts";

/** Shorter texts, such as "yes", are everywhere. */
const SHORTEST_COPY = 12;

export function forget(core: Core, rights: Rights, input: ForgetInput): Promise<Forgotten> {
  const erases = !input.dry_run && input.about === undefined;
  // One that fails midway has erased something too.
  return erase(core, rights, input).finally(() => erases && core.onForgotten());
}

async function erase(core: Core, rights: Rights, input: ForgetInput): Promise<Forgotten> {
  const keeper = core.remote ?? keeperOf(core.memory);
  if (input.about !== undefined) return keeper.forget(input);
  const { owner, ids, conversation, from, to, dry_run: isDryRun } = input;
  const preview = await keeper.forget({ ...input, dry_run: true });
  const { items = [], turns = [] } = preview;
  if (input.asked_in !== undefined && !isDryRun && !core.remote) {
    const named = items.filter(({ id }) => ids?.includes(id)).map(({ text }) => text);
    core.forgetRequests.add({ owner, conversation: input.asked_in }, named);
  }
  if (rights !== "all") {
    if (isDryRun) return preview;
    return { ...(await keeper.forget(input)), copies: some(await core.providers.forget(owner, items)) };
  }
  // Outputs go before the messages, which tell whose each conversation is.
  const handles = new Set([
    ...(await outputsNamed(core.outputs, keeper, input)),
    ...(await outputsOfTurns(core.outputs, turns)),
  ]);
  if (!isDryRun && handles.size > 0) await core.outputs.thread.run("remove", [...handles]);
  const records = isDryRun ? preview : await keeper.forget(input);
  const hasRuns = !ids && reachesRuns((await keeper.owners()).links, owner, conversation);
  const runs = hasRuns ? await core.forgetRuns({ conversation, from, to, dry_run: isDryRun }) : 0;
  const counts = { ...records, outputs: handles.size || undefined, runs: runs || undefined };
  if (isDryRun) return counts;
  core.spool.eraseRefused((call, at) => isCovered(call, at, input, items));
  const copies =
    items.length > 0 ? await Promise.all([core.findCopies(items), core.providers.forget(owner, items)]) : [];
  return {
    ...counts,
    copies: some([records.copies ?? [], ...copies, items.length > 0 ? copiesInFolder(core, items) : []].flat()),
  };
}

const some = (list: string[]): string[] | undefined => (list.length > 0 ? list : undefined);

/**
 * Takes in what waits in the spool, so that the forget finds it. A call that cannot be stored just now is tried once
 * more, and the engine then turns what the forget covers of it straight into tombstones.
 */
export async function drainFor(core: Core, input: ForgetInput, mayErase: () => Promise<unknown>): Promise<void> {
  const { spool, forgetting } = core;
  await spool.drain();
  if (input.dry_run || input.ids || input.about !== undefined || !spool.status().stalled) return;
  await mayErase();
  forgetting.add(input);
  await spool.drain().finally(() => forgetting.delete(input));
}

/** Whether a forget that is under way covers what an owner said in a conversation at a time. */
export const isBeingForgotten = (
  { forgetting, memory }: Core,
  owner: string,
  conversation: string,
  at: number,
): boolean =>
  [...forgetting].some(
    (input) =>
      [owner, memory.people.resolve(owner)].includes(input.owner) &&
      isInRange(input, at) &&
      (input.conversation ?? conversation) === conversation,
  );

const isInRange = ({ from = 0, to = Number.POSITIVE_INFINITY }: ForgetInput, at: number): boolean =>
  at >= from && at < to;

/** A refused call may not even be JSON, so it is judged by its text. One that names no owner is the default owner's. */
function isCovered(call: string, at: number, input: ForgetInput, items: Item[]): boolean {
  const holds = (text: string): boolean => call.includes(JSON.stringify(text).slice(1, -1)) || call.includes(text);
  if (input.ids) return items.some(({ text }) => text.length >= SHORTEST_COPY && holds(text));
  if (!isInRange(input, at)) return false;
  if (input.conversation !== undefined) return call.includes(JSON.stringify(input.conversation));
  return (
    [input.owner, input.owner.split(":").at(-1)].some((name) => call.includes(JSON.stringify(name))) ||
    (input.owner === DEFAULT_OWNER && !/"owner"/.test(call))
  );
}

function copiesInFolder({ home, store, remote }: Core, items: Item[]): string[] {
  if (remote || store.sharing) return [];
  const texts = items.flatMap(({ text }) => (text.length >= SHORTEST_COPY ? text : []));
  return [
    ...straysHolding(home.memory, texts).map((path) => `${path} is a copy that Keryx does not read. Delete it.`),
    ...syncToolsOf(followLink(home.memory)).map(
      ({ tool, top }) =>
        `${tool} may keep old versions of the files in ${top}, here and elsewhere. Erase those with that tool.`,
    ),
  ];
}

/** Erases this machine's outputs of the turns that were forgotten through another server. It never rejects. */
export async function sweepOutputs(core: Core, owner: string): Promise<void> {
  const { outputs, outputSweeps } = core;
  if (!outputs.exist) return;
  try {
    const keeper = core.remote ?? keeperOf(core.memory);
    const { tombstones, turns } = await keeper.forgottenTurns(owner, outputSweeps.get(owner) ?? 0);
    const handles = await outputsOfTurns(outputs, turns);
    if (handles.length > 0) await outputs.thread.run("remove", handles);
    outputSweeps.set(owner, tombstones);
  } catch (error) {
    // Outputs must stay readable while the memory is away. The next turn tries again.
    log("warn", "outputs_not_swept", { reason: messageOf(error) });
  }
}

/**
 * Runs are the default owner's. As in the memory, a linked account's sweep takes only its own, but a conversation that
 * it names may be any of that person's.
 */
function reachesRuns(links: Link[], owner: string, conversation: string | undefined): boolean {
  const personOf = (name: string): string => links.find(({ account }) => account === name)?.owner ?? name;
  return owner === DEFAULT_OWNER || (conversation === undefined ? owner : personOf(owner)) === personOf(DEFAULT_OWNER);
}
