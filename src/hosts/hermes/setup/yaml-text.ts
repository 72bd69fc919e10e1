import { isDeepStrictEqual } from "node:util";
import { type Document, isCollection, isMap, isScalar, isSeq, type Pair, type ParsedNode, parseDocument } from "yaml";
import { KeryxError } from "../../../base/errors.ts";
import { isRecord } from "../../../base/json.ts";

export type KeyPath = readonly string[];

type Entry = Pair<ParsedNode, ParsedNode | null>;
type Span = [from: number, to: number];
type Splice = [from: number, to: number, text: string];

/** Hermes reads YAML 1.1, and lets the last of two equal keys win. */
const parse = (text: string): Document.Parsed =>
  parseDocument(text, { version: "1.1", uniqueKeys: false, logLevel: "error" });

const valueAt = (root: unknown, path: KeyPath): unknown =>
  path.reduce((value, key) => (isRecord(value) ? value[key] : undefined), root);

/** All that a document says apart from one key. */
const allBut = (root: unknown, path: KeyPath): unknown =>
  path.map((key, depth) => {
    const section = valueAt(root, path.slice(0, depth));
    return Object.entries(isRecord(section) ? section : {}).filter(([name]) => name !== key);
  });

/**
 * A YAML file that is edited in place. The parser only locates things: printing the document anew would re-indent and
 * re-wrap it. An edit that would change anything but its own key, as through an anchor, is refused.
 */
export class YamlText {
  #document: Document.Parsed;
  #value: unknown;
  readonly #eol: string;

  constructor(
    public text: string,
    private readonly file: string,
  ) {
    this.#eol = text.includes("\r\n") ? "\r\n" : "\n";
    this.#document = parse(text);
    // The parser's message goes on to quote the file, which may hold keys.
    const [fault] = this.#document.errors;
    if (fault) {
      const reason = fault.message.split(" at line ")[0];
      throw new KeryxError("invalid_config", `${file}:${fault.linePos?.[0].line}: not valid YAML: ${reason}.`);
    }
    this.#value = this.#document.toJS();
  }

  get(path: KeyPath): unknown {
    return valueAt(this.#value, path);
  }

  /** The text from a key's colon to the end of its value, or undefined when the key is not written out. */
  sourceOf(path: KeyPath): string | undefined {
    const entry = this.#entry(path);
    return entry && this.text.slice(...this.#valueSpan(entry));
  }

  /** Whether the key's section is written between braces. */
  isInline(path: KeyPath): boolean {
    const section = this.#node(path.slice(0, -1));
    return isCollection(section) && section.flow === true;
  }

  /** Writes `source` after the key's colon. The key's section must exist, though it may be empty. */
  put(path: KeyPath, source: string): void {
    const entry = this.#entry(path);
    if (entry) this.#apply(path, [...this.#valueSpan(entry), source]);
    else this.#apply(path, ...this.#insertions(path.slice(0, -1), `${path.at(-1)}:${source}`));
  }

  drop(path: KeyPath): void {
    const entry = this.#entry(path);
    const section = this.#node(path.slice(0, -1));
    if (!entry || !isMap(section)) throw this.#refusal(path);
    this.#apply(path, this.#removal(section, section.items.indexOf(entry)));
  }

  /** The list must exist, though it may be empty. */
  addItem(path: KeyPath, item: string): void {
    const list = this.#node(path);
    this.#apply(path, ...this.#insertions(path, isSeq(list) && list.flow ? item : `- ${item}`));
  }

  removeItem(path: KeyPath, item: string): void {
    const list = this.#node(path);
    const index = isSeq(list) ? list.items.findLastIndex((node) => isScalar(node) && node.value === item) : -1;
    if (!list || index < 0) throw this.#refusal(path);
    this.#apply(path, this.#removal(list, index));
  }

  #entry(path: KeyPath): Entry | undefined {
    const section = this.#node(path.slice(0, -1));
    return isMap(section) ? section.items.findLast(({ key }) => isScalar(key) && key.value === path.at(-1)) : undefined;
  }

  #node(path: KeyPath): ParsedNode | null | undefined {
    return path.length === 0 ? this.#document.contents : this.#entry(path)?.value;
  }

  #valueSpan({ key, value }: Entry): Span {
    const from = this.text.indexOf(":", key.range[1]) + 1;
    return this.#trimmed(from, !value || value.range[0] === value.range[1] ? from : value.range[1]);
  }

  #trimmed(from: number, to: number): Span {
    return [from, from + this.text.slice(from, to).trimEnd().length];
  }

  #itemSpans(collection: ParsedNode): Span[] {
    if (isMap(collection)) return collection.items.map((entry) => [entry.key.range[0], this.#valueSpan(entry)[1]]);
    return isSeq(collection) ? collection.items.map(({ range }) => this.#trimmed(range[0], range[1])) : [];
  }

  #lineStart(offset: number): number {
    return this.text.slice(0, offset).lastIndexOf("\n") + 1;
  }

  #lineEnd(offset: number): number {
    return offset + this.text.slice(offset).search(/\r?\n|$/);
  }

  #indentAt(offset: number): string {
    return /^ */.exec(this.text.slice(this.#lineStart(offset)))?.[0] ?? "";
  }

  /** Ways to add `member` to a collection, the neatest first. */
  #insertions(path: KeyPath, member: string): Splice[] {
    const node = this.#node(path);
    const spans = node ? this.#itemSpans(node) : [];
    const [first, last] = [spans[0], spans.at(-1)];
    const at = (offset: number, text: string): Splice => [offset, offset, text];
    if (isCollection(node) && node.flow) return [last ? at(last[1], `, ${member}`) : at(node.range[0] + 1, member)];

    const key = this.#entry(path)?.key.range[0];
    const step = /^( +)[\w"']/m.exec(this.text)?.[1] ?? "  ";
    const line = (first ? this.#indentAt(first[0]) : key === undefined ? "" : this.#indentAt(key) + step) + member;
    const below = (offset: number): Splice => at(this.#lineEnd(offset), this.#eol + line);
    // A section's new key goes first, since its last value may be text that runs over several lines.
    if (key !== undefined) return isSeq(node) && last ? [below(last[1]), below(key)] : [below(key)];
    const { length } = this.text;
    const atEnd = this.#lineStart(length) === length ? at(length, line + this.#eol) : below(length);
    return first ? [atEnd, at(this.#lineStart(first[0]), line + this.#eol)] : [atEnd];
  }

  #removal(collection: ParsedNode, index: number): Splice {
    const spans = this.#itemSpans(collection);
    const [previous, [from, to] = [0, 0], next] = [spans[index - 1], spans[index], spans[index + 1]];
    if (isCollection(collection) && collection.flow) {
      if (previous) return [previous[1], to, ""];
      return [from, next?.[0] ?? to + (/^\s*,/.exec(this.text.slice(to))?.[0].length ?? 0), ""];
    }
    const [start, end] = [this.#lineStart(from), this.#lineEnd(to)];
    if (start > 0) return [this.#lineEnd(Math.max(0, start - 2)), end, ""];
    return [0, this.text.indexOf("\n", end) + 1 || end, ""];
  }

  #apply(path: KeyPath, ...candidates: Splice[]): void {
    for (const [from, to, insert] of candidates) {
      const text = this.text.slice(0, from) + insert + this.text.slice(to);
      const document = parse(text);
      if (document.errors.length > 0) continue;
      const value: unknown = document.toJS();
      if (!isDeepStrictEqual(allBut(value, path), allBut(this.#value, path))) continue;
      [this.text, this.#document, this.#value] = [text, document, value];
      return;
    }
    throw this.#refusal(path);
  }

  #refusal(path: KeyPath): KeryxError {
    return new KeryxError(
      "invalid_config",
      `${this.file}: ${path.join(".")} cannot be changed without changing something else. ` +
        `Write "${path[0]}" out as a plain section, with no anchor or alias, and try again.`,
    );
  }
}
