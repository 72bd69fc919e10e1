import { numeral } from "../../base/wording.ts";

/** `index`, moved back by one if it would part the two halves of a character. */
export const boundary = (text: string, index: number): number =>
  index > 0 && (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;

/** At most `max` characters of `text`, with an ellipsis where it is cut. Keeps the part at `focus` in sight. */
export function clip(text: string, max: number, focus = 0): string {
  if (text.length <= max) return text;
  if (max < 4) return "…".slice(0, Math.max(0, max));
  const from = focus < max * 0.6 ? 0 : Math.min(focus - Math.floor(max / 3), text.length - max + 3);
  const head = from > 0 ? "…" : "";
  const start = boundary(text, from);
  const end = start + max - head.length;
  if (end >= text.length) return head + text.slice(start);
  return `${head}${text.slice(start, boundary(text, end - 1))}…`;
}

/** As many of `items` as fit in `max` characters, and then how many of `total` are left out. */
export function fitList(items: Iterable<string>, total: number, max: number, separator = ", "): string {
  const rest = (shown: number): string[] => (shown < total ? [`… ${numeral(total - shown)} more`] : []);
  const kept: string[] = [];
  let length = 0;
  for (const item of items) {
    length += item.length + (kept.length > 0 ? separator.length : 0);
    if (length + ["", ...rest(kept.length + 1)].join(separator).length > max) break;
    kept.push(item);
  }
  return clip([...kept, ...rest(kept.length)].join(separator), max);
}
