import { counted, numeral } from "../../base/wording.ts";
import { clip, fitList } from "../text/clip.ts";
import { indentOf } from "../text/context.ts";
import { type Rows, shareOf } from "../text/rows.ts";
import { describeLines } from "./lines.ts";
import { oddOnesOut } from "./odd.ts";
import { type Description, type Origin, type Recogniser, titled } from "./shape.ts";
import { oddestFirst, Tally } from "./tally.ts";
import { drawTree, type TreeStyle } from "./tree.ts";

interface Entry {
  path: string;
  /** The steps of the path, where a slash does not part them. */
  names?: string[];
  /** As it was printed, such as `4096` or `1.2M`. */
  size?: string;
  /** Where a link leads. */
  target?: string;
  /** A status letter, or a count of changed lines. */
  change?: string;
}

/** Reads the entry on a line. Null for a line that belongs to the listing but names nothing. */
type Reader = (line: string) => Entry | null | undefined;

const LONG_FORM =
  /^ *(?:\d+ +\d+ +)?[-dlcbps][-rwxsStT]{9}\S? +(?:\S+ +){1,4}?(\d[\d.,]*[KMGT]?) +(?:\S+ +\d{1,2} +[\d:]{4,5}|\d{4}-\d\d-\d\d [\d:.]+(?: [-+]\d{4})?) (.+?)(?: -> (.*))?$/;
const SIZED = /^ *(\d[\d.,]*[KMGT]?)(?:\t| +[\d-]{10} [\d:]{5} +| +(?=[^\s/]*\/\S*$))(\S.*)$/;
/** A path alone, after a status letter, or before a count of changed lines. */
const PATH = /^ (\S+(?: => \S+)?) +\| +(\d+|Bin)|^([ MADRU?]{1,2}[ \t])?((?:[A-Z]:)?[^\s:/\\]*[/\\][^:]*|[^\s:]+)$/;
const BRANCH = /^[│| \u00a0]*?[├└|`+][─-]+[┬ ]/;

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
    const [, changed, count, status, bare] = (!sized && PATH.exec(line)) || [];
    const name = sized?.[2] ?? changed ?? bare;
    if (name === "." || name === "..") return null;
    if (name === undefined) return undefined;
    const size = /^[dl]/.test(line) ? undefined : sized?.[1];
    return { path: folder + name, size, target: sized?.[3], change: count ?? status?.trim() };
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

function readerFor(rows: Rows, { command }: Origin): Reader | undefined {
  const sample = rows.sample(80);
  if (shareOf(sample, BRANCH) > 0.8) return branchReader();
  const read = pathReader();
  const isListing = sample.filter((line) => read(line) !== undefined).length > sample.length * 0.85;
  const looksLikeFiles =
    shareOf(sample, /^ ?[^\s/]*\/[^,;=]*$|\w\.\w{1,5}$|^[-dl][-rwx]{3}|^\S+\t\S*\//) > 0.5 &&
    shareOf(sample, /,[^,]*,|^[<{[]| --?[a-z]+\b| > /) < 0.3;
  return isListing && (looksLikeFiles || /^ls\b/.test(command)) ? pathReader() : undefined;
}

interface Folder {
  name: string;
  /** Files at any depth below. */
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

type Listed = Entry & { row: number };

function treeOf(entries: Entry[]): Folder {
  const root: Folder = { name: entries[0]?.path.startsWith("/") ? "" : ".", count: 0, children: new Map() };
  for (const { names, path } of entries) {
    let node = root;
    for (const name of names ?? path.split(/[/\\]/, DEEPEST)) {
      if (name === "." || name === "") continue;
      node.children ??= new Map();
      const child = node.children.get(name) ?? { name, count: 0, children: undefined };
      node.children.set(name, child);
      node = child;
    }
    node.count++;
  }
  settle(root);
  return root;
}

/** Every entry in its order, with the folder said once for those that follow each other in it. */
function byFolder(entries: Entry[]): string {
  let text = "";
  let current: string | undefined;
  for (const { path, names, size, target, change } of entries) {
    const cut = names ? path.length - (names.at(-1)?.length ?? 0) : path.lastIndexOf("/", path.length - 2) + 1;
    const folder = path.slice(0, cut);
    const name = path.slice(cut);
    text += folder === current ? ", " : `\n${folder || "./"}: `;
    text += `${name.includes(", ") ? JSON.stringify(name) : name}${size || change ? ` (${size || change})` : ""}`;
    if (target) text += ` -> ${target}`;
    current = folder;
  }
  return text;
}

/** The kinds of file, the largest, and the lines that have a rare word, kind, mode or owner. */
function notesOn(rows: Rows, entries: Listed[], maxChars: number): string {
  const [kinds, modes] = [new Tally<number>(), new Tally<number>()];
  for (const { path, row } of entries) {
    kinds.add(/\.[A-Za-z]\w{0,7}$/.exec(path)?.[0] ?? "(none)", row);
    modes.add(/^[-dl][-rwxsStT]{9}/.exec(rows.at(row))?.[0] ?? "", row);
  }
  const worded = oddOnesOut(entries.map(({ row }) => rows.at(row)));
  const odd = oddestFirst([
    ...kinds.oddities(),
    ...modes.oddities(),
    ...worded.map((index) => ({ where: (entries[index] as Listed).row, oddness: 1 })),
  ]);
  const largest = entries
    .flatMap(({ path, size }) => (size ? [{ bytes: bytesOf(size), text: `${clip(path, 100)} ${size}` }] : []))
    .sort((a, b) => b.bytes - a.bytes)
    .slice(0, 8);
  const notes = `\nKinds: ${kinds.describe(140)}${titled(
    "Largest:",
    largest.map(({ text }) => text),
    maxChars / 2,
  )}`;
  const quote = (row: number): string => `${rows.lineNumber(row)}|${clip(rows.at(row), 200)}`;
  return notes + titled("These stand out:", odd.map(quote), maxChars - notes.length);
}

const FIELD_NAMES = { size: "sizes", target: "the targets of links" };
/** What to leave out so that every name fits, tried in this order. Sizes go first, as the largest are named anyway. */
const DROPPED = [[], ["size"], ["target"], ["size", "target"]] as const;

function describeEntries(rows: Rows, entries: Listed[], maxChars: number): Description {
  const scope = rows.count > MOST_ROWS ? ` in the first ${counted(MOST_ROWS, "line")}` : "";
  const title = `${counted(entries.length, "entry", "entries")}${scope}, by folder:`;
  const notes = notesOn(rows, entries, Math.min(3000, maxChars / 3));
  const room = maxChars - title.length - notes.length;
  const hasMore = entries.some(({ row }) => /\d\d:\d\d|^[-dl][-r][-w]/.test(rows.at(row)));
  for (const dropped of scope ? [] : DROPPED) {
    const blanks = Object.fromEntries(dropped.map((field) => [field, undefined]));
    const text = byFolder(entries.map((entry) => ({ ...entry, ...blanks })));
    if (text.length > room) continue;
    const lost = dropped.filter((field) => entries.some((entry) => entry[field])).map((field) => FIELD_NAMES[field]);
    const what = [...lost, ...(hasMore ? ["modes, owners and dates"] : [])].join(", ");
    return { text: title + text + notes, missing: what ? { what } : undefined };
  }
  const tree = drawTree(treeOf(entries), STYLE, room * 0.75);
  const start = describeLines(rows, Math.min(3000, room - tree.length - 20));
  return {
    text: `${title}\n${tree}${notes}\nAs printed:\n${start.text}`,
    missing: { what: "the names that the tree only counts", read: start.missing?.read },
  };
}

/** Paths: all of them by folder if they fit, or else a tree with counts. */
export const listingShape: Recogniser = (rows, origin) => {
  const read = readerFor(rows, origin);
  if (!read) return undefined;
  const strays = new Set<number>();
  const entries: Listed[] = [];
  for (let row = 0; row < Math.min(rows.count, MOST_ROWS); row++) {
    const entry = rows.isContinued(row) ? undefined : read(rows.at(row).slice(0, 600));
    if (entry === undefined) strays.add(row);
    else if (entry) entries.push({ ...entry, row });
  }
  return {
    kind: "listing",
    covers: (row) => !strays.has(row),
    describe: (maxChars) => describeEntries(rows, entries, maxChars),
  };
};
