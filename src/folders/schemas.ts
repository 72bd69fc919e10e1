import { z } from "zod";
import { itemSchema, optional, ownerSchema, projectSchema } from "../memory/schemas.ts";
import { KINDS } from "../store/records.ts";

/** The names of the files that are read. */
export const NOTE_NAME = /\.(md|markdown|txt)$/i;

export const folderSchema = z.object({
  path: z.string().min(1).max(4096).describe("An absolute path on the server's machine."),
  owner: ownerSchema,
  project: optional(projectSchema).describe("The one repository in whose conversations it is recalled."),
});

export const folderStatusSchema = folderSchema.extend({
  notes: z.number().describe("How many of its files are searchable."),
  skipped: z.array(z.object({ path: z.string(), reason: z.string() })).describe("What could not be read, and why."),
});

/** What a search or a recall finds: a record, or a quotation from a file in a notes folder. */
export const resultSchema = itemSchema.extend({
  kind: z.enum([...KINDS, "file"]),
  path: z.string().optional().describe("The file that is quoted. Its id names no record, so it cannot be forgotten."),
  heading: z.string().optional().describe("The headings above the quotation, outermost first."),
});

export type Folder = z.output<typeof folderSchema>;
export type FolderStatus = z.output<typeof folderStatusSchema>;
export type Result = z.output<typeof resultSchema>;
