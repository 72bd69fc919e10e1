// Wikilinks. What one note calls another, as in `[[Places/Lakeview|the cabin]]`, is a name by which that note is found.
import { parse, sep } from "node:path";
import { fold } from "../text/words.ts";

export interface Link {
  /** A note's name, perhaps after some of its folders, and with no extension. */
  target: string;
  label: string;
}

const CODE_SPAN = /(`+)[^`].*?\1/g;
/** In a table, the bar is escaped. */
const LABELLED_LINK = /\[\[([^[\]|#\\\n]+)(?:#[^[\]|\n]*)?\\?\|([^[\]\n]+)\]\]/g;

/** The links with a label in a run of Markdown text. */
export const linksIn = (text: string): Link[] =>
  text.includes("[[")
    ? Array.from(text.replace(CODE_SPAN, "").matchAll(LABELLED_LINK), ([, target = "", label = ""]) => ({
        target: fold(target.trim()).replace(/\.md$/, ""),
        label: label.trim(),
      }))
    : [];

/** Gives the labels with which these links point to the note at a path. */
export function labelsFrom(links: Link[]): (path: string) => string[] {
  const byName = new Map<string, Link[]>();
  for (const link of links) {
    const name = link.target.slice(link.target.lastIndexOf("/") + 1);
    const others = byName.get(name);
    if (others) others.push(link);
    else byName.set(name, [link]);
  }
  return (path) => {
    const { dir, name } = parse(path);
    const candidates = byName.get(fold(name));
    if (!candidates) return [];
    const whole = fold(`${dir.replaceAll(sep, "/")}/${name}`);
    return [...new Set(candidates.filter(({ target }) => whole.endsWith(`/${target}`)).map(({ label }) => label))];
  };
}
