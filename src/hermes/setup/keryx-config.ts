import { isDeepStrictEqual } from "node:util";
import { parse, stringify, type TomlTable } from "smol-toml";
import { KeryxError } from "../../base/errors.ts";
import { readTextIfPresent, replaceFile } from "../../base/files.ts";
import type { Home } from "../../base/paths.ts";

/** Copied, so that tables compare equal whatever their prototypes. */
const contentOf = (text: string): Record<string, TomlTable> => JSON.parse(JSON.stringify(parse(text)));

/** Sets one key of a valid `config.toml`, and keeps every other line as it is. */
export function writeSetting(home: Home, table: string, key: string, value: string | number | boolean): void {
  const source = readTextIfPresent(home.config) ?? "";
  const eol = source.includes("\r\n") ? "\r\n" : "\n";
  const lines = source === "" ? [] : source.trimEnd().split(/\r?\n/);
  const setting = stringify({ [key]: value }).trim();
  const before = contentOf(source);
  const wanted = { ...before, [table]: { ...before[table], [key]: value } };
  const isRight = (text: string): boolean => {
    try {
      return isDeepStrictEqual(contentOf(text), wanted);
    } catch {
      return false;
    }
  };
  // Which table a line belongs to is the parser's to say: try each place, and keep the first that reads right.
  const candidates = lines.flatMap((line, index) => {
    if (line.includes(`[${table}]`)) return [lines.toSpliced(index + 1, 0, setting)];
    const [, lead, comment = ""] = new RegExp(`^(\\s*(?:${table}\\.)?)${key}\\s*=.*?(\\s+#[^"']*)?$`).exec(line) ?? [];
    return lead === undefined ? [] : [lines.with(index, lead + setting + comment)];
  });
  candidates.push([...lines, ...(lines.length > 0 ? [""] : []), `[${table}]`, setting]);
  const text = candidates.map((candidate) => candidate.join(eol) + eol).find(isRight);
  if (text === undefined) {
    throw new KeryxError("invalid_config", `${home.config}: write [${table}] as a table of its own, and try again.`);
  }
  replaceFile(home.config, text);
}
