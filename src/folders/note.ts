// Cuts the text of one file into the passages that are searched.
import { parse } from "node:path";
import MarkdownIt, { type Token } from "markdown-it";
import { parseDocument } from "yaml";
import { head, piecesOf, sentencesOf } from "../text/cut.ts";
import { maskSecrets } from "../text/secrets.ts";
import { type Link, linksIn } from "./links.ts";

/** About what the embedder reads, so that no part of a note is beyond the reach of its vector. */
const PASSAGE_BYTES = 520;
const MAX_CONTEXT_CHARS = 160;
/** Scripts that take three bytes for a character also take about a token for each. */
const MIN_BODY_BYTES = 300;
const QUOTE_CHARS = 700;

const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;

const markdown = new MarkdownIt({ html: true });

export interface NotePassage {
  /** The headings above it, outermost first. */
  heading: string;
  /** What is indexed: the note's names and the headings, then the passage itself. */
  searched: string;
  /** What is shown: its whole section if that is short, and otherwise the section from here on, for a while. */
  quote: string;
}

export interface Note {
  passages: NotePassage[];
  links: Link[];
}

interface Section {
  headings: string[];
  text: string;
}

/** Front matter that is not a sound YAML mapping gives no properties, and is read as text. */
function splitFrontMatter(text: string): { properties: Record<string, unknown>; yaml: string; body: string } {
  const [whole = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  const body = text.slice(whole.length);
  if (yaml === "") return { properties: {}, yaml, body };
  try {
    return { properties: { ...parseDocument(yaml, { schema: "failsafe" }).toJS() }, yaml, body };
  } catch {
    return { properties: {}, yaml, body };
  }
}

const namesIn = (value: unknown): string[] => [value].flat().filter((name) => typeof name === "string");

function sectionsOf(body: string, tokens: Token[]): Section[] {
  const lines = body.split("\n");
  const sections: Section[] = [];
  let open: { depth: string; text: string }[] = [];
  let start = 0;
  const close = (end: number): void =>
    void sections.push({ headings: open.map(({ text }) => text), text: lines.slice(start, end).join("\n").trim() });
  for (const [place, { type, tag, map, level }] of tokens.entries()) {
    if (type !== "heading_open" || level > 0 || !map) continue;
    close(map[0]);
    open = [...open.filter(({ depth }) => depth < tag), { depth: tag, text: tokens[place + 1]?.content ?? "" }];
    start = map[1];
  }
  close(lines.length);
  // A heading with nothing under it is all that its section says.
  return sections.flatMap(({ headings, text }, place) => {
    const isParent = (sections[place + 1]?.headings.length ?? 0) > headings.length;
    const said = text || (isParent ? "" : headings.at(-1));
    return said ? { headings, text: said } : [];
  });
}

/** The offsets at which a text is cut into runs of whole sentences, each of at most `maxBytes`. */
function cutsIn(text: string, maxBytes: number): number[] {
  if (Buffer.byteLength(text) <= maxBytes) return [0];
  const cuts = [0];
  let end = 0;
  for (const sentence of sentencesOf(text)) {
    const maxChars = Math.floor((maxBytes * sentence.length) / Buffer.byteLength(sentence));
    for (const piece of piecesOf(sentence, maxChars)) {
      const start = text.indexOf(piece, end);
      end = start + piece.length;
      if (start > 0 && Buffer.byteLength(text.slice(cuts.at(-1), end)) > maxBytes) cuts.push(start);
    }
  }
  return cuts;
}

/** Credentials are masked. Tags and links stay as they were typed, and so are found by their words. */
export function readNote(path: string, content: string): Note {
  const { name, ext } = parse(path);
  const masked = maskSecrets(content.replace(/\r\n?/g, "\n"));
  const { properties, yaml, body } = splitFrontMatter(masked);
  const tokens: Token[] = [];
  if (ext.toLowerCase() !== ".txt") markdown.block.parse(body, markdown, {}, tokens);
  // The properties lead the first section, so that a match on a tag quotes how the note begins.
  const [first = { headings: [], text: "" }, ...rest] = sectionsOf(body, tokens);
  const names = [name, ...[properties.title, properties.aliases, properties.alias].flatMap(namesIn)];
  const sections = [{ ...first, text: `${yaml}${first.text}`.trim() }, ...rest].filter(({ text }) => text !== "");
  return {
    passages: sections.flatMap((section) => passagesOf(section, names)),
    links: tokens.flatMap(({ type, content }) => (type === "inline" ? linksIn(content) : [])),
  };
}

function passagesOf({ headings, text }: Section, names: string[]): NotePassage[] {
  const heading = head(headings.join(" > "), MAX_CONTEXT_CHARS);
  const own = head(headings.filter((each) => !names.includes(each)).join(", "), MAX_CONTEXT_CHARS / 2);
  const context = `${head([...new Set(names)].join(", "), MAX_CONTEXT_CHARS - own.length)}${own && `, ${own}`}: `;
  const cuts = cutsIn(text, Math.max(MIN_BODY_BYTES, PASSAGE_BYTES - Buffer.byteLength(context)));
  return cuts.map((start, place) => {
    const from = text.length <= QUOTE_CHARS ? 0 : start;
    const quote = head(text.slice(from, from + QUOTE_CHARS + 1), QUOTE_CHARS);
    return {
      heading,
      searched: context + text.slice(start, cuts[place + 1]).trim(),
      quote: `${from > 0 ? "…" : ""}${quote}${from + quote.length < text.length ? "…" : ""}`,
    };
  });
}
