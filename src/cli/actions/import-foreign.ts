import { join } from "node:path";
import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { parseInput } from "../../base/input.ts";
import { counted, shellWord } from "../../base/wording.ts";
import { withSource } from "../../hosts/imports.ts";
import { importSource, type Summary } from "../../importers/import.ts";
import { SkipList } from "../../importers/skipped.ts";
import { ownerSchema } from "../../memory/schemas.ts";
import { KINDS } from "../../store/records.ts";
import type { Context } from "../context.ts";
import { withProgress } from "../prompts.ts";
import { oneLine, shortPath } from "../render.ts";

export interface ImportFlags {
  owner?: string;
  dryRun?: boolean;
}

interface Result extends Summary {
  source: string;
  dry_run: boolean;
  imported: number;
  skipped: { reason: string; count: number }[];
  skipped_list?: string | undefined;
  /** The owners that the source named, and that share nobody's memory. */
  unlinked: string[];
}

const OWNERS_SHOWN = 6;
const ownerFlag = z.object({ owner: ownerSchema });

function render({ source, dry_run, added, updated, unchanged, skipped, skipped_list, unlinked }: Result): string {
  const kinds = KINDS.flatMap((kind) => (added[kind] > 0 ? counted(added[kind], `new ${kind}`) : []));
  const what = new Intl.ListFormat("en").format(kinds) || "nothing new";
  const lines = [`${dry_run ? "Would import" : "Imported"} ${what} from ${source}.`];
  if (updated > 0) lines.push(`${dry_run ? "Would update" : "Updated"} ${counted(updated, "record")}.`);
  if (unchanged > 0) lines.push(`Already here: ${counted(unchanged, "record")}.`);
  if (skipped_list) {
    const width = String(skipped[0]?.count).length + 2;
    lines.push("", `Skipped, and each listed in ${shortPath(skipped_list)}:`);
    lines.push(...skipped.map(({ reason, count }) => `${String(count).padStart(width)}  ${reason}`));
  }
  if (unlinked.length > 0) {
    lines.push("", "Each user has a memory apart, which Hermes does not recall. Link the ones that are you:");
    lines.push(...unlinked.slice(0, OWNERS_SHOWN).map((owner) => `  keryx link ${shellWord(oneLine(owner))} me`));
    if (unlinked.length > OWNERS_SHOWN) lines.push(`  and ${unlinked.length - OWNERS_SHOWN} more, which --json lists`);
  }
  return lines.join("\n");
}

/** Imports what another product left at `path`. */
export async function importForeign(
  path: string,
  { options, home, connect, print }: Context<ImportFlags>,
): Promise<void> {
  const { owner, dryRun = false } = options;
  const result = await withSource(path, parseInput(ownerFlag, options).owner, async (source): Promise<Result> => {
    if (source.namesOwners && owner !== undefined) {
      throw new KeryxError(
        "invalid_input",
        `${path} is ${source.name}, whose users each get an owner of their own. Import it without --owner, then run the \`keryx link\` that it prints.`,
      );
    }
    const client = await connect();
    const list = new SkipList(join(home.root, "import-skipped.tsv"));
    const summary = await withProgress(`Reading ${source.name}`, (onProgress) =>
      importSource(client, source, { dryRun, onProgress, onSkip: (skipped) => list.add(skipped) }),
    );
    const skipped = list.close();
    const linked = new Set((await client.get("/v1/owners")).links.map(({ account }) => account));
    return {
      ...{ source: source.name, dry_run: dryRun, imported: KINDS.reduce((sum, kind) => sum + summary.added[kind], 0) },
      ...{ ...summary, skipped, skipped_list: skipped.length > 0 ? list.path : undefined },
      unlinked: source.namesOwners ? summary.owners.filter((name) => !linked.has(name)) : [],
    };
  });
  await print(result, render);
  for (const fault of result.faults) process.stderr.write(`keryx: ${oneLine(fault)}\n`);
  if (result.faults.length > 0) process.exitCode = 1;
}
