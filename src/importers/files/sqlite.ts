import { mkdtempSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { File } from "./tree.ts";

/**
 * The rows of a query, one at a time. `files` are a database and its write-ahead log, if it has one.
 * A copy is read, since SQLite cannot look into a zip, and would leave files beside the original.
 */
export async function* rowsOf(files: File[], query: string): AsyncGenerator<Record<string, unknown>> {
  const { DatabaseSync } = await import("@photostructure/sqlite");
  const folder = mkdtempSync(join(tmpdir(), "keryx-import-"));
  const copyOf = (file: File): string => join(folder, basename(file.path));
  try {
    for (const file of files) await writeFile(copyOf(file), file.read());
    const database = new DatabaseSync(copyOf(files[0] as File));
    try {
      yield* database.prepare(query).iterate();
    } finally {
      database.close();
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
