import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { KeryxError, messageOf } from "../base/errors.ts";
import { makePrivateFolder, PRIVATE_FILE, readTextIfPresent, replaceFile } from "../base/files.ts";
import { parseInput } from "../base/input.ts";
import { tryLock } from "../base/lock.ts";
import { PLAN_FOLDER } from "../control/paths.ts";
import { PLAN_GRAPH } from "../control/tasks/worktree.ts";
import { type Plan, planSchema } from "./schemas.ts";

const LEDGER = "ledger.jsonl";

/** Reads the text of a plan's graph. `folder` names where it was kept, for the error. */
export function parsePlan(source: string | undefined, folder = PLAN_FOLDER): Plan | undefined {
  try {
    return source === undefined ? undefined : parseInput(planSchema, JSON.parse(source));
  } catch (error) {
    const fault = `${join(folder, PLAN_GRAPH)} is not a plan that Keryx can read (${messageOf(error)}).`;
    throw new KeryxError("conflict", `${fault} Delete ${PLAN_FOLDER} to start afresh.`);
  }
}

/** A project's `.jsdp/`. */
export class PlanFolder {
  readonly #path: string;

  constructor(project: string) {
    this.#path = join(project, PLAN_FOLDER);
  }

  load(): Plan | undefined {
    return parsePlan(this.read(PLAN_GRAPH), this.#path);
  }

  /** Saves the graph, and adds a line to the ledger on what changed. */
  save(plan: Plan, event: string, details: object): void {
    this.write(PLAN_GRAPH, `${JSON.stringify(plan, null, 2)}\n`);
    const line = JSON.stringify({ at: new Date().toISOString(), event, ...details });
    appendFileSync(join(this.#path, LEDGER), `${line}\n`, { mode: PRIVATE_FILE });
  }

  ledger(): string[] {
    return (this.read(LEDGER) ?? "").split("\n").filter(Boolean);
  }

  read(name: string): string | undefined {
    return readTextIfPresent(join(this.#path, name));
  }

  write(name: string, content: string): void {
    replaceFile(join(this.#path, name), content);
  }

  /** Makes the folder if need be, and does `work` as its only writer. */
  async locked<T>(work: () => Promise<T>): Promise<T> {
    makePrivateFolder(this.#path);
    if (this.read(".gitignore") === undefined) this.write(".gitignore", "*\n");
    const lock = tryLock(join(this.#path, "lock"));
    if (!lock) throw new KeryxError("conflict", "Another call is working on this plan. Wait for it to end.");
    try {
      return await work();
    } finally {
      lock.release();
    }
  }
}
