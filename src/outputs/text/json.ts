/** Told of each value in a JSON text. `key` is its name in an object, and undefined elsewhere. */
export interface JsonVisitor {
  /** Returns whether to be told of what the object or array holds. */
  open(key: string | undefined, start: number): boolean;
  /** Follows every `open`. */
  close(end: number): void;
  scalar(key: string | undefined, start: number, end: number): void;
  /** Ends the walk early, as if the text were cut short there. */
  isDone?: boolean;
}

const QUOTE = 34;
const opens = (code: number): boolean => code === 123 || code === 91;
const closes = (code: number): boolean => code === 125 || code === 93;
const LITERAL = /-?\d[\d.eE+-]*|true|false|null|NaN|-?Infinity/y;

/**
 * Reads JSON values, one after another, from `start`, and returns where they end. It reports positions and builds no
 * values, so numbers stay exact and nesting has no limit. Text that is cut short is read as far as it goes.
 */
export function walkJson(text: string, start: number, visitor: JsonVisitor): number {
  let depth = 0;
  let key: string | undefined;
  let index = start;
  while (index < text.length && !visitor.isDone) {
    const code = text.charCodeAt(index);
    if (code <= 32 || code === 44 || code === 0xfeff) index++;
    else if (opens(code)) {
      if (visitor.open(key, index)) {
        depth++;
        index++;
      } else {
        index = containerEnd(text, index);
        visitor.close(index);
      }
      key = undefined;
    } else if (depth === 0) break;
    else if (closes(code)) {
      depth--;
      visitor.close(++index);
    } else {
      LITERAL.lastIndex = index;
      if (code !== QUOTE && !LITERAL.test(text)) break;
      const end = code === QUOTE ? stringEnd(text, index) : LITERAL.lastIndex;
      let next = end;
      while (text.charCodeAt(next) <= 32) next++;
      if (code === QUOTE && text.charCodeAt(next) === 58) {
        key = text.slice(index + 1, end - 1);
        index = next + 1;
      } else {
        visitor.scalar(key, index, end);
        key = undefined;
        index = next;
      }
    }
  }
  for (; depth > 0; depth--) visitor.close(index);
  return index;
}

export interface Span {
  start: number;
  end: number;
}

export interface Member extends Span {
  key: string | undefined;
}

/** Where the JSON in an output starts: at its head, or after a few lines such as HTTP headers. -1 if nowhere. */
export function jsonStart(text: string): number {
  const found = /(?:^\ufeff?|\n)[ \t]{0,8}(?=\{\s*["}]|\[\s*(?:[[\]{"]|(?:-?[\d.]+|true|false|null)\s*,))/.exec(
    text.slice(0, 4000),
  );
  return found ? found.index + found[0].length : -1;
}

/** What the inside of a JSON string stands for. A broken escape is left as it is. */
export const unescaped = (spelling: string): string =>
  spelling.replace(/(?:\\(?:u[\da-fA-F]{4}|["\\/bfnrt])){1,1000}/g, (escapes) => JSON.parse(`"${escapes}"`) as string);

/** The same JSON without the white space between its values. */
export const minified = (json: string): string =>
  json.replace(/((?:"[^"\\]*(?:\\.[^"\\]*)*"|[^"\s]+){1,1000})|\s+/g, "$1");

function stringEnd(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(quote - backslashes - 1) === 92) backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

function containerEnd(text: string, start: number): number {
  let depth = 0;
  for (let index = start; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) index = stringEnd(text, index) - 1;
    else if (opens(code)) depth++;
    else if (closes(code) && --depth === 0) return index + 1;
  }
  return text.length;
}
