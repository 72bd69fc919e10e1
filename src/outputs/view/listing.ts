import { counted, numeral } from "../../base/wording.ts";
import { clip, fitList } from "../text/clip.ts";
import { indentOf } from "../text/context.ts";
import { type Rows, shareOf } from "../text/rows.ts";
import type { Origin, Recogniser } from "./shape.ts";
import { drawTree, type TreeStyle } from "./tree.ts";

interface Entry {
  path: string;
  /** The steps of the path, where a slash does not part them. */
  names?: string[];
  /** As it was printed, such as `4096` or `1.2M`. */
  size?: string;
}

/** Reads the entry on a line. Null for a line that belongs to the listing but names nothing. */
type Reader = (line: string) => Entry | null | undefined;

const LONG_FORM =
  /^ *(?:\d+ +\d+ +)?[-dlcbps][-rwxsStT]{9}\S? +(?:\S+ +){1,4}?(\d[\d.,]*[KMGT]?) +(?:\S+ +\d{1,2} +[\d:]{4,5}|\d{4}-\d\d-\d\d [\d:.]+(?: [-+]\d{4})?) (.+?)(?: -> .*)?$/;
const SIZED = /^ *(\d[\d.,]*[KMGT]?)(?:\t| +[\d-]{10} [\d:]{5} +| +(?=[^\s/]*\/\S*$))(\S.*)$/;
/** A path alone, after a status letter, or before a count of changed lines. */
const PATH = /^ (\S+) +\| +(?:\d|Bin)|^(?:[ MADRU?]{1,2}[ \t])?((?:[A-Z]:)?[^\s:/\\]*[/\\][^:]*|[^\s:]+)$/;
const BRANCH = /^[│| \u00a0]*?[├└|`+][─-]+[┬ ]/;
const MATCH = /^([^\s:./]*[./][^\s:]*?)(?::|-\d+-)/;

/** `find`, `ls` in its short, long and recursive forms, `du`, and the contents of an archive. */
function pathReader(): Reader {
  let folder = "";
  return (line) => {
    if (/^total \S+$|^$/.test(line)) return null;
    if (/^[^\s:][^:]*:$/.test(line)) {
      folder = `${line.slice(0, -1)}/`;
      return { path: folder };
    }
    const sized = LONG_FORM.exec(line) ?? SIZED.exec(line);
    const name = sized?.[2] ?? PATH.exec(line)?.findLast(Boolean);
    if (name === "." || name === "..") return null;
    return name === undefined
      ? undefined
      : { path: folder + name, size: line.startsWith("d") ? undefined : sized?.[1] };
  };
}

/** A tree drawn with strokes. */
function branchReader(): Reader {
  const above: { indent: number; name: string }[] = [];
  return (line) => {
    if (!BRANCH.test(line)) return undefined;
    const indent = indentOf(line);
    while ((above.at(-1)?.indent ?? -1) >= indent) above.pop();
    above.push({ indent, name: line.slice(indent).trim().replace(/\/$/, "") });
    const names = above.slice(0, DEEPEST).map(({ name }) => name);
    return { path: names.join("/"), names };
  };
}

/** Matches in files, one to a line after the file's name. */
const matchReader: Reader = (line) => {
  const path = MATCH.exec(line)?.[1];
  return path ? { path } : line === "--" ? null : undefined;
};

function readerFor(rows: Rows, { command, hasFailed }: Origin): Reader | undefined {
  const sample = rows.sample(80);
  if (shareOf(sample, BRANCH) > 0.8) return branchReader();
  if (/\b(?:[ef]?grep|rg|ag|ack)\b/.test(command) && !hasFailed && shareOf(sample, MATCH) > 0.8) return matchReader;
  const read = pathReader();
  const isListing = sample.filter((line) => read(line) !== undefined).length > sample.length * 0.85;
  const looksLikeFiles =
    shareOf(sample, /^ ?[^\s/]*\/[^,;=]*$|\w\.\w{1,5}$|^[-dl][-rwx]{3}|^\S+\t\S*\//) > 0.5 &&
    shareOf(sample, /,[^,]*,|^[<{]/) < 0.3;
  return isListing && (looksLikeFiles || /^ls\b/.test(command)) ? pathReader() : undefined;
}

interface Folder {
  name: string;
  /** Files, or matches, at any depth below. */
  count: number;
  children: Map<string, Folder> | undefined;
}

const MOST_ROWS = 100_000;
const DEEPEST = 12;

const isFolder = (node: Folder): boolean => node.children !== undefined;
const childrenOf = (node: Folder): Folder[] => [...(node.children?.values() ?? [])];
const nameOf = (node: Folder): string =>
  `${clip(node.name, 100)}${isFolder(node) ? "/" : ""}${node.count > 1 || isFolder(node) ? ` (${numeral(node.count)})` : ""}`;

function namesIn(nodes: Folder[], width: number): string {
  if (nodes.length === 0 || width < 20) return "";
  const ordered = nodes.toSorted((a, b) => Number(isFolder(b)) - Number(isFolder(a)) || b.count - a.count);
  return ` ${fitList(ordered.slice(0, width / 4).map(nameOf), nodes.length, width)}`;
}

const STYLE: TreeStyle<Folder> = {
  open: (node, width) =>
    nameOf(node) +
    namesIn(
      childrenOf(node).filter((child) => !isFolder(child)),
      width,
    ),
  closed: (node, width) => nameOf(node) + namesIn(childrenOf(node), width > 200 ? width - 130 : width),
  children: (node) => childrenOf(node).filter(isFolder),
};

/** Sums the counts, and joins a folder that holds nothing but one folder with it. */
function settle(node: Folder): void {
  const children = childrenOf(node);
  for (const child of children) settle(child);
  const [only] = children;
  if (node.children) node.count = children.reduce((sum, { count }) => sum + count, 0);
  if (only?.children && children.length === 1)
    Object.assign(node, { name: `${node.name}/${only.name}`, children: only.children });
}

const bytesOf = (size: string): number =>
  Number.parseFloat(size.replace(",", ".")) * 1024 ** ("KMGT".indexOf(size.slice(-1)) + 1);

/** Paths, or matches in files: a tree with counts, the kinds of file, the largest, and the odd ones out. */
export const listingShape: Recogniser = (rows, origin) => {
  const read = readerFor(rows, origin);
  if (!read) return undefined;
  const root: Folder = { name: ".", count: 0, children: new Map() };
  const isKnown = new Uint8Array(rows.count).fill(1);
  const extensions = new Map<string, { count: number; path: string }>();
  let largest: { bytes: number; text: string }[] = [];
  let row = 0;
  for (; row < Math.min(rows.count, MOST_ROWS); row++) {
    const entry = rows.isContinued(row) ? null : read(rows.at(row).slice(0, 600));
    if (entry === undefined) isKnown[row] = 0;
    if (!entry) continue;
    if (entry.path.startsWith("/")) root.name = "";
    let node = root;
    for (const name of entry.names ?? entry.path.split(/[/\\]/, DEEPEST)) {
      if (name === "." || name === "") continue;
      node.children ??= new Map();
      const child = node.children.get(name) ?? { name, count: 0, children: undefined };
      node.children.set(name, child);
      node = child;
    }
    node.count++;
    const extension = /\.[A-Za-z]\w{0,7}$/.exec(node.name)?.[0];
    if (extension) extensions.set(extension, { count: (extensions.get(extension)?.count ?? 0) + 1, path: entry.path });
    const bytes = entry.size ? bytesOf(entry.size) : 0;
    if (bytes > (largest[5]?.bytes ?? 0)) {
      largest = [...largest, { bytes, text: `${clip(entry.path, 100)} ${entry.size}` }]
        .sort((a, b) => b.bytes - a.bytes)
        .slice(0, 6);
    }
  }
  settle(root);
  const isSearch = read === matchReader;
  return {
    // The matches of a search are lines like any others, and are also worth excerpting.
    covers: (row) => !isSearch && isKnown[row] === 1,
    describe(maxChars) {
      const kinds = [...extensions].sort(([, a], [, b]) => b.count - a.count);
      const odd = kinds
        .filter(([, { count }]) => count === 1 && root.count > 100)
        .map(([, { path }]) => clip(path, 100));
      const list = (title: string, items: string[], width: number): string =>
        items.length > 0 ? `\n${title}: ${fitList(items, items.length, width)}` : "";
      const notes =
        list(
          "Kinds",
          kinds.map(([extension, { count }]) => `${extension} ×${numeral(count)}`),
          140,
        ) +
        list(
          "Largest",
          largest.map(({ text }) => text),
          350,
        ) +
        list("Alone of their kind", odd, 300);
      const scope = row < rows.count ? ` in the first ${counted(row, "line")}` : "";
      const title = `${isSearch ? counted(root.count, "match", "matches") : counted(root.count, "entry", "entries")}${scope}, by folder:\n`;
      return title + drawTree(root, STYLE, maxChars - title.length - notes.length) + notes;
    },
  };
};
