import { makePrivateFolder } from "../../src/base/files.ts";
import { Database } from "../../src/control/database.ts";
import { Journal } from "../../src/control/journal.ts";
import { controlPaths } from "../../src/control/paths.ts";
import type { Site } from "./site.ts";

/** Writes straight to the control plane's database, with the server stopped: so much would take hours to come about. */
export async function fillControl(site: Site, fill: (journal: Journal, database: Database) => void): Promise<void> {
  await site.stop();
  makePrivateFolder(site.home.root);
  const database = new Database(controlPaths(site.home.root).database);
  const journal = new Journal(database);
  database.transaction(() => fill(journal, database));
  database.close();
  await site.client();
}
