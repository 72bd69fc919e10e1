// Keryx's own export: a memory folder that is written from, or merged into, a server's memory.

import { createWriteStream, mkdtempSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { pipeline } from "node:stream/promises";
import { KeryxError, messageOf } from "../base/errors.ts";
import { makePrivateFolder } from "../base/files.ts";
import type { Progress } from "../base/pace.ts";
import type { Client } from "../client/client.ts";
import { type Pause, pausesSchema } from "../engine/pauses.ts";
import { type Exported, type ExportPlace, type Parcel, parcelOf } from "../memory/export.ts";
import type { Imported, ImportOptions, LeftOut, Reason } from "../memory/import.ts";
import { type Link, linksSchema } from "../memory/people.ts";
import { readState, updateState } from "../memory/state.ts";
import { renderRecord } from "../store/markdown/entries.ts";
import { isMemoryFolder, MarkdownStore } from "../store/markdown/store.ts";
import { contentHash, isDerived, type MemoryRecord, messageId, type Tombstone } from "../store/records.ts";
import { describeProblem, type LogListener, type OwnerLog, type Problem, type Store } from "../store/store.ts";
import { ANY, disk, type File, filesIn, type Tree } from "./files/tree.ts";

type Report = (fraction: number) => void;

/** A memory that can be read whole. */
export interface ExportSource {
  /** Has what waits stored, and the open episodes ended. */
  flush(): Promise<unknown>;
  overview(): Promise<{ owners: string[]; links: Link[]; pauses: Pause[] }>;
  parcels(owner: string, report: Report): AsyncGenerator<Parcel>;
  /** The files that could not be read. */
  problems(): Promise<Problem[]>;
}

const deaf: LogListener = { changed() {}, stale() {} };

async function* paging(read: (place: ExportPlace) => Promise<Exported>, report: Report): AsyncGenerator<Parcel> {
  for (let place: ExportPlace | undefined = { offset: 0 }; place; ) {
    const { parcel, next, snapshot, total }: Exported = await read(place);
    yield parcel;
    report(next === undefined ? 1 : next / total);
    place = next === undefined ? undefined : { offset: next, snapshot };
  }
}

export const serverSource = (client: Client): ExportSource => ({
  flush: () => client.call("/v1/flush", {}),
  overview: () => client.get("/v1/owners"),
  parcels: (owner, report) => paging((place) => client.call("/v1/export", { owner, ...place }), report),
  problems: async () => (await client.get("/v1/status")).problems,
});

export function storeSource(store: Store): ExportSource {
  const problems = new Map<string, Problem[]>();
  return {
    flush: async () => {},
    overview: async () => ({
      owners: await store.owners(),
      links: (await readState(store, "links", linksSchema)) ?? [],
      pauses: (await readState(store, "pauses", pausesSchema)) ?? [],
    }),
    async *parcels(owner, report) {
      const log = await store.open(owner, deaf);
      try {
        yield* paging((place) => parcelOf(owner, log, place), report);
        problems.set(owner, log.problems);
      } finally {
        log.close();
      }
    },
    problems: async () => [...problems.values()].flat(),
  };
}

function refuseProblems(problems: Problem[], outcome: string): void {
  if (problems.length === 0) return;
  throw new KeryxError("conflict", [outcome, ...problems.map(describeProblem)].join("\n"));
}

/**
 * Brings one owner's part of an export up to date. A record that the memory no longer has goes only if it, or a source
 * of it, was removed on purpose: a backup that is made after a loss must not lose the same.
 */
async function copyOwner(log: OwnerLog, parcels: AsyncIterable<Parcel>): Promise<void> {
  const absent = new Map(log.records);
  const earlier = new Set([...log.tombstones.values()].flat());
  const asWritten = (record: MemoryRecord | undefined): string | undefined => record && renderRecord({ record, n: 1 });
  for await (const { records, marks, profile } of parcels) {
    for (const { id } of records) absent.delete(id);
    const put = records.filter(
      (record) => !log.records.has(record.id) || asWritten(log.records.get(record.id)) !== asWritten(record),
    );
    await log.write({ put, tombstones: marks, profile });
  }
  const newTombstones = (id: string): Tombstone[] =>
    (log.tombstones.get(id) ?? []).filter((tombstone) => !tombstone.byHand || !earlier.has(tombstone));
  const isGone = (record: MemoryRecord): boolean =>
    newTombstones(record.id).some(({ byHand, hash }) => !byHand || hash === contentHash(record)) ||
    (record.kind !== "message" &&
      record.sources
        .flatMap((source) => newTombstones(messageId(record.owner, source)))
        .some(({ byHand }) => !byHand || isDerived(record)));
  await log.write({ remove: [...absent.values()].filter(isGone).map(({ id }) => id) });
}

/** Writes a whole memory as a memory folder, or brings that folder up to date. Resolves to the number of records in it. */
export async function exportFolder(source: ExportSource, root: string, progress: Progress): Promise<number> {
  const { owners, links, pauses } = await source.overview();
  const store = new MarkdownStore({ root });
  await store.updateState("links", () => links);
  await updateState(store, "pauses", pausesSchema, (kept = []) => [
    ...kept.filter(({ from }) => !pauses.some((pause) => pause.from === from)),
    ...pauses,
  ]);
  let exported = 0;
  for (const [position, owner] of owners.entries()) {
    const log = await store.open(owner, deaf);
    try {
      await copyOwner(
        log,
        source.parcels(owner, (fraction) => progress(position + fraction, owners.length)),
      );
      exported += log.records.size;
    } finally {
      log.close();
    }
  }
  refuseProblems(await source.problems(), `The copy in ${root} may lack what these files hold:`);
  return exported;
}

async function importOwner(client: Client, parcels: AsyncIterable<Parcel>, options: ImportOptions): Promise<Imported> {
  const total = { stored: 0 };
  for await (const parcel of parcels) addTo(total, await client.call("/v1/import", { parcel, ...options }));
  return total;
}

function addTo(total: Imported, { stored, left_out: leftOut = {} }: Imported): void {
  total.stored += stored;
  for (const [reason, count] of Object.entries(leftOut) as [Reason, number][]) {
    const sums: LeftOut = total.left_out ?? {};
    if (count > 0) total.left_out = { ...sums, [reason]: (sums[reason] ?? 0) + count };
  }
}

/** Merges a memory folder into the server's, leaving the folder as it is. */
export async function importFolder(
  client: Client,
  root: string,
  progress: Progress,
  options: ImportOptions = {},
): Promise<Imported> {
  if (!isMemoryFolder(root))
    throw new KeryxError("invalid_input", `${root} is not a Keryx memory folder: it has no format.json.`);
  const source = storeSource(new MarkdownStore({ root, readOnly: true }));
  const { owners, links, pauses } = await source.overview();
  const total: Imported = { stored: 0 };
  for (const [position, owner] of owners.entries()) {
    const pass = (): Promise<Imported> =>
      importOwner(
        client,
        source.parcels(owner, (fraction) => progress(position + fraction, owners.length)),
        options,
      );
    const first = await pass();
    // A note may have come in an earlier parcel than the message that it needs.
    if (first.stored > 0 && first.left_out?.source_gone && !options.dry_run) {
      const { stored, left_out: leftOut } = await pass();
      addTo(total, { stored: first.stored + stored, left_out: { ...leftOut, present: first.left_out.present ?? 0 } });
    } else addTo(total, first);
  }
  if (options.dry_run) {
    refuseProblems(await source.problems(), "Nothing was imported. These files need repair:");
    return total;
  }
  // A pause that is still open belongs to the other machine: here it ends now.
  const now = new Date().toISOString();
  await client.call("/v1/import", { pauses: pauses.map(({ from, to = now }) => ({ from, to })) });
  // Links made here win.
  const linked = new Set((await client.get("/v1/owners")).links.flatMap(({ account, owner }) => [account, owner]));
  for (const link of links) if (!linked.has(link.account)) await client.call("/v1/link", link);
  refuseProblems(await source.problems(), "The rest was imported. Repair these files, then import again:");
  return total;
}

function* filesUnder(tree: Tree, folder: string): Generator<File> {
  yield* filesIn(tree, folder, ANY);
  for (const name of tree.namesIn(folder)) if (name !== "__MACOSX") yield* filesUnder(tree, join(folder, name));
}

/** If `path` is a zip of an export, a backup or a data folder, unpacks its memory into a folder that the caller removes. */
export async function unzipExport(path: string): Promise<string | undefined> {
  const file = /\.zip$/i.test(path) ? disk.fileAt(path) : undefined;
  if (!file) return undefined;
  const zip = await (await import("./files/zip.ts")).openZip(file);
  let folder: string | undefined;
  try {
    const [format] = [[], [ANY], [ANY, ANY]].flatMap((above) => filesIn(zip, path, ...above, /^format\.json$/));
    const root = format && dirname(format.path);
    if (!root || filesIn(zip, root, ANY, /^owner\.json$/).length === 0) return undefined;
    folder = mkdtempSync(join(tmpdir(), "keryx-import-"));
    for (const each of filesUnder(zip, root)) {
      const target = join(folder, relative(root, each.path));
      makePrivateFolder(dirname(target));
      await pipeline(each.read(), createWriteStream(target));
      // A note that was typed with no time takes its file's.
      utimesSync(target, new Date(), new Date(each.changedAt));
    }
    return folder;
  } catch (cause) {
    if (folder) rmSync(folder, { recursive: true, force: true });
    throw new KeryxError("invalid_input", `${path} cannot be unpacked: ${messageOf(cause)}.`, { cause });
  } finally {
    zip.close();
  }
}
