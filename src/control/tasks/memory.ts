// What memory is told of a finished task.
import { projectOf } from "../../base/project.ts";
import type { Batch } from "../../memory/schemas.ts";
import type { Run } from "../schemas.ts";
import type { Diff, TaskRecord } from "./schemas.ts";

/** A finished task, as a conversation in its project. */
export type TaskConversation = Omit<Batch, "owner">;

const MAX_FILES = 30;

function changesIn(files: Diff["files"]): string {
  const names = files.slice(0, MAX_FILES).map(({ path }) => path);
  const rest = files.length > MAX_FILES ? ` and ${files.length - MAX_FILES} more files` : "";
  return files.length > 0 ? `It changed ${names.join(", ")}${rest}.` : "";
}

function endingOf({ pull_request, merged, workspace }: TaskRecord): string {
  if (pull_request?.state === "merged") return `It was merged in the pull request ${pull_request.url}.`;
  return workspace && merged ? `It was merged into ${workspace.target} as ${merged.slice(0, 8)}.` : "";
}

/**
 * `runs` are the task's runs, newest first. What a forget has erased of them is left out, and with none there is no
 * conversation. Each message bears the time at which it was said, so that a pause covers it. Only the requests of review
 * count as the user's own words, since a model may have written the task.
 */
export function conversationOf(task: TaskRecord, runs: Run[], files: Diff["files"]): TaskConversation | undefined {
  const [latest] = runs;
  if (!latest) return undefined;
  const { title, body, criteria, reviews = [] } = task;
  const asked = [`The task was: ${title}`, body, criteria.length > 0 && `Done when: ${criteria.join("; ")}`];
  const finished = [`Finished the task "${title}".`, changesIn(files), endingOf(task)];
  const message = (id: string, role: "user" | "assistant", text: string, at: string): Batch["messages"][number] => ({
    ...{ id: `${task.id}-${id}`, role, text },
    at: Date.parse(at),
  });
  return {
    // The runs' own name for it, so that forgetting one conversation erases both.
    conversation: latest.conversation,
    project: projectOf(task.folder),
    messages: [
      message("asked", "assistant", asked.filter(Boolean).join("\n\n"), task.created_at),
      ...runs
        .toReversed()
        .flatMap(({ id, started_at, ended_at = started_at, output = "" }) => [
          ...reviews
            .filter(({ run }) => run === id)
            .map(({ text }) => message(`${id}-review`, "user", text, started_at)),
          message(`${id}-report`, "assistant", output, ended_at),
        ]),
      message("finished", "assistant", finished.filter(Boolean).join(" "), task.updated_at),
    ],
  };
}
