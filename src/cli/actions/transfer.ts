import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { KeryxError } from "../../base/errors.ts";
import { counted } from "../../base/wording.ts";
import { type ImportSummary, importHermesHistory } from "../../hosts/hermes/history/index.ts";
import { exportFolder, importFolder } from "../../importers/export-folder.ts";
import { isMemoryFolder } from "../../store/markdown/store.ts";
import type { Action } from "../context.ts";
import { withProgress } from "../prompts.ts";
import type { ImportFlags } from "./import-foreign.ts";

export const exportMemory: Action<object> = async ({ args: [path = ""], connect, print }) => {
  const folder = resolve(path);
  const client = await connect();
  const exported = await withProgress("Exporting", (report) => exportFolder(client, folder, report));
  await print({ folder, exported }, () => `Exported ${counted(exported, "item")} to ${folder}.`);
};

export const describeImport = ({ conversations, messages, notes, tooLarge }: ImportSummary): string =>
  `${counted(messages, "new message")} from ${counted(conversations, "conversation")}, and ${counted(notes, "new note")}` +
  (tooLarge > 0 ? `; left out ${counted(tooLarge, "message")} of over 2 MB` : "");

const HERMES_FILES = ["state.db", "memories/USER.md", "memories/MEMORY.md"];

/** What a path holds: an export or a Keryx data folder, a Hermes home or its `state.db`, or else another product's. */
function sourceAt(path: string): { kind: "keryx" | "hermes" | "other"; folder: string } {
  if (!existsSync(path)) throw new KeryxError("not_found", `${path} does not exist.`);
  const exported = [path, join(path, "memory")].find(isMemoryFolder);
  if (exported) return { kind: "keryx", folder: exported };
  const folder = basename(path) === "state.db" ? dirname(path) : path;
  return { kind: HERMES_FILES.some((name) => existsSync(join(folder, name))) ? "hermes" : "other", folder };
}

export const importMemory: Action<ImportFlags> = async (context) => {
  const { args, options, hermesHome, connect, print } = context;
  const [path] = args;
  if (path === undefined && !existsSync(hermesHome)) {
    throw new KeryxError("not_found", `Hermes was not found in ${hermesHome}. Name its folder, or an exported one.`);
  }
  const { kind, folder } = path === undefined ? { kind: "hermes", folder: hermesHome } : sourceAt(resolve(path));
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
    const imported = await withProgress("Reading the export", (report) =>
      importFolder(client, folder, report, { dryRun }),
    );
    return print({ dry_run: dryRun, imported }, () => `${verb} ${counted(imported, "new item")}.`);
  }
  const foreign = !existsSync(hermesHome) || realpathSync(folder) !== realpathSync(hermesHome);
  const summary = await withProgress("Reading Hermes's history", (report) =>
    importHermesHistory(client, foreign ? folder : hermesHome, ({ done, total }) => report(done, total), {
      foreign,
      dryRun,
    }),
  );
  const imported = summary.messages + summary.notes;
  await print({ dry_run: dryRun, imported, ...summary }, () => `${verb} ${describeImport(summary)}.`);
};
