import { failureOf } from "./checks.ts";
import type { TaskRecord } from "./schemas.ts";

const section = (heading: string, text: string | undefined): string => (text ? `## ${heading}\n\n${text}` : "");

const bullets = (items: string[]): string => items.map((item) => `- ${item}`).join("\n");

const IN_GIT = `You are in a git worktree of your own. Leave your changes in its files: Keryx commits them, and runs \
the checks in a fresh checkout, where files that git ignores are absent. Do not push, merge or switch branches.`;

/** What an executor is told. A follow-up repeats the task, since it may have been edited. */
export function briefOf(task: TaskRecord, conflicts: string[]): string {
  return [
    `# Task: ${task.title}`,
    task.body,
    section("Acceptance criteria", bullets(task.criteria)),
    section("Checks that must exit 0", bullets(task.checks)),
    task.workspace && IN_GIT,
    section("Your earlier work failed its checks", failureOf(task.check)),
    section("Resolve the conflict markers that newer work has left in", bullets(conflicts)),
    section("The operator asks for these changes", task.request),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export const commitMessageOf = ({ id, title }: TaskRecord): string =>
  `${title.replace(/\s+/g, " ")}\n\nKeryx-Task: ${id}\n`;
