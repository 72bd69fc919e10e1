const HEADING = /^#{1,6}[ \t]/;

/** A document's lines, cut before each heading. */
const sectionsOf = (text: string): string[][] =>
  text
    .replaceAll("\r\n", "\n")
    .split(/^(?=#{1,6}[ \t])/m)
    .map((section) => section.trimEnd().split("\n"));

const headingOf = ([first = ""]: string[]): string => (HEADING.test(first) ? first.trim() : "");

/** A profile with the lines of another version that it lacks, each under its own heading. */
export function mergeProfiles(own: string | undefined, other: string): string {
  if (own === undefined) return other;
  const sections = sectionsOf(own);
  for (const theirs of sectionsOf(other)) {
    const alike = sections.filter((section) => headingOf(section) === headingOf(theirs));
    const known = new Set(alike.flat());
    const fresh = theirs
      .filter((line) => line === "" || !known.has(line))
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim();
    if (fresh === "") continue;
    if (alike[0]) alike[0].push("", fresh);
    else sections.splice(headingOf(theirs) === "" ? 0 : sections.length, 0, [fresh]);
  }
  const merged = `${sections.map((section) => section.join("\n")).join("\n\n")}\n`;
  return own.includes("\r\n") ? merged.replaceAll("\n", "\r\n") : merged;
}
