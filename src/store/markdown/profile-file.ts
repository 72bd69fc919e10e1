import { join } from "node:path";
import { KeryxError } from "../../base/errors.ts";
import { readUtf8IfPresent, replaceFile } from "../../base/files.ts";
import { describeProblem, type Problem } from "../store.ts";
import { type Folder, SavedMeanwhile } from "./folder.ts";
import { problemOf, refuseConflicts, UnreadablePage } from "./page.ts";

export const PROFILE = "profile.md";

export function readProfile(folder: Folder, path: string): string | undefined {
  const text = readUtf8IfPresent(join(folder.root, path));
  refuseConflicts(text ?? "");
  return text;
}

/** The one Markdown file of an owner's that is a document rather than a page of records. */
export class ProfileFile {
  problems: Problem[] = [];

  constructor(private readonly folder: Folder) {}

  read(): string | undefined {
    this.problems = [];
    try {
      return readProfile(this.folder, PROFILE);
    } catch (error) {
      if (!(error instanceof UnreadablePage)) throw error;
      const problem = problemOf(join(this.folder.root, PROFILE), error);
      this.problems = [problem];
      throw new KeryxError("conflict", describeProblem(problem));
    }
  }

  write(text: string): void {
    const { folder } = this;
    const before = folder.version(PROFILE);
    try {
      replaceFile(join(folder.root, PROFILE), text, () => folder.expect(PROFILE, before));
    } catch (error) {
      // A save that came during this write is the later of the two, and stands.
      if (!(error instanceof SavedMeanwhile)) throw error;
    }
  }
}
