/**
 * A kind of credential. Group 1 of the pattern is kept, and the rest of the match is masked.
 * Patterns use only syntax that JavaScript and Python share, because the plugin masks what it spools with this list.
 */
export interface SecretPattern {
  pattern: string;
  ignoreCase?: boolean;
  /** Lower-case text of which every match holds one, so that most text skips the pattern. */
  clues: string[];
}

export const MASK = "[masked]";

export const SECRET_PATTERNS: SecretPattern[] = [
  {
    pattern: String.raw`()\b(?:sk-|gh[pousr]_|github_pat_|xox[abprs]-)[A-Za-z0-9_-]{20,}`,
    clues: ["sk-", "gh", "github_pat_", "xox"],
  },
];

const compiled = SECRET_PATTERNS.map(({ pattern, ignoreCase }) => new RegExp(pattern, ignoreCase ? "gi" : "g"));

export const maskSecrets = (text: string): string =>
  compiled.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), text);
