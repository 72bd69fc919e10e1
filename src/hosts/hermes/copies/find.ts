import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../../base/errors.ts";
import { Thread } from "../../../base/thread.ts";
import type { Forgotten } from "../history/copies.ts";

export interface CopiesRequest {
  hermesHome: string;
  dataFolder: string;
  records: Forgotten[];
}

/** Reading Hermes's history can take seconds, so a thread does it. */
const thread = new Thread<CopiesRequest, string[]>({
  file: "dist/hosts/hermes/copies/worker.js",
  workerData: undefined,
  idleMs: 5000,
});

/** Says where Hermes still holds what Keryx has forgotten, and how to erase it there. It never rejects. */
export async function findHermesCopies(request: CopiesRequest): Promise<string[]> {
  if (!["state.db", "memories", "logs", "profiles"].some((name) => existsSync(join(request.hermesHome, name))))
    return [];
  return thread.call(request).catch((error) => [`Hermes itself may still hold copies: ${messageOf(error)}`]);
}
