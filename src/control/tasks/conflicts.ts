// Git marks a conflict inside a text file, but leaves no trace of one over a deleted, renamed or binary file. Each of
// those gets a note beside it that holds a marker, so that all conflicts are committed, found and cleared alike.
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Git, MERGE_LABEL } from "./git.ts";

const NOTE_SUFFIX = ".keryx-conflict";

/** A pattern that means the same to `git grep` and to `RegExp`. A project may ask for longer markers. */
const MARKER = `^>{7,} [0-9a-f]*\\${MERGE_LABEL.replace("{", "[{]")}`;

/** The object that each side has at a path. It is absent on a side that deleted or moved the file. */
interface Sides {
  ours?: string;
  theirs?: string;
}

async function unmergedPaths(git: Git): Promise<Map<string, Sides>> {
  const paths = new Map<string, Sides>();
  for (const { path, object, stage } of await git.entries("--unmerged")) {
    const side = stage === 2 ? { ours: object } : stage === 3 ? { theirs: object } : {};
    paths.set(path, { ...paths.get(path), ...side });
  }
  return paths;
}

const holdsMarker = (file: string): boolean =>
  Boolean(lstatSync(file, { throwIfNoEntry: false })?.isFile()) &&
  new RegExp(MARKER, "m").test(readFileSync(file, "latin1"));

function noteOn(path: string, { ours, theirs }: Sides, target: string): string {
  const version = (object: string | undefined): string =>
    object ? `has the version that \`git cat-file -p ${object}\` prints` : "deleted or moved it";
  return [
    `Git could not merge ${basename(path)}.`,
    `This task ${version(ours)}.`,
    `${target} ${version(theirs)}.`,
    "To decide, change or delete that file. To keep it as it is now, delete this note.",
    `>>>>>>> ${MERGE_LABEL}\n`,
  ].join("\n");
}

/** Writes and stages a note for each conflict of the merge under way that has no markers. */
export async function noteConflicts(git: Git, target: string): Promise<void> {
  for (const [path, sides] of await unmergedPaths(git)) {
    const file = join(git.folder, path);
    // Where one side has no file, any markers are those of an earlier conflict.
    if (sides.ours && sides.theirs && holdsMarker(file)) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file + NOTE_SUFFIX, noteOn(path, sides, target));
    await git.run(["update-index", "--add", "--", path + NOTE_SUFFIX]);
  }
}

/** Removes the notes of a commit whose files have been changed or deleted since, which decides those conflicts. */
export async function clearDecided(git: Git, commit: string): Promise<void> {
  const changed = await git.list(["diff-index", "-z", "--cached", "--name-only", commit]);
  const notes = new Set(changed.map((path) => path + NOTE_SUFFIX));
  for (const { path } of await git.entries("--stage"))
    if (notes.has(path)) await git.run(["--literal-pathspecs", "rm", "--quiet", "--force", "--", path]);
}

/** The files of a commit that hold conflict markers, notes included. */
export async function unresolvedIn(git: Git, commit: string): Promise<string[]> {
  // Git merges a file that has the attribute `-diff` as text, but would search it as a binary.
  const found = await git.list(["grep", "-z", "-l", "--text", "--no-color", "--extended-regexp", MARKER, commit]);
  return found.map((name) => name.slice(commit.length + 1));
}

export const isNote = (path: string): boolean => path.endsWith(NOTE_SUFFIX);

export const subjectOf = (note: string): string => note.slice(0, -NOTE_SUFFIX.length);

/** Says what is left to do about the files that `unresolvedIn` found. */
export function describeUnresolved(paths: string[]): string {
  const marked = paths.filter((path) => !isNote(path));
  const undecided = paths
    .filter(isNote)
    .map(
      (note) => `The conflict over ${subjectOf(note)} is not decided. Change that file, or delete ${note} to keep it.`,
    );
  return [...(marked.length > 0 ? [`Conflict markers are left in ${marked.join(", ")}.`] : []), ...undecided].join(" ");
}
