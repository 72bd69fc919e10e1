// Claude delivers an export as a manifest and one zip for each part. People download some or all of them into one
// folder, where they may also be unpacked.
import { dirname, join } from "node:path";
import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { jsonItems } from "../files/json.ts";
import { disk, type File, filesIn, type Tree } from "../files/tree.ts";

/** A part that Keryx reads, as a zip or unpacked. A browser numbers a second download. */
export const PART = /^(?:conversations|memories|projects|light_metadata)-\d+(?: ?\(\d+\))?(?:\.zip)?$/i;

const manifestSchema = z.object({ data_files: z.array(z.object({ filename: z.string() })) });
const MAX_MANIFEST_BYTES = 1024 * 1024;

/** The disk, on which each part's zip in this folder can be read as a folder. */
export async function diskWithParts(folder: string): Promise<Tree> {
  const zips: Tree[] = [];
  const close = (): void => void zips.map((zip) => zip.close());
  try {
    for (const file of filesIn(disk, folder, PART)) zips.push(await (await import("../files/zip.ts")).openZip(file));
  } catch (error) {
    close();
    throw error;
  }
  return {
    namesIn: (path) => [disk, ...zips].flatMap((tree) => tree.namesIn(path)),
    fileAt: (path) => zips.map((zip) => zip.fileAt(path)).find(Boolean) ?? disk.fileAt(path),
    close,
  };
}

/** If the file is a manifest, the folder of its parts. Throws unless those that hold memory have been downloaded. */
export async function folderOfManifest(file: File): Promise<string | undefined> {
  if (file.size > MAX_MANIFEST_BYTES) return undefined;
  // A file that is not JSON is named as such when it is read for its conversations.
  const first = await jsonItems(file)
    .next()
    .catch(() => undefined);
  const names = manifestSchema.safeParse(first?.value).data?.data_files.map(({ filename }) => filename);
  if (!names) return undefined;
  const folder = dirname(file.path);
  const isThere = (name: string): boolean =>
    disk.namesIn(folder).some((held) => PART.test(held) && held.startsWith(name.replace(/\.zip$/, "")));
  const missing = names.filter((name) => PART.test(name) && /^(?:conversations|memories)/.test(name) && !isThere(name));
  if (missing.length === 0) return folder;
  throw new KeryxError(
    "not_found",
    `${file.path} only lists an export's parts. Download these from the links in it, or import a single zip:${missing.map((name) => `\n  ${join(folder, name)}`).join("")}`,
  );
}
