import { type FileData, parseDiff } from "react-diff-view";
import { visible } from "../../../src/base/wording.ts";

export interface ChangedFile extends Pick<FileData, "type" | "hunks"> {
  name: string;
  /** What git says besides the lines: that the file is new, deleted or binary, or has another mode. */
  notes: string[];
}

const SAME_PATH = /^diff --git "?a\/([^\n]+?)"? "?b\/\1"?\n/;
const NOTE = /^((new|deleted) file mode|(old|new) mode|Binary files) /;

/** Reads a patch that has no renames. Characters that would hide or reorder code are spelled out. */
export function changedFiles(patch: string): ChangedFile[] {
  return visible(patch.replaceAll("\r\n", "\n"))
    .split(/(?<=\n)(?=diff --git )/)
    .filter(Boolean)
    .flatMap((part) =>
      parseDiff(part).map(({ type, hunks, newPath }) => ({
        type,
        hunks,
        // The parser loses a name that has a space or a quote, and the notes.
        name: SAME_PATH.exec(part)?.[1] ?? newPath,
        notes: part
          .split("\n")
          .filter((line) => NOTE.test(line))
          .map((line) => line.replace(/^Binary.*/s, "binary").replace("file mode 100644", "file")),
      })),
    );
}

/** A file's real path, from the name that git has quoted and `visible` has spelled out. */
export const pathOf = ({ name }: ChangedFile): string =>
  name.replace(/\\(?:u\{([0-9a-f]+)\}|(["\\tn]))/g, (_, code: string | undefined, letter: string) =>
    code ? String.fromCodePoint(Number.parseInt(code, 16)) : JSON.parse(`"\\${letter}"`),
  );
