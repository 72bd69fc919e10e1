// A little disk space is held back, so that a server can start, and a forget can finish, when the disk is full.
import { randomBytes } from "node:crypto";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { PRIVATE_FILE } from "./files.ts";

const RESERVE_BYTES = 128 * 1024;

/** Holds as much of the reserve as there is room for. */
export function holdReserve(path: string): void {
  try {
    const lacking = RESERVE_BYTES - (statSync(path, { throwIfNoEntry: false })?.size ?? 0);
    // Random, since a file system may compress zeros to nothing.
    if (lacking > 0) writeFileSync(path, randomBytes(lacking), { flag: "a", mode: PRIVATE_FILE });
  } catch {
    // The rest is taken once there is room again.
  }
}

/** Runs `work` with the reserve's space free. */
export async function withReserve<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  rmSync(path, { force: true });
  try {
    return await work();
  } finally {
    holdReserve(path);
  }
}
