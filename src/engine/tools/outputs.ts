import { z } from "zod";
import { optional } from "../../memory/schemas.ts";
import { MAX_INDEXED_FILES, MAX_OUTPUT_BYTES, UNINDEXED_FOLDERS } from "../../outputs/limits.ts";
import { describeSavings, describeUsage } from "../../outputs/report.ts";
import { type Reader, readArguments, searchArguments } from "../../outputs/schemas.ts";
import { outputSettings } from "../../outputs/settings.ts";
import { schemaOf, type Tool, type ToolContext, tool } from "./tool.ts";

const readerOf = ({ conversation, hermesHome }: ToolContext): Reader => ({ conversation, hermes_home: hermesHome });

export const readBackTools: Tool[] = [
  tool({
    name: "ctx_search",
    description:
      "Search the full text of shortened outputs for an identifier, keywords or a question, instead of running a command again. With no handle, searches all of this conversation's.",
    input: searchArguments,
    run: async (args, context) =>
      (await context.engine.outputs.readBack("search", { ...args, ...readerOf(context) })).text,
  }),
  tool({
    name: "ctx_read",
    description:
      "Read a stored output: lines `from`-`to`, a JSON `path` like items[3].name, a diff's `file`, or `fields` of all records.",
    input: readArguments,
    run: async (args, context) =>
      (await context.engine.outputs.readBack("read", { ...args, ...readerOf(context) })).text,
  }),
];

/** Each host runs this one itself, so that it reads only what the host may. The server never opens a model's path. */
export const indexTool = {
  name: "ctx_index",
  description: "Store a file or folder (`path`), or `text`, for ctx_search, without reading it into the conversation.",
  input: z.object({ path: optional(z.string()), text: optional(z.string()), label: optional(z.string()) }),
};

/** Hermes has these as slash commands, which cost the model nothing. */
export const reportTools: Tool[] = [
  tool({
    name: "ctx_stats",
    description: "Show how many characters shortening outputs has saved.",
    input: z.object({}),
    run: async (_, { engine }) => describeSavings(engine.outputs.savings.report()),
  }),
  tool({
    name: "ctx_doctor",
    description: "Check that outputs can be stored and found again.",
    input: z.object({}),
    run: async (_, { engine }) =>
      `Storing and searching work. ${describeUsage(await engine.outputs.thread.run("check"))}`,
  }),
];

/** What the Hermes plugin is told about outputs. It lays the `[outputs]` table of `config.toml` over the defaults. */
export const outputPluginSettings = (): object => ({
  tools: [...readBackTools, indexTool].map(schemaOf),
  defaults: outputSettings.parse({}),
  maxBytes: MAX_OUTPUT_BYTES,
  maxFiles: MAX_INDEXED_FILES,
  unindexedFolders: UNINDEXED_FOLDERS,
});
