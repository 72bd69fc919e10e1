import { draftSkills } from "../../consolidate/agent/skills.ts";
import type { Person } from "../../memory/person.ts";
import { type Case, isCurrent, type MemoryRecord, type Note, type Statement } from "../../store/records.ts";
import { type Item, idOf, qualityOf, readerId, scopeOf } from "./items.ts";
import type { Reader } from "./schemas.ts";

export interface Skill {
  item: Item;
  /** What it is found and filtered by: its cases, or the note that it was imported as. */
  records: Statement[];
}

/** A skill with this many cases behind it counts as mature. */
const MATURE_CASES = 5;

export const isCase = (record: MemoryRecord): record is Case => record.kind === "case" && isCurrent(record);

export const isImportedSkill = (record: MemoryRecord): record is Note =>
  record.kind === "note" && record.origin === "skill" && isCurrent(record);

/** The skills that were imported, and a draft for each task that the agent has solved more than once. */
export async function skillsOf(reader: Reader, person: Person): Promise<Skill[]> {
  const named = (name: string): Item => ({ id: `${readerId(reader)}_${name}`, ...scopeOf(reader), name });
  const cases = new Map(
    person
      .statements()
      .filter(isCase)
      .map((record) => [record.id, record]),
  );
  const drafted = (await draftSkills([...cases.values()])).map(({ name, description, text, cases: ids }) => {
    const records = ids.flatMap((id) => cases.get(id) ?? []);
    const item = {
      ...named(name),
      description,
      content: text.slice(text.indexOf("\n\n")).trim(),
      confidence: records.reduce((sum, record) => sum + qualityOf(record), 0) / records.length,
      maturity_score: Math.min(1, records.length / MATURE_CASES),
      source_case_ids: records.map((record) => idOf(reader, "ac", record)),
    };
    return { item, records };
  });
  const imported = person
    .statements()
    .filter(isImportedSkill)
    .map((note) => {
      const [name = "", description = "", ...content] = note.text.split("\n\n");
      const scores = { confidence: note.confidence ?? 1, maturity_score: 1, source_case_ids: [] };
      return { item: { ...named(name), description, content: content.join("\n\n"), ...scores }, records: [note] };
    });
  return [...imported, ...drafted];
}
