import { diffArrays } from "diff";

/** A profile with the lines of another version that it lacks, each in its place. */
export function mergeProfiles(own: string | undefined, other: string): string {
  if (own === undefined) return other;
  const linesOf = (text: string): string[] => text.trimEnd().split(/\r?\n/);
  const known = new Set(linesOf(own));
  const lines = diffArrays(linesOf(own), linesOf(other)).flatMap(({ added, value }) => {
    if (!added) return value;
    // A heading is repeated if need be, since it gives the lines below it their meaning.
    const fresh = value.filter((line) => line === "" || line.startsWith("#") || !known.has(line));
    return fresh.some((line) => line !== "" && !known.has(line)) ? fresh : [];
  });
  const lineEnd = own.includes("\r\n") ? "\r\n" : "\n";
  return lines.length === linesOf(own).length ? own : lines.join(lineEnd) + lineEnd;
}
