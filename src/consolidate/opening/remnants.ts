// People introduce themselves in one sentence: "I'm Ana, a vet, and I live in Leeds". When they move, the rest still holds.
import type { ProbeName } from "../../recall/probes/probes.ts";
import { isExtract, messageId, type Note, noteId } from "../../store/records.ts";
import { successorsOf } from "../lineage.ts";
import { bearsOn, facetsIn, plainFacetsIn } from "../notes/facets.ts";

const LEAST_SALIENCE = 0.4;
const CLAUSE_END = /[,;.!]\s+|[，、；。！]/;

/** The clauses of changed extracts that no later note bears on, each as a note that is not stored. */
export function remnantsOf(notes: Note[]): Note[] {
  const salient = notes.filter(({ salience = 0 }) => salience >= LEAST_SALIENCE);
  const facets = new Map<string, ProbeName | undefined>();
  const facetOf = (text: string): ProbeName | undefined =>
    facets.has(text) ? facets.get(text) : facets.set(text, facetsIn(text)[0]).get(text);
  return salient.flatMap((note) => {
    const [source] = note.sources;
    const changes = successorsOf(note).flatMap((id) => notes.find((other) => other.id === id) ?? []);
    if (!source || !isExtract(note) || changes.length === 0 || !CLAUSE_END.test(note.text)) return [];
    const later = [...changes, ...salient.filter(({ at }) => at > note.at)];
    const retold = new Set(later.map(({ text }) => facetOf(text)));
    const clauses = note.text.split(CLAUSE_END).map((text) => {
      const facet = facetOf(text);
      const isChanged = changes.some((change) => bearsOn(change.text, text));
      // Of these there can be several at once.
      const adds = facet === "household" || facet === "health";
      // Part of a rule that was replaced would go on being obeyed, so it must plainly be about the person.
      const isFact = note.type === "rule" ? plainFacetsIn(text).length > 0 : facet !== undefined;
      return { text, isChanged, holds: isFact && !isChanged && (adds || !retold.has(facet)) };
    });
    // Unless the changed clause is known, any of them may be it.
    const left = clauses.some(({ isChanged }) => isChanged) ? clauses.filter(({ holds }) => holds) : [];
    return left.map(({ text }): Note => {
      const id = noteId(note.owner, messageId(note.owner, source), text);
      return { ...note, id, text, type: "fact", state: undefined, replacedBy: undefined, doubtedBy: undefined };
    });
  });
}
