import { isUtf8 } from "node:buffer";
import { basename, dirname, join } from "node:path";
import zlib from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { KeryxError, messageOf } from "../../base/errors.ts";
import type { File, Tree } from "./tree.ts";

/** Exports unpack to about ten times their size. Only a zip past both limits is refused. */
export const MAX_ZIP_RATIO = 200;
export const FREE_ZIP_BYTES = 64 * 2 ** 20;
/** No file of an export has a longer path. */
const MAX_NAME_CHARS = 1000;

/** macOS writes names in UTF-8 and does not say so. */
const nameOf = ({ fileNameRaw: raw, generalPurposeBitFlag: flags, extraFields }: Entry): string =>
  (isUtf8(raw) ? raw.toString() : yauzl.getFileNameLowLevel(flags, raw, extraFields, false)).replaceAll("\\", "/");

/** The checksum is tested first: garbled text, once stored, would hold its place against a sound copy. */
async function* unpacked(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  if (entry.isEncrypted()) throw new Error("it is protected by a password. Unpack the zip first");
  if (!entry.canDecodeFileData()) throw new Error("it is packed in an unusual way. Unpack the zip first");
  // Node has it from 20.15 on.
  if (zlib.crc32) {
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) checksum = zlib.crc32(chunk, checksum);
    if (checksum !== entry.crc32) throw new Error("the zip is damaged: its checksum is wrong");
  }
  yield* await zip.openReadStreamPromise(entry);
}

async function list(path: string): Promise<{ zip: ZipFile; entries: Entry[] }> {
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    return { zip, entries };
  } catch (cause) {
    zip?.close();
    const message = `${path} is a damaged zip, or its download did not finish: ${messageOf(cause)}`;
    throw new KeryxError("invalid_input", message, { cause });
  }
}

/** Nothing is unpacked to disk, and an entry that is longer than it claims fails as it is read. */
export async function openZip({ path, size }: File): Promise<Tree> {
  const { zip, entries } = await list(path);
  const claimed = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (claimed > Math.max(FREE_ZIP_BYTES, MAX_ZIP_RATIO * size)) {
    zip.close();
    throw new KeryxError(
      "too_large",
      `${path} would unpack to over ${MAX_ZIP_RATIO} times its size, which no export does. If you trust it, unpack it first.`,
    );
  }
  const files = new Map<string, Entry>();
  const folders = new Map<string, Set<string>>();
  for (const entry of entries) {
    const name = nameOf(entry);
    // Joined to a root first, a name cannot climb out of the zip.
    const whole = join(path, join("/", name));
    if (name.endsWith("/") || name.length > MAX_NAME_CHARS) continue;
    files.set(whole, entry);
    for (let child = whole; child.length > path.length; child = dirname(child))
      folders.set(dirname(child), (folders.get(dirname(child)) ?? new Set<string>()).add(basename(child)));
  }
  return {
    namesIn: (folder) => [...(folders.get(folder) ?? [])],
    fileAt(path) {
      const entry = files.get(path);
      if (!entry) return undefined;
      const changedAt = entry.getLastModDate().getTime();
      return { path, size: entry.uncompressedSize, changedAt, read: () => unpacked(zip, entry) };
    },
    close: () => zip.close(),
  };
}
