import { readFileSync, rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { messageOf } from "../../src/base/errors.ts";
import type { Home } from "../../src/base/paths.ts";
import type { Item } from "../../src/memory/schemas.ts";
import { KINDS } from "../../src/store/records.ts";
import { below, pick } from "./chance.ts";
import { faultsOf } from "./faults.ts";
import { filesIn } from "./files.ts";
import { difference, Ledger } from "./ledger.ts";
import { Target } from "./target.ts";
import { User, type World } from "./user.ts";

const CLIENTS = 16;
const OWNERS = ["me", "me", "telegram:1", "slack:U2"];

export interface Plan extends Pick<World, "size" | "racesEdits"> {
  /** A client's mean pause between steps. */
  pauseMs: number;
  callsBetweenFaults: number;
  /** Every fault comes at least once, and then again until this time is up. */
  stormMs: number;
  /** Runs after the faults, while the load goes on. */
  calm?(target: Target): Promise<void>;
  volume?: string | undefined;
}

export interface Outcome {
  violations: string[];
  counts: Record<string, number>;
  log: string;
}

async function everythingOf(target: Target, owner: string): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await target.call("/v1/list", { owner, kinds: [...KINDS], limit: 1000, cursor });
    items.push(...page.results);
    cursor = page.next;
  } while (cursor);
  return items;
}

/** The memory is exactly what was acknowledged, and once the server has stopped no file holds anything forgotten. */
async function audit({ target, ledger }: World, users: User[]): Promise<void> {
  for (const owner of new Set(OWNERS)) {
    const items = await ledger.withoutForgotten(() => everythingOf(target, owner), `the memory of ${owner}`);
    const sent = items.filter(({ kind, origin }) => kind === "message" || (origin !== "extract" && kind === "note"));
    const wrong = difference(
      users.flatMap((user) => (user.owner === owner ? user.texts : [])),
      sent.map(({ text }) => text),
    );
    if (wrong) throw new Error(`In the memory of ${owner}: ${wrong}`);
  }
  for (const user of users) await user.checkOutputs();
  await target.stop("SIGTERM");
  for (const path of filesIn(target.home.root)) await ledger.withoutForgotten(() => readFileSync(path, "latin1"), path);
}

/** Puts a server under mixed load and faults, until the plan ends or something is wrong. */
export async function soak(home: Home, plan: Plan): Promise<Outcome> {
  const target = new Target(home);
  const { violations } = target;
  const world: World = { ...plan, target, ledger: new Ledger(), alone: pLimit(1) };
  const users = Array.from({ length: CLIENTS }, (_, n) => new User(`c${n}`, OWNERS[n % OWNERS.length] ?? "", world));
  const counts: Record<string, number> = {};
  const noting = (work: Promise<void>): Promise<unknown> => work.catch((error) => violations.push(messageOf(error)));
  let isOver = false;

  async function work(user: User): Promise<void> {
    await user.editConversation();
    while (!isOver && violations.length === 0) {
      await user.step();
      await setTimeout(below(2 * plan.pauseMs));
    }
  }

  async function storm(): Promise<void> {
    const faults = Object.entries(faultsOf(world, plan.volume));
    const end = performance.now() + plan.stormMs;
    for (let round = 0; round < faults.length || performance.now() < end; round++) {
      const due = target.answered + plan.callsBetweenFaults;
      while (target.answered < due && violations.length === 0) await setTimeout(below(50));
      if (violations.length > 0) return;
      const [name, inflict] = faults[round] ?? pick(faults);
      await inflict();
      counts[name] = (counts[name] ?? 0) + 1;
    }
    target.shiftClock(0);
    await plan.calm?.(target);
  }

  try {
    await target.start();
    const working = users.map((user) => noting(work(user)));
    await noting(storm());
    isOver = true;
    await Promise.all(working);
    if (violations.length === 0) await noting(audit(world, users));
    if (violations.length === 0) {
      rmSync(home.cache, { recursive: true });
      await target.start();
      await noting(audit(world, users));
    }
  } finally {
    await target.stop("SIGKILL");
  }
  const totals = {
    calls: target.answered,
    "calls turned down": target.refused,
    "texts sent": world.ledger.issued,
    "texts forgotten": world.ledger.forgotten.size,
    "hand edits": users.reduce((sum, { edits }) => sum + edits, 0),
    "hand edits overwritten": users.reduce((sum, { editsOverwritten }) => sum + editsOverwritten, 0),
  };
  if (totals["hand edits overwritten"] > 1 + totals["hand edits"] / 200) violations.push("Hand edits are being lost");
  return { violations, counts: { ...totals, ...counts }, log: target.log };
}
