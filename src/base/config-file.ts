import { isDeepStrictEqual } from "node:util";
import { parse, stringify } from "smol-toml";
import { KeryxError } from "./errors.ts";
import { readTextIfPresent, replaceFile } from "./files.ts";
import type { Home } from "./paths.ts";

/** Undefined removes a key. */
export type Setting = string | number | boolean | undefined;

/** Every value by its dotted key. An empty table has none, so adding or keeping one changes nothing. */
const valuesIn = (table: object, prefix = ""): [string, unknown][] =>
  Object.entries(table).flatMap(([key, value]): [string, unknown][] =>
    value && typeof value === "object" ? valuesIn(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

/** The text of a valid `config.toml` with one key set, and every other line as it is. */
export function withSetting(home: Home, source: string, table: string, key: string, value: Setting): string {
  const wanted = new Map(valuesIn(parse(source)));
  const path = `${table}.${key}`;
  if (wanted.get(path) === value) return source;
  if (value === undefined) wanted.delete(path);
  else wanted.set(path, value);
  const isRight = (text: string): boolean => {
    try {
      return isDeepStrictEqual(new Map(valuesIn(parse(text))), wanted);
    } catch {
      return false;
    }
  };
  const eol = source.includes("\r\n") ? "\r\n" : "\n";
  const lines = source === "" ? [] : source.trimEnd().split(/\r?\n/);
  const setting = value === undefined ? "" : stringify({ [key]: value }).trim();
  // Which table a line belongs to is the parser's to say: try each place, and keep the first that reads right.
  const candidates = lines.flatMap((line, index) => {
    if (line.includes(`[${table}]`)) return [lines.toSpliced(index + 1, 0, setting)];
    const [, lead, comment = ""] = new RegExp(`^(\\s*(?:\\w+\\.)*)${key}\\s*=.*?(\\s+#[^"']*)?$`).exec(line) ?? [];
    if (lead === undefined) return [];
    return [setting ? lines.with(index, lead + setting + comment) : lines.toSpliced(index, 1)];
  });
  candidates.push([...lines, ...(lines.length > 0 ? [""] : []), `[${table}]`, setting]);
  const text = candidates.map((candidate) => candidate.join(eol) + eol).find(isRight);
  if (text !== undefined) return text;
  throw new KeryxError("invalid_config", `${home.config}: write [${table}] as a table of its own, and try again.`);
}

export function writeSetting(home: Home, table: string, key: string, value: Setting): void {
  replaceFile(home.config, withSetting(home, readTextIfPresent(home.config) ?? "", table, key, value));
}
