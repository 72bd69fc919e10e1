import { counted, numeral } from "../../base/wording.ts";
import { VIEW_CHARS } from "../limits.ts";
import { clip, fitList } from "../text/clip.ts";
import { describeLines } from "./lines.ts";
import type { Recogniser } from "./shape.ts";

const MOST_NAMES = 200;

/** XML: each element with its count and attributes, and then the text as far as it fits. The lines that stand out are excerpted as in a log. */
export const xmlShape: Recogniser = (rows) => {
  const { text } = rows;
  if (!/^\s*<[?!\w]/.test(text.slice(0, 200)) || !/(?:<\/[\w:.-]+|\/)>\s*$/.test(text.slice(-200))) return undefined;
  const elements = new Map<string, { count: number; start: number }>();
  for (const { 1: name = "", index } of text.matchAll(/<([A-Za-z_][\w:.-]{0,60})(?=[\s/>])/g)) {
    const element = elements.get(name);
    if (element) element.count++;
    else if (elements.size < MOST_NAMES) elements.set(name, { count: 1, start: index });
  }
  const lines = [...elements].map(([name, { count, start }]) => {
    const first = /^<[^<>]*>?[^<\n]*/.exec(text.slice(start, start + 400))?.[0].replace(/\s+/g, " ");
    return `${numeral(count)} × ${elements.size > 25 ? name : clip(first ?? name, 160)}`;
  });
  return {
    kind: "data",
    covers: () => false,
    describe(maxChars) {
      const outline = `XML with ${counted(elements.size, "kind")} of element:\n${fitList(lines, lines.length, maxChars - 40, "\n")}`;
      const room = maxChars - outline.length - 20;
      if (room < VIEW_CHARS) return { text: outline, missing: { what: "all but the first element of each kind" } };
      const printed = describeLines(rows, room);
      return { ...printed, text: `${outline}\nAs printed:\n${printed.text}` };
    },
  };
};
