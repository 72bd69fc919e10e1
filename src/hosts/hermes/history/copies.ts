import { readMemoryFiles } from "../mirror.ts";
import { PATIENT_MS, StateDb } from "./state-db.ts";

/** A record as search and listing give it. */
export interface Forgotten {
  text: string;
  sources: { conversation: string }[];
}

export interface HermesCopies {
  /** Conversations in `state.db` in which the text was said or recalled. `hermes sessions delete ID` removes one. */
  sessions: string[];
  /** Paths of Hermes's own memory files that hold it. */
  files: string[];
}

/** Shorter texts, such as "yes", are everywhere. */
const SHORTEST = 12;
/** Recall may cut a long message, so only its opening is looked for. */
const LONGEST = 80;

const flattened = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A test for any of the texts that takes one pass, however many they are. */
function finderOf(texts: string[]): (haystack: string) => boolean {
  const byOpening = new Map<string, Set<string>>();
  for (const text of texts.map(flattened).filter(({ length }) => length >= SHORTEST)) {
    const opening = text.slice(0, SHORTEST);
    byOpening.set(opening, (byOpening.get(opening) ?? new Set<string>()).add(text.slice(0, LONGEST)));
  }
  return (haystack) => {
    const flat = flattened(haystack);
    for (let index = 0; index + SHORTEST <= flat.length; index++) {
      for (const text of byOpening.get(flat.slice(index, index + SHORTEST)) ?? []) {
        if (flat.startsWith(text, index)) return true;
      }
    }
    return false;
  };
}

/** Where Hermes itself still holds what Keryx has forgotten. Keryx never changes Hermes's files. */
export function copiesHermesHolds(hermesHome: string, records: Forgotten[]): HermesCopies {
  const texts = records.map(({ text }) => text);
  const occursIn = finderOf(texts);
  const saidIn = new Set(records.flatMap(({ sources }) => sources.map(({ conversation }) => conversation)));
  const sessions = StateDb.read(hermesHome, PATIENT_MS, (history) => {
    const holding = new Set([...saidIn].filter((session) => history.rows(session).length > 0));
    for (const { session, text } of history.recalledTexts()) {
      if (!holding.has(session) && occursIn(text)) holding.add(session);
    }
    return [...holding];
  });
  const files = readMemoryFiles(hermesHome).filter(({ entries }) =>
    entries.some((entry) => texts.includes(entry) || occursIn(entry)),
  );
  return { sessions: sessions ?? [], files: files.map(({ path }) => path) };
}
