import { accessSync, constants, existsSync, realpathSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { errnoOf, KeryxError } from "../../base/errors.ts";
import { namesIn } from "../../base/files.ts";
import { counted } from "../../base/wording.ts";
import { findServer } from "../../client/connect.ts";
import { hasHistory, type ImportSummary, importHermesHistory } from "../../hosts/hermes/history/import.ts";
import {
  type ExportSource,
  exportFolder,
  importFolder,
  serverSource,
  storeSource,
  unzipExport,
} from "../../importers/export-folder.ts";
import type { LeftOut, Reason } from "../../memory/import.ts";
import { isMemoryFolder } from "../../store/markdown/store.ts";
import type { Action, Context } from "../context.ts";
import { withProgress } from "../prompts.ts";
import type { ImportFlags } from "./import-foreign.ts";

export const exportMemory: Action = async (context) => {
  const folder = resolve(context.args[0] ?? "");
  if (namesIn(folder).length > 0) throw new KeryxError("conflict", `${folder} is not empty. Name a new folder.`);
  const exported = await reading(context, async (source) => {
    await source.flush();
    return withProgress("Exporting", (report) => exportFolder(source, folder, report));
  });
  await context.print({ folder, exported }, () => `Exported ${counted(exported, "item")} to ${folder}.`);
};

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch (error) {
    return errnoOf(error) === "ENOENT";
  }
}

/** No server can start in a read-only data folder, so its store is then read directly. */
export async function reading<T>({ home, connect }: Context, work: (source: ExportSource) => Promise<T>): Promise<T> {
  if (isWritable(home.root) || (await findServer(home))) return work(serverSource(await connect()));
  const [{ loadConfig }, { openStorage }] = await Promise.all([
    import("../../config.ts"),
    import("../../engine/storage.ts"),
  ]);
  const { store } = await openStorage(home, loadConfig(home.config).server.database_url, { readOnly: true });
  return work(storeSource(store)).finally(() => store.close());
}

const REASONS: Record<Reason, string> = {
  present: "here already",
  differing: "here with another text, which stays",
  forgotten: "forgotten",
  deleted: "deleted or corrected by hand (`--include-deleted` brings back the deleted ones)",
  source_gone: "drawn from a message that is forgotten or deleted",
};

export const describeLeftOut = (leftOut: LeftOut): string =>
  Object.entries(leftOut)
    .map(([reason, count = 0]) => `\nLeft out ${counted(count, "item")}: ${REASONS[reason as Reason]}.`)
    .join("");

export const describeImport = ({ conversations, messages, notes, tooLarge }: ImportSummary): string =>
  `${counted(messages, "new message")} from ${counted(conversations, "conversation")}, and ${counted(notes, "new note")}` +
  (tooLarge > 0 ? `; left out ${counted(tooLarge, "message")} of over 2 MB` : "");

interface Source {
  kind: "keryx" | "hermes" | "other";
  folder: string;
}

/** What a path holds: an export or a Keryx data folder, a Hermes home or its `state.db`, or else another product's. */
function sourceAt(path: string): Source {
  if (!existsSync(path)) throw new KeryxError("not_found", `${path} does not exist.`);
  const exported = [path, join(path, "memory")].find(isMemoryFolder);
  if (exported) return { kind: "keryx", folder: exported };
  const folder = basename(path) === "state.db" ? dirname(path) : path;
  return { kind: hasHistory(folder) ? "hermes" : "other", folder };
}

export const importMemory: Action<ImportFlags> = async (context) => {
  const { args, hermesHome } = context;
  const [path] = args;
  if (path === undefined && !existsSync(hermesHome)) {
    throw new KeryxError("not_found", `Hermes was not found in ${hermesHome}. Name its folder, or an exported one.`);
  }
  const source = path === undefined ? ({ kind: "hermes", folder: hermesHome } as const) : sourceAt(resolve(path));
  const unzipped = source.kind === "other" ? await unzipExport(source.folder) : undefined;
  try {
    await importFrom(unzipped ? { kind: "keryx", folder: unzipped } : source, context);
  } finally {
    if (unzipped) rmSync(unzipped, { recursive: true, force: true });
  }
};

async function importFrom(
  { kind, folder }: Source,
  context: Context<ImportFlags & { includeDeleted?: boolean }>,
): Promise<void> {
  const { options, hermesHome, connect, print } = context;
  if (kind === "other") return (await import("./import-foreign.ts")).importForeign(folder, context);
  if (options.owner !== undefined) {
    const source = kind === "keryx" ? "a Keryx export" : "Hermes's history";
    throw new KeryxError(
      "invalid_input",
      `--owner does not apply to ${source}, which names its owners. Nothing was imported.`,
    );
  }
  const { dryRun = false } = options;
  const verb = dryRun ? "Would import" : "Imported";
  const client = await connect();
  if (kind === "keryx") {
    const { stored: imported, left_out = {} } = await withProgress("Reading the export", (report) =>
      importFolder(client, folder, report, { dry_run: dryRun, include_deleted: options.includeDeleted }),
    );
    return print(
      { dry_run: dryRun, imported, left_out },
      () => `${verb} ${counted(imported, "new item")}.${describeLeftOut(left_out)}`,
    );
  }
  const foreign = !existsSync(hermesHome) || realpathSync(folder) !== realpathSync(hermesHome);
  const summary = await withProgress("Reading Hermes's history", (report) =>
    importHermesHistory(client, foreign ? folder : hermesHome, report, {
      foreign,
      dryRun,
    }),
  );
  const imported = summary.messages + summary.notes;
  await print({ dry_run: dryRun, imported, ...summary }, () => `${verb} ${describeImport(summary)}.`);
}
