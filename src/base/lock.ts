import { setTimeout } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { messageOf } from "./errors.ts";

export interface Lock {
  release(): void;
}

/** SQLite closes a connection that is collected, which would drop its lock. */
const held = new Set<unknown>();

/**
 * Takes a lock that dies with its process and never expires, or returns undefined while another has it.
 * It is an exclusive SQLite transaction, which works alike on every platform.
 */
export function tryLock(path: string): Lock | undefined {
  const database = new DatabaseSync(path);
  try {
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    database.close();
    if (messageOf(error).includes("locked")) return undefined;
    throw error;
  }
  held.add(database);
  return {
    release() {
      if (held.delete(database)) database.close();
    },
  };
}

const POLL_MS = 250;

/** Takes the lock, however long another has it. `onWait` runs each time that it is found taken. */
export async function waitForLock(path: string, onWait: () => unknown = () => {}): Promise<Lock> {
  for (; ; await setTimeout(POLL_MS)) {
    const lock = tryLock(path);
    if (lock) return lock;
    await onWait();
  }
}
