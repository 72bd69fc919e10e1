import { slug } from "../../base/names.ts";
import { type Case, isCurrent, subjectOf } from "../../store/records.ts";
import { FUNCTION_WORDS, wordsOf } from "../../text/words.ts";
import { cluster } from "../clusters.ts";
import { shorten } from "../lines.ts";
import type { SkillDraft } from "../schemas.ts";
import { stepsOf } from "./cases.ts";

const MIN_SIMILARITY = 0.35;
const NAME_WORDS = 4;
/** Hermes shows the model this much of a description. */
const DESCRIPTION_CHARS = 60;

/** Text from a tool stays text: Hermes can run what follows an exclamation mark in backticks. */
const listOf = (lines: string[], marker: (index: number) => string = () => "-"): string =>
  [...new Set(lines)].map((line, index) => `${marker(index)} ${line.replaceAll("!`", "! `")}`).join("\n");

/** The words that all the tasks share, or else the first task's. */
function nameOf(tasks: string[]): string {
  const [first = [], ...others] = tasks.map((task) =>
    wordsOf(task).filter((word) => !FUNCTION_WORDS.has(word) && word !== "please"),
  );
  const common = first.filter((word) => others.every((words) => words.includes(word)));
  return slug([...new Set(common.length > 1 ? common : first)].slice(0, NAME_WORDS).join(" "));
}

function draftOf(cases: Case[], name: string): SkillDraft {
  const tasks = cases.map(subjectOf);
  const steps = cases.map(stepsOf);
  const description = shorten(tasks.at(-1) ?? name, DESCRIPTION_CHARS);
  const pitfalls = steps.flatMap(({ failed }) => failed);
  const text = [
    // A JSON string is a YAML string.
    `---\nname: ${JSON.stringify(name)}\ndescription: ${JSON.stringify(description)}\nversion: 1.0.0\n---`,
    `# ${name}`,
    `## When to Use\n\nFor tasks such as these:\n\n${listOf(tasks.slice(-5))}`,
    "## Procedure\n\nThe tool calls that worked last time. Adapt them to the task at hand.",
    listOf(steps.at(-1)?.worked ?? [], (index) => `${index + 1}.`),
    ...(pitfalls.length > 0 ? [`## Pitfalls\n\nThese calls failed:\n\n${listOf(pitfalls.slice(-8))}`] : []),
  ].join("\n\n");
  return { name, description, cases: cases.map(({ id }) => id), text: `${text}\n` };
}

/** A draft for each task that the agent has solved more than once. Drafts are not stored, so they follow their cases. */
export async function draftSkills(all: Case[]): Promise<SkillDraft[]> {
  const solved = all
    .filter((record) => isCurrent(record) && stepsOf(record).worked.length > 0)
    .sort((a, b) => a.at - b.at);
  const groups = await cluster(solved, {
    textOf: (record) =>
      [
        subjectOf(record),
        subjectOf(record),
        stepsOf(record)
          .worked.join(" ")
          .replace(/\b\w+: /g, ""),
      ].join("\n"),
    minSimilarity: MIN_SIMILARITY,
    canJoin: () => true,
  });
  const names = groups.map((cases) => nameOf(cases.map(subjectOf)));
  return groups.map((cases, index) => {
    const name = names[index] ?? "";
    return draftOf(cases, names.indexOf(name) === index ? name : `${name}-${index + 1}`);
  });
}
