import { join } from "node:path";
import { conversationOf, fillHistory } from "../history.ts";
import { type Part, Site } from "../site.ts";

export const transfer: Part = async (site) => {
  await site.once(fillHistory);
  const folder = join(site.folder, "export");
  await site.time("Export everything", { CLI: () => site.cli("export", folder) }, { rounds: 1 });
  await site.time("Export a parcel of 1,000 records", { HTTP: () => site.http("/v1/export", {}) }, { rounds: 7 });

  const empty = site.keep(new Site(site.program, site.scale));
  await empty.client();
  const terms = { rounds: 1, shows: /Imported [1-9]/ };
  await site.time("Import everything, before its vectors", { CLI: () => empty.cli("import", folder) }, terms);
  await empty.close();

  await site.time(
    "Import a past conversation",
    { HTTP: () => site.http("/v1/history", conversationOf(site.inputs).batch) },
    { rounds: 15, shows: /"stored":20/ },
  );
};
