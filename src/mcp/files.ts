import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { KeryxError } from "../base/errors.ts";
import { MAX_INDEXED_FILES, MAX_OUTPUT_BYTES, UNINDEXED_FOLDERS } from "../outputs/limits.ts";
import type { Part } from "../outputs/store.ts";

const isHidden = (name: string): boolean => name.startsWith(".");

/** Links are not followed, so nothing outside the folder is met. */
async function* filesUnder(folder: string): AsyncGenerator<string> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((one, other) => one.name.localeCompare(other.name))) {
    if (isHidden(entry.name) || UNINDEXED_FOLDERS.includes(entry.name)) continue;
    if (entry.isDirectory()) yield* filesUnder(join(folder, entry.name));
    else if (entry.isFile()) yield join(folder, entry.name);
  }
}

/** The host's own file permissions do not apply here, so a path stays in `root`, and away from `.env` and its like. */
async function confined(root: string, path: string): Promise<string> {
  const real = await realpath(resolve(root, path)).catch(() => undefined);
  const inside = relative(root, real ?? resolve(root, path));
  if (isAbsolute(inside) || inside.split(sep).some(isHidden))
    throw new KeryxError("forbidden", `ctx_index reads only inside ${root}, and no hidden file. Pass text instead.`);
  if (!real) throw new KeryxError("not_found", `${path} does not exist in ${root}.`);
  return real;
}

/** The name and text of a file, or of each text file under a folder. */
export async function readPath(root: string, path: string): Promise<Part[]> {
  const real = await confined(root, path);
  const kind = await stat(real);
  const parts: Part[] = [];
  let bytes = 0;
  let count = 0;
  for await (const file of kind.isDirectory() ? filesUnder(real) : kind.isFile() ? [real] : []) {
    if (++count > MAX_INDEXED_FILES)
      throw new KeryxError("too_large", `That folder holds more than ${MAX_INDEXED_FILES} files. Name a smaller one.`);
    if (bytes + (await stat(file)).size > MAX_OUTPUT_BYTES)
      throw new KeryxError("too_large", "That is over the limit of 16 MB. Name a smaller file or folder.");
    const content = await readFile(file);
    if (content.includes(0)) continue;
    bytes += content.length;
    parts.push({ name: relative(root, file), text: new TextDecoder().decode(content) });
  }
  if (parts.length === 0) throw new KeryxError("invalid_input", `${path} holds no text.`);
  return parts;
}
