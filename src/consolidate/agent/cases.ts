import { type Case, type Message, statementId } from "../../store/records.ts";
import { maskSecrets } from "../../text/secrets.ts";
import { oneLine, shorten } from "../lines.ts";
import type { Step } from "../schemas.ts";
import type { ConsolidationSettings } from "../settings.ts";
import { drawnFrom } from "../sources.ts";

const MIN_STEPS = 3;

/** Whether a turn with these steps is kept as a case. */
export const keepsCaseOf = (steps: Step[], { enabled, agent_memory }: ConsolidationSettings): boolean =>
  enabled && agent_memory && steps.length >= MIN_STEPS;
const [MAX_FAILED, MAX_WORKED] = [3, 6];
const [TASK_CHARS, INPUT_CHARS, ERROR_CHARS, OUTCOME_CHARS] = [200, 160, 120, 160];

const [FAILED, WORKED] = ["Failed:", "Worked:"];

/** Masked before it is cut, since half a credential is not recognised. */
const brief = (text: string, maxChars: number): string => shorten(oneLine(maskSecrets(text)), maxChars);

const callOf = ({ tool, input }: Step): string =>
  `- ${brief(tool, 60)}${input ? `: ${brief(input, INPUT_CHARS)}` : ""}`;

/** The case of a turn, from its stored messages and its tool calls. A turn with few calls teaches nothing. */
export function caseOf(messages: Message[], steps: Step[]): Case | undefined {
  const asked = messages.find(({ role }) => role === "user");
  if (!asked || steps.length < MIN_STEPS) return undefined;
  const failed = steps.flatMap((step) =>
    step.error === undefined ? [] : `${callOf(step)} → ${brief(step.error, ERROR_CHARS)}`,
  );
  const worked = steps.flatMap((step) => (step.error === undefined ? callOf(step) : []));
  // The last steps are those that finished the job; the first mostly look around.
  const section = (heading: string, lines: string[], most: number): string[] =>
    lines.length > 0 ? [[heading, ...[...new Set(lines.toReversed())].slice(0, most).reverse()].join("\n")] : [];
  const reply = messages.findLast(({ role }) => role === "assistant");
  const text = [
    brief(asked.text, TASK_CHARS),
    ...section(FAILED, failed, MAX_FAILED),
    ...section(WORKED, worked, MAX_WORKED),
    ...(reply ? [`Outcome: ${brief(reply.text, OUTCOME_CHARS)}`] : []),
  ].join("\n\n");
  const { owner, at, project } = asked;
  const id = statementId("case", owner, asked.id);
  return { kind: "case", id, owner, text, at, origin: "agent", ...drawnFrom(messages), ...(project && { project }) };
}

/** Read back from the text, so that a person's edits count. */
export function stepsOf({ text }: Case): { failed: string[]; worked: string[] } {
  const under = (heading: string): string[] =>
    Array.from(
      new RegExp(`^${heading}\\s*\n((?:[-*] .*\n?)+)`, "m").exec(text)?.[1]?.matchAll(/^[-*] (.*)/gm) ?? [],
      ([, line = ""]) => line,
    );
  return { failed: under(FAILED), worked: under(WORKED) };
}
