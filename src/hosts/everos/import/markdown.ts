import { parse } from "yaml";

export const MAX_HEAD_CHARS = 2 ** 20;

const FRONT_MATTER = /^---[ \t]*\n((?:[\s\S]*?\n)??)---[ \t]*(?:\n|$)/;
const OPENING = /<!--\s*entry:\s*([\w-]+)\s*-->/;
const CLOSING = /<!--\s*\/entry:\s*[\w-]+\s*-->/;
const FIELD = /^\*\*(\w+)\*\*:(.*)$/gm;
/** Only EverOS's own headings: an approach, for one, has others inside it. */
const SECTION = /^###[ \t]+(subject|summary|content|fact|foresight|evidence|taskintent|approach|keyinsight)[ \t]*$/im;

/** Every value in the front matter is read as text. */
export function splitFrontMatter(markdown: string): { head: unknown; body: string } {
  const match = FRONT_MATTER.exec(markdown.trimStart());
  if (!match) return { head: {}, body: markdown };
  if (match[0].length > MAX_HEAD_CHARS) throw new Error("its front matter is over the limit of 1 MB");
  try {
    const head = parse(match[1] ?? "", { schema: "failsafe", uniqueKeys: false, logLevel: "error" });
    return { head: head ?? {}, body: markdown.trimStart().slice(match[0].length) };
  } catch (cause) {
    throw new Error("its front matter is not valid YAML", { cause });
  }
}

/** What `split` gives for a pattern with one group, less the start: each match's group, with the text after it. */
const pairsOf = ([, ...pieces]: string[]): [string, string][] =>
  pieces.flatMap((piece, index) => (index % 2 === 0 ? [[piece, pieces[index + 1] ?? ""]] : []));

/** The entries of a daily file, each with its fields and sections by lower-case name. A torn entry has none. */
export function entriesIn(body: string): { id: string; values: Record<string, string> | undefined }[] {
  return pairsOf(body.split(OPENING)).map(([id, rest]) => {
    const end = rest.search(CLOSING);
    if (end < 0) return { id, values: undefined };
    const pieces = rest.slice(0, end).split(SECTION);
    const fields = Array.from((pieces[0] ?? "").matchAll(FIELD), ([, name = "", value = ""]) => [name, value] as const);
    const values = new Map<string, string>();
    for (const [name, value] of [...fields, ...pairsOf(pieces)]) {
      const before = values.get(name.toLowerCase());
      values.set(name.toLowerCase(), before === undefined ? value : `${before}### ${name}${value}`);
    }
    return { id, values: Object.fromEntries(Array.from(values, ([name, value]) => [name, value.trim()])) };
  });
}
