import { resolve } from "node:path";
import { projectOf } from "../../base/project.ts";
import type { Filters } from "../../memory/schemas.ts";
import type { Method } from "../../recall/types.ts";
import type { Kind, NoteType } from "../../store/records.ts";
import type { Action } from "../context.ts";
import { cutAfter, inLines, itemTable, oneLine, table } from "../render.ts";

export interface RangeOptions {
  owner?: string;
  conversation?: string;
  from?: string;
  to?: string;
}

type FilterOptions = RangeOptions & {
  kind?: Kind;
  type?: NoteType;
  when?: Pick<RangeOptions, "from" | "to">;
  project?: string;
  limit?: number;
};

/** A name is passed on as it is. A folder stands for its repository. */
const projectNamed = (name: string): string =>
  /^\.\.?$|[\\/]/.test(name) ? (projectOf(resolve(name)) ?? resolve(name)) : name;

function filtersOf({
  kind,
  type,
  when,
  project,
}: FilterOptions): Pick<Filters, "kinds" | "types" | "project"> & RangeOptions {
  return { kinds: kind && [kind], types: type && [type], project: project && projectNamed(project), ...when };
}

export const search: Action<FilterOptions & { method?: Method }> = async ({ args, options, connect, print }) => {
  const found = await (await connect()).call("/v1/search", {
    ...options,
    ...filtersOf(options),
    query: args.join(" "),
  });
  await print(found, ({ results, relevant }) => {
    if (results.length === 0) return "Nothing stored matches that.";
    return `${relevant ? "" : "Nothing stored matches that well. The nearest:\n\n"}${itemTable(results)}`;
  });
};

export const list: Action<FilterOptions & { cursor?: string }> = async ({ options, connect, print }) => {
  const page = await (await connect()).call("/v1/list", { ...options, ...filtersOf(options) });
  await print(page, ({ results, total, next }) => {
    if (results.length === 0) return "Nothing is stored here.";
    return `${itemTable(results)}${next ? `\n\n${results.length} of ${total}. For the next page, add --cursor=${next}` : ""}`;
  });
};

export const add: Action<{ owner?: string; type?: NoteType }> = async ({ args, options, connect, print }) => {
  const note = await (await connect()).call("/v1/notes", { ...options, text: args.join(" ") });
  await print(note, ({ id }) => `Stored as ${id}.`);
};

const TEXT_CHARS = 70;

const spaced = (name: string): string => name.replaceAll("_", " ");

export const recall: Action<{ owner?: string; project?: string }> = async ({ args, options, operator, print }) => {
  const folder = resolve(options.project ?? ".");
  const project = projectOf(folder) ?? (options.project && folder);
  const input = { owner: options.owner, project, query: args.join(" ") };
  const preview = await (await operator()).call("/v1/recall/preview", input);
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
