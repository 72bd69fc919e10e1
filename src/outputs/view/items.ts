// Fits a list of things, such as the files of a diff or the commits of a history, into the room of a view.
import { numeral } from "../../base/wording.ts";

export interface Item {
  /** What identifies it. Every item's line is kept before any item's details. */
  line: string;
  /** The row of the output at which it starts. */
  row: number;
  details: Detail[];
  /** An odd item is kept even if others are not. */
  isOdd?: boolean;
}

export interface Detail {
  /** Ways to show it, from the briefest to the fullest. */
  forms: string[];
  isOdd?: boolean;
}

export interface Fitted<Each extends Item> {
  text: string;
  /** Items that do not appear at all. */
  omitted: Each[];
  /** Items that appear without some of their details. */
  reduced: Each[];
  /** Whether every detail is there in its fullest form. */
  isComplete: boolean;
}

const LAST_ITEMS = 3;

const gapNote = (count: number): string => `… ${numeral(count)} more`;
const GAP_CHARS = gapNote(100_000).length + 1;

/** The items whose lines fit: all if possible, or else the odd ones, the last few, and then from the first on. */
function chooseItems<Each extends Item>(items: Each[], maxChars: number): { kept: Set<Each>; room: number } {
  const kept = new Set<Each>();
  let room = maxChars - GAP_CHARS;
  const keep = (item: Each, gapChars: number): boolean => {
    const cost = kept.has(item) ? 0 : item.line.length + 1 + gapChars;
    if (cost > room) return false;
    room -= cost;
    kept.add(item);
    return true;
  };
  for (const item of items) if (item.isOdd || item.details.some(({ isOdd }) => isOdd)) keep(item, GAP_CHARS);
  for (const item of items.slice(-LAST_ITEMS)) keep(item, 0);
  for (const item of items) if (!keep(item, 0)) break;
  return { kept, room };
}

/** Odd details go first. Then every item gets its first detail before any gets its second, and brief before full. */
function chooseForms(items: Item[], maxChars: number): Map<Detail, string> {
  const chosen = new Map<Detail, string>();
  let room = maxChars;
  const shownOf = new Map<Item, number>();
  /** An item that shows only some of its details ends with a note on the rest. */
  const noteChars = ({ details }: Item, shown: number): number =>
    shown > 0 && shown < details.length ? gapNote(details.length).length + 1 : 0;
  const show = (item: Item, detail: Detail, form: string | undefined): void => {
    const before = chosen.get(detail);
    if (form === undefined || form.length < (before?.length ?? 0)) return;
    const shown = shownOf.get(item) ?? 0;
    const cost =
      form.length + (before === undefined ? 1 + noteChars(item, shown + 1) - noteChars(item, shown) : -before.length);
    if (cost > room) return;
    room -= cost;
    chosen.set(detail, form);
    if (before === undefined) shownOf.set(item, shown + 1);
  };
  const queue = items
    .flatMap((item) => item.details.map((detail, rank) => ({ item, detail, rank })))
    .sort((a, b) => a.rank - b.rank);
  for (const { item, detail } of queue)
    if (detail.isOdd)
      show(item, detail, detail.forms.findLast((form) => form.length < maxChars / 8) ?? detail.forms[0]);
  const levels = queue.reduce((most, { detail }) => Math.max(most, detail.forms.length), 0);
  for (let level = 0; level < levels; level++)
    for (const { item, detail } of queue) show(item, detail, detail.forms[level]);
  return chosen;
}

/** Keeps the order of the items, and marks each place where something is left out. */
export function fitItems<Each extends Item>(items: Each[], maxChars: number): Fitted<Each> {
  const odd = items.flatMap(({ details }) => details.filter(({ isOdd }) => isOdd));
  const reserve = Math.min(
    maxChars / 10,
    odd.reduce((sum, { forms }) => sum + (forms.at(-1)?.length ?? 0) + GAP_CHARS, 0),
  );
  const { kept, room } = chooseItems(items, maxChars - reserve);
  const forms = chooseForms([...kept], room + reserve);
  const lines: string[] = [];
  const fitted: Omit<Fitted<Each>, "text"> = { omitted: [], reduced: [], isComplete: kept.size === items.length };
  let gap = 0;
  for (const item of items) {
    if (!kept.has(item)) {
      fitted.omitted.push(item);
      gap++;
      continue;
    }
    if (gap > 0) lines.push(gapNote(gap));
    gap = 0;
    const shown = item.details.flatMap((detail) => forms.get(detail) ?? []);
    const hidden = item.details.length - shown.length;
    lines.push([item.line, ...shown, ...(hidden > 0 && shown.length > 0 ? [gapNote(hidden)] : [])].join("\n"));
    if (hidden > 0) fitted.reduced.push(item);
    fitted.isComplete &&= item.details.every((detail) => forms.get(detail) === detail.forms.at(-1));
  }
  if (gap > 0) lines.push(gapNote(gap));
  return { ...fitted, text: lines.join("\n") };
}
