import { chmodSync, chownSync, realpathSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { KeryxError } from "../../../base/errors.ts";
import { readIfPresent, replaceFile } from "../../../base/files.ts";
import { isRecord } from "../../../base/json.ts";
import { type KeyPath, YamlText } from "./yaml-text.ts";

/** Something that is to hold in Hermes's config. Values are plain words and whole numbers, which need no quotes. */
export type Wish =
  { kind: "set"; path: KeyPath; value: string | number } | { kind: "add" | "remove"; path: KeyPath; value: string };

/** One step that was taken. `was` is the text that followed the key's colon, and is absent if the key was. */
export type Change = (Wish | { kind: "open"; path: KeyPath }) & { was?: string | undefined };

const BOM = "\uFEFF";

const isEmpty = (value: unknown): boolean => typeof value === "object" && Object.keys(value ?? {}).length === 0;

function rewrite(path: string, text: string): void {
  const { mode, uid, gid } = statSync(path);
  replaceFile(path, text);
  chmodSync(path, mode);
  if (process.getuid?.() === 0) chownSync(path, uid, gid);
}

/** Hermes's `config.yaml`, with edits that can be undone. Nothing is written until `save`. */
export class HermesConfig {
  readonly path: string;
  readonly exists: boolean;
  readonly #original: string;
  readonly #yaml: YamlText;

  constructor(hermesHome: string) {
    this.path = join(hermesHome, "config.yaml");
    const bytes = readIfPresent(this.path);
    this.exists = bytes !== undefined;
    this.#original = bytes?.toString() ?? "";
    if (bytes && !bytes.equals(Buffer.from(this.#original))) {
      throw new KeryxError("invalid_config", `${this.path} is not UTF-8, so Hermes cannot read it. Save it as UTF-8.`);
    }
    this.#yaml = new YamlText(this.#original.replace(/^\uFEFF/, ""), this.path);
  }

  get text(): string {
    return (this.#original.startsWith(BOM) ? BOM : "") + this.#yaml.text;
  }

  get isChanged(): boolean {
    return this.text !== this.#original;
  }

  get(path: KeyPath): unknown {
    return this.#yaml.get(path);
  }

  holds({ kind, path, value }: Wish): boolean {
    const current = this.get(path);
    if (kind === "set") return current === value;
    return (Array.isArray(current) && current.includes(value)) === (kind === "add");
  }

  /** Returns the steps that it took, for `undo`. */
  grant(wish: Wish): Change[] {
    if (this.holds(wish)) return [];
    const { path } = wish;
    if (wish.kind === "remove") {
      while (!this.holds(wish)) this.#yaml.removeItem(path, wish.value);
      return [wish];
    }
    const changes = path.slice(1).flatMap((_, depth) => this.#open(path.slice(0, depth + 1), "{}"));
    if (wish.kind === "set") {
      changes.push({ ...wish, was: this.#yaml.sourceOf(path) });
      this.#yaml.put(path, ` ${wish.value}`);
    } else {
      changes.push(...this.#open(path, "[]"), wish);
      this.#yaml.addItem(path, wish.value);
    }
    return changes;
  }

  /** Takes the steps back, latest first. One whose result has been changed since is left alone. */
  undo(changes: Change[]): void {
    for (const change of changes.toReversed()) {
      const { path, was } = change;
      if (change.kind === "open" ? !isEmpty(this.get(path)) : !this.holds(change)) continue;
      if (change.kind === "add") this.grant({ ...change, kind: "remove" });
      else if (change.kind === "remove") this.grant({ ...change, kind: "add" });
      else if (was === undefined) this.#yaml.drop(path);
      else this.#yaml.put(path, was);
    }
  }

  /** Keeps the file's permissions, and writes through a symbolic link. */
  save({ removeIfEmpty }: { removeIfEmpty?: boolean | undefined } = {}): void {
    if (!this.isChanged) return;
    if (removeIfEmpty && this.text === "") rmSync(this.path);
    else if (this.exists) rewrite(realpathSync(this.path), this.text);
    else replaceFile(this.path, this.text);
  }

  /** Makes room for a section or list. Hermes ignores anything else in such a place, so it is set aside. */
  #open(path: KeyPath, brackets: "{}" | "[]"): Change[] {
    const current = this.get(path);
    if (brackets === "{}" ? isRecord(current) : Array.isArray(current)) return [];
    const was = this.#yaml.sourceOf(path);
    this.#yaml.put(path, this.#yaml.isInline(path) ? ` ${brackets}` : "");
    return [{ kind: "open", path, was }];
  }
}
