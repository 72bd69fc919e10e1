/** Every type of event that the journal holds, by what it is about. The console bundles this file. */
export const EVENT_TYPES = {
  tasks: ["task.added", "task.changed"],
  runs: ["run.started", "run.confirmed", "run.ended"],
  steps: ["tool.started", "tool.ended"],
  text: ["run.text"],
  tokens: ["run.usage"],
  approvals: ["approval.requested", "approval.settled"],
  proposals: ["proposal.made", "proposal.settled"],
  board: ["board.synced", "board.conflict", "board.failed"],
} as const;

export type EventTopic = keyof typeof EVENT_TYPES;
export type EventType = (typeof EVENT_TYPES)[EventTopic][number];
