import { section } from "../../base/wording.ts";
import { failureOf } from "./checks.ts";
import { isNote, subjectOf } from "./conflicts.ts";
import type { LineComment, TaskRecord } from "./schemas.ts";

const IN_GIT = `You are in a git worktree of your own. Leave your changes in its files: Keryx commits them, and runs \
the checks in a fresh checkout, where files that git ignores are absent. Such files, edits inside a submodule and \
nested repositories are never merged. Do not push, merge or switch branches.`;

const MAX_QUOTED_CHARS = 300;

const undecided = (note: string): string =>
  `${subjectOf(note)}: read ${note}, then change or delete the file, or delete the note to keep the file as it is.`;

/** What an executor is told. A follow-up repeats the task, since it may have been edited. */
export function briefOf(task: TaskRecord, conflicts: string[]): string {
  return [
    `# Task: ${task.title}`,
    task.body,
    section("Acceptance criteria", task.criteria),
    section("Checks that must exit 0", task.checks),
    task.workspace && IN_GIT,
    section("Your earlier work failed its checks", failureOf(task.check)),
    section(
      "Resolve the conflict markers that newer work has left in",
      conflicts.filter((path) => !isNote(path)),
    ),
    section(
      "Decide these conflicts with newer work, which git could not mark",
      conflicts.filter(isNote).map(undecided),
    ),
    section("The operator asks for these changes", task.request),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** A comment as it stands in a request for changes. `code` is the line that it is about. */
export function commentOn({ path, line, side, text }: LineComment, code: string): string {
  const place = `${path}:${line}${side === "old" ? " (before your change)" : ""}`;
  return `${place}\n> ${code.trim().slice(0, MAX_QUOTED_CHARS).toWellFormed()}\n\n${text}`;
}

export const commitMessageOf = ({ id, title, commit_message }: TaskRecord): string =>
  `${commit_message ?? `${title.replace(/\s+/g, " ")}\n\nKeryx-Task: ${id}`}\n`;
