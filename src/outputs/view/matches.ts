import { counted } from "../../base/wording.ts";
import { clip } from "../text/clip.ts";
import { type Rows, shareOf } from "../text/rows.ts";
import { isSearch } from "./command.ts";
import { type Detail, fitItems, type Item } from "./items.ts";
import { oddOnesOut } from "./odd.ts";
import type { Recogniser } from "./shape.ts";

/** `grep` puts dashes around the number of a line that is only context, and colons around that of a match. */
const CONTEXT = /^([^\s:]*?\.[A-Za-z]\w*)-(\d+-)/;
const MATCH = /^([^\s:./]*[./][^:]*):(\d+:)?/;

interface Match {
  /** The line's number and colon, if it has one. */
  place: string;
  text: string;
  /** The match and the context that belongs to it, as printed but for the file's name. */
  lines: string[];
}

interface Searched {
  row: number;
  matches: Match[];
}

function survey(rows: Rows): { files: Map<string, Searched>; strays: Set<number> } {
  const files = new Map<string, Searched>();
  const strays = new Set<number>();
  let latest: { path: string; match: Match } | undefined;
  let leading: string[] = [];
  for (let row = 0; row < rows.count; row++) {
    const line = rows.at(row);
    if (rows.isContinued(row)) {
      latest?.match.lines.push(line);
      continue;
    }
    const context = CONTEXT.exec(line);
    const [prefix = "", path, place = ""] = context ?? MATCH.exec(line) ?? [];
    const text = line.slice(prefix.length);
    if (path !== latest?.path) latest = undefined;
    if (path === undefined) {
      if (line !== "--") strays.add(row);
    } else if (context) (latest?.match.lines ?? leading).push(place + text);
    else {
      latest = { path, match: { place, text, lines: [...leading, place + text] } };
      leading = [];
      const file = files.get(path) ?? { row, matches: [] };
      file.matches.push(latest.match);
      files.set(path, file);
    }
  }
  return { files, strays };
}

/** What a search of files found: the matches under the name of their file, and their context if there is room. */
export const matchesShape: Recogniser = (rows, { tool, command }) => {
  if (!isSearch(command) && !/grep|search/i.test(tool)) return undefined;
  if (shareOf(rows.sample(80), new RegExp(`^--$|${CONTEXT.source}|${MATCH.source}`)) <= 0.8) return undefined;
  const { files, strays } = survey(rows);
  // The time at the start of a log's line can look like a file's name.
  if ([...files.keys()].slice(0, 20).every((path) => /\d\d$/.test(path))) return undefined;
  return {
    kind: "matches",
    covers: (row) => !strays.has(row),
    describe(maxChars) {
      const detailOf = ({ place, text, lines }: Match): Detail => ({
        forms: [place + clip(text.trim(), 80), place + clip(text.trim(), 300), lines.join("\n")],
      });
      const items = [...files].map(
        ([path, { row, matches }]): Item => ({
          row,
          line: `${path} (${matches.length})`,
          details: matches.map(detailOf),
        }),
      );
      const details = items.flatMap((item) => item.details);
      for (const index of oddOnesOut(details.map(({ forms }) => forms[2] as string)))
        (details[index] as Detail).isOdd = true;
      const head = `${counted(details.length, "match", "matches")} in ${counted(files.size, "file")}:\n`;
      const { text, omitted, reduced, isComplete } = fitItems(items, maxChars - head.length);
      const what = [
        omitted.length > 0 && counted(omitted.length, "file"),
        reduced.length > 0 && `matches in ${counted(reduced.length, "listed file")}`,
        "some context or ends of lines",
      ];
      const from = rows.lineNumber((reduced[0] ?? omitted[0])?.row ?? 0);
      const missing = { what: what.filter(Boolean).join("; "), read: { from, to: rows.lineCount } };
      return { text: head + text, missing: isComplete ? undefined : missing };
    },
  };
};
