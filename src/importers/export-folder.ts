import { existsSync, readdirSync } from "node:fs";
import { KeryxError } from "../base/errors.ts";
import type { ApiOutput, Client } from "../client/client.ts";
import { pausesSchema } from "../engine/pauses.ts";
import { linksSchema } from "../memory/people.ts";
import { readState } from "../memory/state.ts";
import { parcelOf } from "../memory/transfer.ts";
import { isMemoryFolder, MarkdownStore } from "../store/markdown/store.ts";
import { describeProblem, type LogListener, type OwnerLog, type Problem, type Store } from "../store/store.ts";

type Report = (done: number, total: number) => void;

const deaf: LogListener = { changed() {}, stale() {} };

async function withLog(store: Store, owner: string, work: (log: OwnerLog) => Promise<void>): Promise<void> {
  const log = await store.open(owner, deaf);
  try {
    await work(log);
  } finally {
    log.close();
  }
}

function refuseProblems(problems: Problem[], outcome: string): void {
  if (problems.length === 0) return;
  throw new KeryxError("conflict", [outcome, ...problems.map(describeProblem)].join("\n"));
}

/** Writes the server's whole memory as a new memory folder. Resolves to the number of records. */
export async function exportFolder(client: Client, root: string, report: Report): Promise<number> {
  if (existsSync(root) && readdirSync(root).length > 0)
    throw new KeryxError("conflict", `${root} is not empty. Name a new folder.`);
  await client.call("/v1/flush", {});
  const { owners, links, pauses } = await client.get("/v1/owners");
  const store = new MarkdownStore({ root });
  await store.writeState("links", links);
  await store.writeState("pauses", pauses);
  let exported = 0;
  for (const [position, owner] of owners.entries()) {
    await withLog(store, owner, async (log) => {
      for (let offset: number | undefined = 0; offset !== undefined; ) {
        const { parcel, next, total }: ApiOutput<"/v1/export"> = await client.call("/v1/export", { owner, offset });
        await log.write({ put: parcel.records, tombstones: parcel.marks, profile: parcel.profile });
        report(position + (next === undefined ? 1 : next / total), owners.length);
        offset = next;
      }
      exported += log.records.size;
    });
  }
  refuseProblems((await client.get("/v1/status")).problems, `The export in ${root} may lack what these files hold:`);
  return exported;
}

/** Merges a memory folder into the server's, leaving the folder as it is. Resolves to the number of new records. */
export async function importFolder(
  client: Client,
  root: string,
  report: Report,
  { dryRun = false } = {},
): Promise<number> {
  if (!isMemoryFolder(root))
    throw new KeryxError("invalid_input", `${root} is not a Keryx memory folder: it has no format.json.`);
  const store = new MarkdownStore({ root, readOnly: true });
  const owners = await store.owners();
  const problems: Problem[] = [];
  let imported = 0;
  for (const [position, owner] of owners.entries()) {
    await withLog(store, owner, async (log) => {
      problems.push(...log.problems);
      for (let offset: number | undefined = 0; offset !== undefined; ) {
        const { parcel, next, total } = await parcelOf(owner, log, offset);
        imported += (await client.call("/v1/import", { parcel, dry_run: dryRun })).stored;
        report(position + (next === undefined ? 1 : next / total), owners.length);
        offset = next;
      }
    });
  }
  if (dryRun) {
    refuseProblems(problems, "Nothing was imported. These files need repair:");
    return imported;
  }
  // A pause that is still open belongs to the other machine: here it ends now.
  const now = new Date().toISOString();
  const pauses = (await readState(store, "pauses", pausesSchema)) ?? [];
  await client.call("/v1/import", { pauses: pauses.map(({ from, to = now }) => ({ from, to })) });
  // Links made here win.
  const linked = new Set((await client.get("/v1/owners")).links.flatMap(({ account, owner }) => [account, owner]));
  for (const link of (await readState(store, "links", linksSchema)) ?? []) {
    if (!linked.has(link.account)) await client.call("/v1/link", link);
  }
  refuseProblems(problems, "The rest was imported. Repair these files, then import again:");
  return imported;
}
