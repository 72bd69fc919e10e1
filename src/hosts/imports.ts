import { dirname } from "node:path";
import { KeryxError } from "../base/errors.ts";
import { shellWord } from "../base/wording.ts";
import { NOTE_NAME } from "../folders/schemas.ts";
import { chats, openChats } from "../importers/chats/export.ts";
import { diskWithParts, folderOfManifest } from "../importers/chats/parts.ts";
import { disk, type File, filesIn, pathsIn, type Tree } from "../importers/files/tree.ts";
import type { Source } from "../importers/format.ts";
import { DIALECTS } from "./dialects.ts";
import { everos } from "./everos/import/folder.ts";
import { transcriptSource, transcriptsAt } from "./hooks/transcripts.ts";
import { tencentdb } from "./tencentdb/import.ts";

const FORMATS = [chats, tencentdb, everos];

/** Unpacking or zipping often adds a folder or two around an export. */
const WRAPPING = /^(?!node_modules$|\.git$)/;
const DEPTHS = [[], [WRAPPING], [WRAPPING, WRAPPING]];

async function isZip(file: File): Promise<boolean> {
  for await (const chunk of file.read()) return chunk.toString("latin1", 0, 2) === "PK";
  return false;
}

const adviceOnNotes = (folder: string): string =>
  ` Notes need no import: \`keryx folders add ${shellWord(folder)}\` makes them part of recall.`;

function sourceIn(tree: Tree, path: string, owner: string): Promise<Source> {
  for (const depth of DEPTHS) {
    const found = [...pathsIn(tree, path, depth)].flatMap((folder) =>
      FORMATS.filter((format) => format.isAt(tree, folder)).map((format) => ({ format, folder })),
    );
    const [first, second] = found;
    // They may be different people's.
    if (second) {
      const folders = found.map(({ folder }) => `\n  ${folder}`).join("");
      throw new KeryxError("invalid_input", `${path} holds several exports. Import one at a time:${folders}`);
    }
    if (first) return first.format.open(tree, first.folder, owner);
  }
  const [zip] = DEPTHS.flatMap((depth) => filesIn(tree, path, ...depth, /\.zip$/i));
  const advice = zip
    ? ` It holds ${zip.path}: ${disk.fileAt(zip.path) ? "name that" : "unpack it, and name that"}.`
    : !disk.fileAt(path) && DEPTHS.some((depth) => filesIn(tree, path, ...depth, NOTE_NAME).length > 0)
      ? adviceOnNotes(path)
      : "";
  throw new KeryxError(
    "invalid_input",
    `${path} is not a Keryx export, a Hermes home, a folder with transcripts of Claude Code or Codex, an EverOS or TencentDB folder, or a ChatGPT or Claude export.${advice}`,
  );
}

/** Runs `work` on what another product left at `path`: a folder, a zip of one, a manifest, or a file of conversations. */
export async function withSource<T>(path: string, owner: string, work: (source: Source) => Promise<T>): Promise<T> {
  for (const dialect of Object.values(DIALECTS)) {
    const transcripts = transcriptsAt(dialect, path);
    if (transcripts.length > 0) return work(transcriptSource(dialect, transcripts, owner));
  }
  const file = disk.fileAt(path);
  if (file && !(await isZip(file))) {
    if (/\.(md|markdown)$/i.test(path))
      throw new KeryxError("invalid_input", `${path} is Markdown.${adviceOnNotes(dirname(path))}`);
    const folder = await folderOfManifest(file);
    return folder ? withSource(folder, owner, work) : work(await openChats([file], () => [], owner));
  }
  const tree = file ? await (await import("../importers/files/zip.ts")).openZip(file) : await diskWithParts(path);
  try {
    return await work(await sourceIn(tree, path, owner));
  } finally {
    tree.close();
  }
}
