import { resolve } from "node:path";
import { projectOf } from "../../base/project.ts";
import type { Action } from "../context.ts";
import { cutAfter, oneLine, table } from "../render.ts";
import { inLines } from "./layers.ts";

const TEXT_CHARS = 70;

const spaced = (name: string): string => name.replaceAll("_", " ");

export const recall: Action<{ owner?: string; project?: string }> = async ({ args, options, connect, print }) => {
  const folder = resolve(options.project ?? ".");
  const project = projectOf(folder) ?? (options.project && folder);
  const input = { owner: options.owner, project, query: args.join(" ") };
  const preview = await (await connect()).asOperator().call("/v1/recall/preview", input);
  await print(preview, ({ opening, text, candidates }) => {
    const rows = candidates.map(({ item, score, outcome, reasons }) => [
      item.id,
      score.toFixed(2),
      spaced(outcome),
      reasons.map(spaced).join(", "),
      cutAfter(oneLine(item.text), TEXT_CHARS),
    ]);
    return [
      `In the system prompt:\n${inLines(opening) || "Nothing."}`,
      `With the prompt:\n${inLines(text) || "Nothing."}`,
      ...(rows.length > 0 ? [`Why:\n${table(rows, ["ID", "SCORE", "OUTCOME", "MATCHED BY", "TEXT"])}`] : []),
    ].join("\n\n");
  });
};
