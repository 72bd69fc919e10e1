// The two faults after which a write is tried again: a save that got in first, and a full disk.
import { toKeryxError } from "../../base/errors.ts";
import { withReserve } from "../../base/reserve.ts";
import { type Folder, SavedMeanwhile } from "./folder.ts";

/** How often a write starts over because a file was saved under it. */
const RETRIES = 10;

export async function insisting(work: () => Promise<void>): Promise<void> {
  for (let retry = 0; ; retry++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof SavedMeanwhile) || retry === RETRIES) throw error;
    }
  }
}

/**
 * A change to what is stored, such as a forget, must work on a full disk. A file's copy in the cache takes just the room
 * that its rewrite needs, and the reserve has room for the tombstones.
 */
export async function makingRoom(
  { folder, reserve }: { folder: Folder; reserve: string | undefined },
  work: () => Promise<void>,
): Promise<void> {
  try {
    await insisting(work);
  } catch (error) {
    if (toKeryxError(error).code !== "disk_full" || reserve === undefined) throw error;
    await withReserve(reserve, () => folder.withoutCopies(() => insisting(work)));
  }
}
