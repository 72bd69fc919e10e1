import { z } from "zod";
import { nameSchema, optional } from "../memory/schemas.ts";
import { MAX_INDEXED_FILES, MAX_OUTPUT_BYTES } from "./limits.ts";

const overLimit = { error: "is over the limit of 16 MB", params: { code: "too_large" } };

const outputText = z.string().refine((text) => Buffer.byteLength(text) <= MAX_OUTPUT_BYTES, overLimit);

const hermesHome = optional(z.string()).describe(
  "Given for a Hermes conversation, which shares outputs with its subagents and with those that continue it.",
);

export const kindSchema = z.enum(["run", "log", "data", "matches", "diff", "history", "listing", "document", "text"]);

export const callerInput = z.object({ conversation: nameSchema, hermes_home: hermesHome });

export const storeInput = callerInput.extend({
  tool: nameSchema,
  command: optional(z.string()),
  exit_code: optional(z.int()),
  output: outputText,
  shell: optional(z.boolean()).describe("Whether the view is for a shell, and so names commands in place of tools."),
  limit_chars: optional(z.int().min(1)).describe(
    "How much of an output the host sends before it cuts it. Default: 50,000.",
  ),
});

export const shortenInput = storeInput.extend({
  fits: z.boolean().describe("Whether Hermes, on its own, would send the output whole."),
});

export const indexInput = callerInput.extend({
  label: z.string().min(1),
  files: z
    .array(z.object({ name: z.string().max(4096), text: z.string() }))
    .min(1)
    .max(MAX_INDEXED_FILES)
    .refine(
      (files) => files.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) <= MAX_OUTPUT_BYTES,
      overLimit,
    ),
});

export const storedSchema = z.object({
  handle: z.string(),
  view: z.string().describe("What the model gets: a view, or the output itself if that is better passed whole."),
});

export const readerInput = z.object({
  conversation: optional(nameSchema).describe("Limits the call to what this conversation may read."),
  hermes_home: hermesHome,
});

export const searchArguments = z.object({
  query: z.string().max(2000),
  handle: optional(z.string()),
  page: optional(z.int().min(1)),
});

export const readArguments = z.object({
  handle: z.string(),
  from: optional(z.int().min(1)),
  to: optional(z.int().min(1)),
  path: optional(z.string()),
  offset: optional(z.int().min(0)),
  file: optional(z.string()),
  fields: optional(z.array(z.string()).refine((fields) => fields.length <= 100, "names more than 100 fields")),
});

export const summarySchema = z.object({
  handle: z.string(),
  at: z.iso.datetime(),
  bytes: z.number(),
  conversation: z.string(),
  tool: z.string(),
  label: z.string().describe("The command, or the name under which it was indexed."),
  exit_code: z.number().optional(),
  whole: z.boolean().optional().describe("True if the model got the output itself, not a view."),
});

export const usageSchema = z.object({
  stored: z.number().describe("How many outputs are kept."),
  bytes: z.number(),
});

export type OutputKind = z.infer<typeof kindSchema>;
export type Caller = z.output<typeof callerInput>;
/** With no conversation, the operator, who may read everything. */
export type Reader = Partial<Caller>;
export type Stored = z.infer<typeof storedSchema>;
export type Summary = z.infer<typeof summarySchema>;
export type Usage = z.infer<typeof usageSchema>;

const handleSchema = z.string().max(64);

export const showInput = z.object({ handle: handleSchema });
export const shownSchema = summarySchema.extend({
  view: z.string().describe("The first view, made again from what is stored."),
  chars: z.int(),
  lines: z.int(),
});

export const rowsInput = z.object({
  handle: handleSchema,
  containing: z.string().max(2000).default("").describe("Only rows that hold this text, in any case."),
  offset: z.int().min(0).default(0).describe("How many of those rows to skip."),
  line: z
    .int()
    .min(1)
    .optional()
    .describe("Gives the page that holds this line, in place of `offset` and `containing`."),
});
export const rowsSchema = z.object({
  rows: z.array(z.object({ row: z.int().describe("Its offset among all rows."), line: z.int(), text: z.string() })),
  total: z.int().describe("A row is a line, or a piece of a very long one."),
  offset: z.int().describe("How many rows come before the page."),
  page_size: z.int(),
});
