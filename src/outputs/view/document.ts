import { counted } from "../../base/wording.ts";
import { VIEW_CHARS } from "../limits.ts";
import { tidy } from "../text/clean.ts";
import { clip, fitList } from "../text/clip.ts";
import { indentOf } from "../text/context.ts";
import { type Rows, shareOf } from "../text/rows.ts";
import { isRunOrLog, isTotals, opensRecord } from "../text/signals.ts";
import { type Detail, fitItems } from "./items.ts";
import type { Origin, Recogniser } from "./shape.ts";

interface Heading {
  row: number;
  level: number;
  title: string;
}

const MOST_ROWS = 100_000;
const UNDERLINE = /^([-=~^*#+"])\1{2,}\s*$/;

/** Headings marked as in Markdown, reStructuredText, AsciiDoc, POD or a wiki. */
function markedHeadings(rows: Rows): Heading[] {
  const headings: Heading[] = [];
  const underlines: string[] = [];
  let isFenced = false;
  for (let row = 0; row < Math.min(rows.count, MOST_ROWS); row++) {
    const line = rows.at(row);
    if (/^ {0,3}(?:```|~~~[^~]*$)/.test(line) && !(line.startsWith("~") && rows.at(row - 1).length <= line.length))
      isFenced = !isFenced;
    if (isFenced) continue;
    const marked = /^(#{1,6}|={1,6}|=head\d) +(\S.*)/.exec(line);
    const underline = UNDERLINE.exec(rows.at(row + 1))?.[1];
    // A title with a rule on both sides is a banner, as test runners print.
    if (marked && !/[-=#*]{7}/.test(line)) {
      const [, marks = "", title = ""] = marked;
      headings.push({
        row,
        level: Number(/\d/.exec(marks)?.[0] ?? marks.length),
        title: `${marks} ${title.replace(/\]\([^)]*\)/g, "]")}`,
      });
    } else if (underline && /^ ?[\p{L}\p{N}`:]/u.test(line) && line.length < 100 && !/\p{L}/u.test(rows.at(row - 1))) {
      if (!underlines.includes(underline)) underlines.push(underline);
      headings.push({ row, level: underlines.indexOf(underline) + 1, title: line.trim() });
    }
  }
  return headings;
}

/** Headings known by their layout, as in help and manual pages: short lines that stand out to the left, or alone. */
function laidOutHeadings(rows: Rows): Heading[] {
  const headings: Heading[] = [];
  for (let row = 0; row < Math.min(rows.count, MOST_ROWS); row++) {
    const line = rows.at(row).trimEnd();
    const indent = indentOf(line);
    if (line.length - indent > 90 || !/^[\p{L}\d[]/u.test(line.slice(indent, indent + 1)) || /\S {3,}\S/.test(line))
      continue;
    const isAfterGap = rows.at(row - 1).trim() === "";
    const isBeforeGap = rows.at(row + 1).trim() === "";
    const hangs = indentOf(rows.at(row + (isBeforeGap ? 2 : 1))) > indent;
    const isCapitals = /^[^\p{Ll}]*\p{Lu}{3}[^\p{Ll}]*$/u.test(line);
    const numbering = /^\s*(\d+(?:\.\d+)*)\.? +\p{Lu}/u.exec(line)?.[1];
    const isAlone = isAfterGap && isBeforeGap;
    const title = line.trim();
    const isTitleLike = /^\p{Lu}/u.test(title) || title.split(" ").length < 6;
    if (indent > 4) {
      const isCentred = isAlone && Math.abs(indent + line.length - 74) < 12 && /^\p{Lu}[\p{L} ]+$/u.test(title);
      if (isCentred) headings.push({ row, level: 1, title });
    } else if (numbering && isAfterGap) headings.push({ row, level: numbering.split(".").length, title });
    else if (isCapitals && indent === 0 && (isAfterGap || hangs)) headings.push({ row, level: 1, title });
    else if ((isAlone || (hangs && (isAfterGap || (indent === 0 && isTitleLike)))) && !/[.,;]$/.test(line)) {
      headings.push({ row, level: 2 + indent + Number(line.length > 50), title });
    }
  }
  return headings;
}

const withoutTags = (html: string): string =>
  html
    .replace(/<[^<>]*>/g, "")
    .replace(/\s+/g, " ")
    .trim();

const isHtml = ({ text }: Rows): boolean =>
  /<!doctype html|<html\b/i.test(text.slice(0, 1500)) && /^\s*(?:<|HTTP\/)/.test(text.slice(0, 1500));

function htmlHeadings(rows: Rows): Heading[] {
  const headings: Heading[] = [];
  let row = 0;
  for (const { index, 0: tag, 1: level } of rows.text.matchAll(/<(?:h([1-6])|title)\b/gi)) {
    while (rows.start(row + 1) <= index) row++;
    const element = rows.text.slice(index, index + 800).split(`</${tag.slice(1)}`)[0] as string;
    if (headings.push({ row, level: Number(level ?? 1), title: withoutTags(element) }) > 5000) break;
  }
  return headings;
}

/** The options or commands that a section of a help page lists. */
function entriesUnder(rows: Rows, from: number, to: number): string[] {
  const names: string[] = [];
  for (let row = from + 1; row < Math.min(to, from + 2000); row++) {
    const name = /^ {1,8}(?:(?:-\w(?: \S+)?, +)?(--?\w[\w-]*)|(\w[\w:.-]*)(?:,? {2,}\S|\())/.exec(rows.at(row));
    if (name) names.push(name[1] ?? (name[2] as string));
  }
  return [...new Set(names)];
}

/** An option or an item of a list begins a paragraph, even with no blank line before it. */
const ITEM = /^\s{0,12}(?:--?\w|[-*] )/;

/** Each paragraph as its start, which in a manual names an option or a function, and in full. Links lose their targets. */
function paragraphsOf(rows: Rows, from: number, to: number): Detail[] {
  const paragraphs: string[][] = [[]];
  for (let row = from; row < Math.min(to, MOST_ROWS); row++) {
    const line = rows.at(row);
    const isBlank = line.trim().length < 2 || UNDERLINE.test(line);
    if (isBlank || ITEM.test(line)) paragraphs.push([]);
    if (!isBlank) paragraphs.at(-1)?.push(line.replace(/\]\([^()]*\)/g, "]").replace(/ {3,}/g, "  "));
  }
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => ({ forms: [clip(lines[0] as string, 100), clip(lines.join("\n"), 240), lines.join("\n")] }));
}

const ASKS_FOR_HELP =
  /\s--?help\S*(?:\s|$)|\s-h\s*(?:$|\||2>)|^(?:\S+ )?help\b|(?:^|[\s/])(?:man|(?:py|perl|go )doc\d?) |^info /;
const NAMES_DOCUMENT = /\.(?:md|mdx|rst|adoc|pod|pdf|txt)\b|readme|changelog|licen[cs]e/i;
const SMALL_WORDS = /\b(?:the|to|of|and|is|a|in|for|with|that)\b.*\b(?:the|to|of|and|is|a|in|for|with|that)\b|[。，]/i;

/** Whether the text ends with totals or is strewn with diagnostics, as a build's may be however wordy it is. */
function reportsOnRun(rows: Rows, sample: string[]): boolean {
  const lastLines = [1, 2, 3, 4].map((back) => rows.at(rows.count - back));
  return lastLines.some(isTotals) || sample.filter(opensRecord).length > sample.length * 0.04;
}

function headingsOf(rows: Rows, { tool, command, hasFailed }: Origin): Heading[] | undefined {
  if (isHtml(rows)) return htmlHeadings(rows);
  const sample = rows.sample(120);
  const isUsage = /^ {0,8}(?:[Uu]sage\b|USAGE\b|NAME$|SYNOPSIS$)/m.test(rows.text.slice(0, 500));
  if ((hasFailed && !isUsage) || isRunOrLog(sample)) return undefined;
  const isHelp = ASKS_FOR_HELP.test(command.slice(0, 1000)) || isUsage;
  const prose = shareOf(sample, SMALL_WORDS);
  const isNamed = tool !== "terminal" || NAMES_DOCUMENT.test(command);
  const marked = markedHeadings(rows);
  // Comments and test protocols also start lines with "#", but seldom at several levels.
  const isOutlined = marked.length > 4 && new Set(marked.map(({ level }) => level)).size > 1;
  const isMarked = marked.length > (isHelp ? 8 : 2) && (isHelp || isNamed || isOutlined || prose > 0.12);
  if (!isHelp && !(isMarked && (isNamed || isOutlined)) && reportsOnRun(rows, sample)) return undefined;
  if (isMarked) return marked;
  const laidOut = isHelp || prose > (isNamed ? 0.12 : 0.3) ? laidOutHeadings(rows) : [];
  return isHelp || laidOut.length > 2 ? laidOut : undefined;
}

/** A document or a help page: how it opens, and its outline to the depth that fits, with text if there is room. */
export const documentShape: Recogniser = (rows, origin) => {
  const headings = headingsOf(rows, origin);
  if (!headings) return undefined;
  const lineOf = ({ row, title }: Heading): string => `${rows.lineNumber(row)}|${clip(tidy(title), 100)}`;
  return {
    kind: "document",
    covers: () => true,
    describe(maxChars) {
      const opening = Array.from({ length: 30 }, (_, row) => tidy(rows.at(row)).replace(/ {3,}/g, "  "))
        .filter((line) => /\p{L}/u.test(line) && !/^\s*(?:\[?!\[|<|\.\. |:\w+:)/.test(line))
        .slice(0, 5);
      const start = opening.length > 0 ? `Opening:\n${clip(opening.join("\n"), maxChars * 0.15)}\n` : "";
      let room = maxChars - start.length - 60;
      const chosen: Heading[] = [];
      for (const heading of headings.toSorted((a, b) => a.level - b.level)) {
        if (lineOf(heading).length >= room) break;
        room -= lineOf(heading).length + 1;
        chosen.push(heading);
      }
      chosen.sort((a, b) => a.row - b.row);
      const sections = (chosen.length > 0 ? chosen : [{ row: 0, level: 1, title: rows.at(0) }]).map(
        (heading, index) => ({
          row: heading.row,
          end: chosen[index + 1]?.row ?? rows.count,
          line: lineOf(heading),
        }),
      );
      const size =
        chosen.length < headings.length ? `, ${chosen.length} of ${counted(headings.length, "heading")}` : "";
      const head = `${start}Outline${size}:\n`;
      const what = "text under the headings, each of which starts at the line given";
      if (room > VIEW_CHARS && !isHtml(rows)) {
        const items = sections.map(({ row, end, line }) => ({ row, line, details: paragraphsOf(rows, row + 1, end) }));
        const { text, reduced } = fitItems(items, maxChars - head.length);
        const read = { from: rows.lineNumber(reduced[0]?.row ?? 0), to: rows.lineCount };
        return { text: head + text, missing: { what: `some ${what}`, read } };
      }
      // Short lists go first, so that what they leave over goes to the long ones.
      const listing = sections
        .map((section) => ({ section, entries: entriesUnder(rows, section.row, section.end) }))
        .filter(({ entries }) => entries.length > 1)
        .sort((a, b) => a.entries.length - b.entries.length);
      listing.forEach(({ section, entries }, index) => {
        const width = room / (listing.length - index) - 3;
        const list = width > 30 ? `\n  ${fitList(entries, entries.length, width)}` : "";
        section.line += list;
        room -= list.length;
      });
      return { text: head + sections.map(({ line }) => line).join("\n"), missing: { what: `the ${what}` } };
    },
  };
};
