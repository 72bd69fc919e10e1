// The profile's text. Keryx owns the lines that end in its comment, for as long as they are as it wrote them.
import { digest } from "../../base/hash.ts";
import { projectName } from "../../base/project.ts";
import { splitProse } from "../../store/markdown/prose.ts";
import type { Note, NoteType } from "../../store/records.ts";
import { oneLine } from "../lines.ts";

const HEADINGS: Record<NoteType, string> = {
  fact: "About",
  preference: "Preferences",
  rule: "Rules",
  goal: "Goals",
  decision: "Decisions",
  question: "Open questions",
  claim: "Claims",
};

const TITLE = `# Profile

<!-- Write anywhere: what you add stays. Edit a listed line to correct its note, or delete the line to close the note. -->
`;

const LISTED_LINE = /^(.*?) ?<!-- keryx:note (\S+) (\w+) -->(.*)\n?/gm;
const SHOWN = /^<!-- keryx:shown (.*?) ?-->\n?/gm;
const HEADING = /^#{1,6}[ \t]+(.*)/gm;

const typeUnder = (heading: string): NoteType | undefined =>
  (Object.keys(HEADINGS) as NoteType[]).find((type) => HEADINGS[type].toLowerCase() === heading.toLowerCase());

const labelOf = ({ project, name }: Note): string =>
  oneLine(`${project ? `[${projectName(project)}] ` : ""}${name ? `${name}:` : ""}`);

const escaped = (text: string): string => text.replaceAll("<!--", "&lt;!--");

function lineOf(note: Note): string {
  const line = escaped(oneLine(`- ${labelOf(note)} ${note.text}`));
  return `${line} <!-- keryx:note ${note.id} ${digest(line, 6)} -->\n`;
}

export interface Reading {
  /** The document without Keryx's lines. */
  rest: string;
  /** The ids of the notes that it held when Keryx wrote it, and that have a line no more. */
  unlisted: Set<string>;
  /** By note id, the new text of each line that was edited. */
  edits: Map<string, string>;
}

export function readDocument(source: string, find: (id: string) => Note | undefined): Reading {
  const unlisted = new Set([...source.matchAll(SHOWN)].flatMap(([, ids = ""]) => ids.split(" ")));
  const edits = new Map<string, string>();
  const rest = source
    .replace(SHOWN, "")
    .replace(LISTED_LINE, (_, before: string, id: string, hash: string, after: string) => {
      const line = oneLine(before + after);
      const text = line.replace(/^[-*+](?: |$)/, "");
      if (text === "") return "";
      unlisted.delete(id);
      if (digest(`- ${text}`, 6) === hash) return "";
      const note = find(id);
      if (!note) return `${line}\n`;
      edits.set(id, (text.startsWith(labelOf(note)) && text.slice(labelOf(note).length).trim()) || text);
      return "";
    });
  return { rest, unlisted, edits };
}

export interface Written {
  text: string;
  type: NoteType;
  start: number;
  end: number;
}

/** The statements that a person wrote. A heading of their own often names the subject, and so starts each. */
export function writtenIn(rest: string): Written[] {
  const headings = [...rest.matchAll(HEADING)];
  let above = 0;
  return splitProse(rest, false).map(({ text, start, end }) => {
    while ((headings[above]?.index ?? start) < start) above++;
    const heading = headings[above - 1]?.[1]?.trimEnd() ?? "Profile";
    const type = typeUnder(heading);
    return { text: type || heading === "Profile" ? text : `${heading}: ${text}`, type: type ?? "fact", start, end };
  });
}

/** Two machines' profiles are merged line by line, so Keryx's own headings may come twice. Each is kept once. */
function sectionsOf(text: string): string[] {
  const sections: string[] = [];
  for (const section of text.split(/^(?=#{1,6}[ \t])/m).map((each) => each.trimEnd())) {
    const [heading = "", ...lines] = section.split("\n");
    const isOwn = heading === "# Profile" || Object.values(HEADINGS).some((name) => heading === `## ${name}`);
    const place = isOwn ? sections.findIndex((other) => other.split("\n", 1)[0] === heading) : -1;
    const first = sections[place]?.split("\n");
    if (first) sections[place] = [...first, ...lines.filter((line) => !first.includes(line))].join("\n");
    else sections.push(section);
  }
  return sections;
}

/** Lists each note under its type's heading, after whatever the person wrote there. */
export function renderDocument(rest: string, listed: Note[], written: Note[]): string {
  const sections = sectionsOf(rest.trim() === "" ? TITLE : rest);
  for (const [type, heading] of Object.entries(HEADINGS)) {
    const lines = listed
      .filter((note) => note.type === type)
      .map(lineOf)
      .join("")
      .trimEnd();
    const place = sections.findIndex((section) => typeUnder(/^#+[ \t]+(.*)/.exec(section)?.[1]?.trim() ?? "") === type);
    const section = sections[place] ?? `## ${heading}`;
    const gap = /\n[-*+] .*$/.test(section) ? "\n" : "\n\n";
    sections[place < 0 ? sections.length : place] = lines
      ? section + gap + lines
      : section.includes("\n")
        ? section
        : "";
  }
  const shown = [...listed, ...written].map(({ id }) => id);
  return `${[...sections.filter(Boolean), `<!-- keryx:shown ${shown.join(" ")} -->`].join("\n\n")}\n`;
}
