import { digest } from "../base/hash.ts";
import { MAX_STATEMENT_CHARS } from "../consolidate/notes/ledger.ts";
import type { ForeignRecord } from "../memory/foreign.ts";
import { splitProse } from "../store/markdown/prose.ts";
import { sentencesOf } from "../text/cut.ts";
import { maskSecrets } from "../text/secrets.ts";
import type { Finding } from "./format.ts";

/** A profile travels in one request. */
export const MAX_PROFILE_LINES = 1000;
export const MAX_PROFILE_CHARS = 200_000;
/** A longer one is not prose, and is kept whole. */
const MAX_PARAGRAPH_CHARS = 5000;

/** What another product's language model made of a person counts as Keryx's own would, and is as open to doubt. */
export const INFERRED = { origin: "llm", confidence: 0.7 } as const;

/** A statement for each paragraph or list item, or for each sentence of one that is too long for a profile. */
export const statementsIn = (markdown: string): string[] =>
  // Some profiles have bold lines for headings.
  splitProse(markdown.replace(/^\*\*([^*\n]+?):?\*\*:?[ \t]*$/gm, "# $1"), true).flatMap(({ text }) =>
    text.length > MAX_STATEMENT_CHARS && text.length <= MAX_PARAGRAPH_CHARS ? sentencesOf(text) : text,
  );

/** Another product's profile of a person, as notes that stand in Keryx's. `document` names it from import to import. */
export function profileOf(owner: string, document: string, lines: string[], at: number): Finding {
  const texts = [...new Set(lines.flatMap((line) => line.trim() || []))];
  if (texts.length > MAX_PROFILE_LINES || texts.join("").length > MAX_PROFILE_CHARS)
    return { place: "", reason: "The profile is over the limit of 1,000 statements or 200,000 characters" };
  const records = texts.map((text): ForeignRecord => {
    const hash = digest(maskSecrets(text));
    const sources = [{ conversation: document, message: hash }];
    return { kind: "note", key: `${document}/${hash}`, type: "fact", text, at, sources, ...INFERRED };
  });
  return records.length > 0 ? { place: "", owner, document, records } : { place: "", reason: "It has no text" };
}
