// Git merges a page by its lines. Where two machines have changed neighbouring entries, it can leave a comment with no
// heading, or a text under another entry's comment. Each comment has its text's length and hash, which pair them again.
import { z } from "zod";
import { textHash } from "./page.ts";
import { headingPattern, unescapeText } from "./syntax.ts";

const COMMENT = /^<!-- keryx (\{.*\}) ?-->\s*$/;
const commentSchema = z.object({ id: z.string(), chars: z.number(), hash: z.string() });
type Comment = z.infer<typeof commentSchema>;

/** What the page held before the merge. */
export interface Before {
  /** By the id in its comment, each entry's heading and text. */
  entries(): Map<string, { heading: string; text: string }>;
  /** Whether a record with this text has been forgotten or corrected. */
  isErased(text: string): boolean;
}

/** A comment, and the lines from there to the next entry. */
interface Block extends Comment {
  heading: string | undefined;
  comment: string;
  lines: string[];
  /** The lines of its own text, once they have been found and taken out of a block's `lines`. */
  text?: string[] | undefined;
}

function commentIn(line: string): Comment | undefined {
  const json = COMMENT.exec(line)?.[1];
  try {
    return json === undefined ? undefined : commentSchema.parse(JSON.parse(json));
  } catch {
    // Reading the page reports it.
    return undefined;
  }
}

function blocksOf(source: string): { opening: string[]; blocks: Block[] } {
  const opening: string[] = [];
  const blocks: Block[] = [];
  for (const line of source.split(/\r\n?|\n/)) {
    const lines = blocks.at(-1)?.lines ?? opening;
    const comment = commentIn(line);
    if (!comment) {
      lines.push(line);
      continue;
    }
    const above = lines.findLastIndex((each) => each.trim() !== "");
    const heading = headingPattern().test(lines[above] ?? "") ? lines.splice(above)[0] : undefined;
    blocks.push({ ...comment, heading, comment: line, lines: [] });
  }
  return { opening, blocks };
}

/** Takes the first run of lines that is this text out of `lines`. With `atStart`, no other text may come before it. */
function take(lines: string[], { chars, hash }: Omit<Comment, "id">, atStart = false): string[] | undefined {
  for (const [start, first] of lines.entries()) {
    if (first.trim() === "") continue;
    for (let end = start, length = -1; end < lines.length && length < chars; end++) {
      length += 1 + (lines[end] ?? "").replace(/&#\d{1,5};/g, "&").length;
      if (length === chars && textHash(unescapeText(lines.slice(start, end + 1).join("\n"))) === hash)
        return lines.splice(start, end + 1 - start);
    }
    if (atStart) break;
  }
  return undefined;
}

const hasText = ({ lines }: Block): boolean => lines.some((line) => line.trim() !== "");

/** Takes erased texts out of a block's lines, and says if there were any. One under a heading was typed again. */
function dropErased(block: Block, { isErased }: Before): boolean {
  const typed = block.lines.findIndex((line) => line.startsWith("#"));
  const loose = block.lines.splice(0, typed < 0 ? block.lines.length : typed);
  const isGone = (raw: string): boolean => raw.trim() !== "" && isErased(unescapeText(raw));
  const kept = isGone(loose.join("\n")) ? [] : loose.filter((line) => !isGone(line));
  block.lines = [...kept, ...block.lines];
  return kept.length < loose.length;
}

/** The page with each text under its own comment and heading, or undefined if nothing shows that a merge mixed them. */
export function untangle(source: string, before: Before): string | undefined {
  const { opening, blocks } = blocksOf(source);
  for (const block of blocks) block.text = take(block.lines, block, true);
  let isTangled = blocks.some((block) => !block.heading && block.text);
  const unclaimed = blocks.filter(hasText);
  for (const block of blocks.filter(({ text }) => !text)) {
    // Lines above an entry's own text are a person's edit of it, unless they are what an erased entry has left.
    if (take([...block.lines], block)) {
      if (!dropErased(block, before)) continue;
      isTangled = true;
      block.text = take(block.lines, block, true);
      continue;
    }
    for (const other of unclaimed) block.text ??= take(other.lines, block);
    isTangled ||= block.text !== undefined;
  }
  isTangled ||= unclaimed.some((block) => block.text && dropErased(block, before));
  if (!isTangled) return undefined;

  const known = before.entries();
  // What no comment claims is a person's own writing, unless it is left over from an entry that has gone or changed.
  for (const block of unclaimed) {
    for (const [id, { text }] of known)
      if (id !== block.id) take(block.lines, { chars: text.length, hash: textHash(text) });
    dropErased(block, before);
  }
  let shared = "";
  const entries = blocks.flatMap((block) => {
    const { id, comment, text = [], lines } = block;
    shared = block.heading ?? shared;
    const heading = block.heading ?? known.get(id)?.heading ?? shared;
    const body = [...text, ...lines].join("\n").trim();
    return body === "" ? [] : `${heading}\n${comment}\n\n${body}\n`;
  });
  return [`${opening.join("\n").trimEnd()}\n`, ...entries].join("\n");
}
