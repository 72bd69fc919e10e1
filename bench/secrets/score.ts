/**
 * Scores the masking of credentials: `npx tsx bench/secrets/score.ts SET`, where SET names a file
 * in this folder. The sets are model-labelled, and were written without sight of the patterns.
 * The patterns have since been fitted to all of them, so only a new set gives a fair score.
 * Every credential in them is made up, and opens nothing.
 *
 * A set has one case on each line, under `[credentials]` or `[harmless]`. `⏎` is a line break, and
 * `⟦…⟧` encloses what must not survive. `‹a20›` stands for 20 random characters of an alphabet
 * below and `‹›` for nothing, so that the files hold nothing that a scanner would take for a key.
 */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { maskSecrets } from "../../src/text/secrets.ts";

const DIGITS = "0123456789";
const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = LOWER.toUpperCase();
const ALPHABETS: Record<string, string> = {
  a: LOWER + UPPER + DIGITS,
  b: `${LOWER}${UPPER}${DIGITS}+/`,
  u: `${LOWER}${UPPER}${DIGITS}-_`,
  l: LOWER + DIGITS,
  U: UPPER + DIGITS,
  h: `${DIGITS}abcdef`,
  d: DIGITS,
};
/** A credential has leaked if this many of its characters in a row are left. */
const LEAK = 5;

/** Fills in a case. The same case always gets the same characters. */
function expand(line: string): string {
  return line
    .replaceAll("⏎", "\n")
    .replaceAll("‹›", "")
    .replace(/‹(\w)(\d+)›/g, (_, name: string, length: string, at: number) => {
      const alphabet = ALPHABETS[name];
      if (!alphabet) throw new Error(`No alphabet is called "${name}": ${line}`);
      const hash = createHash("shake256", { outputLength: Number(length) });
      const bytes = hash.update(`${at}${line}`).digest();
      return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join("");
    });
}

const mask = (text: string): string => maskSecrets(text.replace(/[⟦⟧]/g, ""));

function leaks(text: string): boolean {
  const masked = mask(text);
  const around = text.replace(/⟦[^⟧]*⟧/g, "\0");
  return Array.from(text.matchAll(/⟦([^⟧]*)⟧/g)).some(([, secret = ""]) => {
    const length = Math.min(LEAK, secret.length);
    return Array.from({ length: secret.length - length + 1 }, (_, at) => secret.slice(at, at + length)).some(
      (piece) => masked.includes(piece) && !around.includes(piece),
    );
  });
}

function report(label: string, section: string, fails: (text: string) => boolean): void {
  const cases = section.trim().split("\n").map(expand);
  const failed = cases.filter(fails);
  console.log(`${label}: ${cases.length - failed.length} of ${cases.length}`);
  for (const text of failed) console.log(`  ${JSON.stringify(mask(text))}`);
}

const set = readFileSync(new URL(`${process.argv[2] ?? "first"}.txt`, import.meta.url), "utf8");
const [, credentials = "", harmless = ""] = set.split(/^\[(?:credentials|harmless)\]$/m);
report("Masked", credentials, leaks);
report("Untouched", harmless, (text) => mask(text) !== text);
