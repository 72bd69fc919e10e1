import type { Person } from "../../memory/person.ts";
import { isExtract, type MemoryRecord } from "../../store/records.ts";
import { type Sentence, sentencesIn, Wording } from "../../text/repeats.ts";

/** These bound the searches that one forget makes, and what a person is asked to read. */
const MAX_STATEMENTS = 12;
const MAX_STATEMENT_CHARS = 300;
const MAX_SIMILAR = 50;
const SEARCH_MS = 2000;

/** A hit with this score bears on a topic, whatever its words. */
const SURE_SCORE = 0.5;

/** What the person said in these records, as far as it is worth looking for elsewhere. Notes come first. */
export const statementsOf = (records: MemoryRecord[]): string[] =>
  [
    ...records.filter((record) => record.kind === "note"),
    ...records.filter((record) => record.kind === "message" && record.role === "user"),
  ]
    .slice(0, MAX_STATEMENTS)
    .flatMap(({ text }) => sentencesIn(text.slice(0, MAX_STATEMENTS * MAX_STATEMENT_CHARS)))
    .map(({ text }) => text.slice(0, MAX_STATEMENT_CHARS))
    .slice(0, MAX_STATEMENTS);

/** The records that may repeat one of the statements. For a topic, those that only mean the same count too. */
export async function similarTo(
  person: Person,
  statements: string[],
  isLeft: (record: MemoryRecord) => boolean,
  { isTopic = false } = {},
): Promise<MemoryRecord[]> {
  const similar = new Set<MemoryRecord>();
  for (const text of new Set(statements)) {
    const wording = new Wording(text);
    // One word, as in "thanks", is shared by chance.
    if (!isTopic && wording.terms.size < 2) continue;
    const { hits, relevant } = await person.index.search({
      ...{ text, at: Date.now(), limit: MAX_SIMILAR, method: isTopic ? "hybrid" : "keyword", timeoutMs: SEARCH_MS },
      accept: (record) => !isExtract(record) && isLeft(record),
    });
    const repeats = (sentence: Sentence): boolean => wording.isRepeatedIn(sentence.text);
    for (const { record, score } of hits)
      if ((isTopic && relevant && score >= SURE_SCORE) || sentencesIn(record.text).some(repeats)) similar.add(record);
  }
  return [...similar].slice(0, MAX_SIMILAR);
}
