import { z } from "zod";
import type { ForeignRecord } from "../memory/foreign.ts";
import type { File, Tree } from "./files/tree.ts";

export interface Found {
  /** Where in its file it is, by number or id and never by its text. Empty for the whole file. */
  place: string;
  owner: string;
  records: ForeignRecord[];
  /** Present when the records are all the lines of a profile. */
  document?: string;
}

export interface Skipped {
  place: string;
  /** One of a few fixed phrases, by which skipped records are counted. */
  reason: string;
}

export type Finding = Found | Skipped;

/** A file, and how to read it. `read` throws at a fault past which it cannot go on. */
export interface Part {
  file: File;
  read(file: File): AsyncIterable<Finding> | Iterable<Finding>;
}

export interface Source {
  /** As in "Imported from a ChatGPT export". */
  name: string;
  /** Whether it names its people itself. Otherwise all is for the owner that `open` was given. */
  namesOwners: boolean;
  parts: Part[];
}

export interface Format {
  isAt(tree: Tree, folder: string): boolean;
  open(tree: Tree, folder: string, owner: string): Promise<Source>;
}

export const TOOL_USE = "It is a tool call or its result";

export const leftOut = (file: File, reason: string): Part => ({ file, read: () => [{ place: "", reason }] });

export function malformed(place: string, { issues: [issue] }: z.ZodError): Skipped {
  if (issue?.code === "custom" && issue.params?.code === "too_large")
    return { place, reason: "Its text is over the limit of 2 MB" };
  const field = issue?.path.find((step) => typeof step === "string");
  return { place, reason: field ? `Its "${field}" is missing or malformed` : "It is not a record of this format" };
}

/** A time in seconds reaches this in the year 5138, and one in milliseconds passed it in 1973. */
const SECONDS_BELOW = 1e11;
/** The year comes first, or the month is a word. Nothing tells whether 01/02/2026 is in January. */
const PLAIN_DATE = /^\d{4}[-/.]\d\d?[-/.]\d|^(?=.*\b\d{4}\b).*\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)/i;

function epochMs(given: string | number): number {
  const number = Number(given);
  if (!Number.isNaN(number)) return Math.round(number < SECONDS_BELOW ? number * 1000 : number);
  const text = String(given).trim();
  return PLAIN_DATE.test(text) ? Date.parse(text) : Number.NaN;
}

/** Seconds, milliseconds or a date, as epoch milliseconds. Null, blank and zero all mean that there is none. */
export const time = z
  .union([z.number(), z.string().max(100)])
  .transform(epochMs)
  .pipe(z.number().min(0).max(Date.UTC(9999, 0)))
  .nullish()
  .transform((at) => at || undefined);

/** The pieces that hold any text, as paragraphs. */
export const paragraphs = (pieces: (string | null | undefined)[]): string =>
  pieces.flatMap((piece) => piece?.trim() || []).join("\n\n");
