// A probe is a small classifier that tells what sort of thing a text says or asks. Each is fitted twice: on the
// embedding, which carries across languages and wordings, and on hashed words, which are there with no embedder.
import { hashedWords } from "./hashed-words.ts";
import { fitLogistic, type Linear, logOddsOf, type Row } from "./logistic.ts";

/** By the kind of text that they judge. */
export const PROBES = {
  /** What a prompt asks for: anything from memory, something that the assistant said, unrelated things, or a recap of a time. */
  prompt: ["needsMemory", "asksReply", "asksSeveral", "resume", "past", "upcoming"],
  sentence: [
    // Whether a person's sentence is worth remembering, whether it belongs in the opening, and its kind.
    ...(["lasting", "briefing", "rule", "howto", "plan", "decision", "open", "taste"] as const),
    // Whether it changes an earlier one, corrects the one just before it, is or introduces somebody else's words, is made up, or starts a role-play.
    ...(["change", "correction", "quoted", "unreal", "play"] as const),
    // Whether it gives the person's name, home, work or household, or tells of health or a medicine.
    ...(["name", "home", "work", "household", "health", "medicine"] as const),
    // Whether it says which units or which language they want.
    ...(["units", "language"] as const),
  ],
  /** Whether a line of a long prompt is the request, as against what was pasted. */
  line: ["request"],
} as const;

/** A `roughSentence` is labelled only for the probes in `ROUGH`, and teaches the other probes of sentences nothing. */
export type Subject = keyof typeof PROBES | "roughSentence";
export type ProbeName = (typeof PROBES)[keyof typeof PROBES][number];
const ROUGH: ProbeName[] = ["lasting", "change", "correction"];
export type Probes = Record<ProbeName, Linear>;

/** A labelled text: its kind, the text, and the probes that should say yes to it. The others of its kind should not. */
export type Example = [subject: Subject, text: string, ...positives: ProbeName[]];

/** `rows` holds a vector of `size` for each example. */
export function* fitProbes(examples: Example[], rows: Row[], size: number): Generator<void, Probes> {
  const probes: Partial<Probes> = {};
  for (const [subject, names] of Object.entries(PROBES)) {
    for (const name of names) {
      const labelled = examples.flatMap(([own, , ...positives], at) =>
        own === subject || (own === "roughSentence" && ROUGH.includes(name))
          ? { row: rows[at] as Row, label: positives.includes(name) }
          : [],
      );
      probes[name] = yield* fitLogistic(labelled, size);
    }
  }
  return probes as Probes;
}

/** A text's centred vector, and the probes of the model that made it. */
export interface Embedded {
  values: Float32Array;
  probes: Probes;
}

/** The two verdicts err in different ways, so together they count for a little more than one. */
export const combined = (byWords: number, byMeaning: number | undefined): number =>
  byMeaning === undefined ? byWords : 0.45 * byWords + 0.65 * byMeaning;

/** Gives the log-odds of any probe for one text. */
export function classify(text: string, wordProbes: Probes, embedded?: Embedded): (name: ProbeName) => number {
  const words = hashedWords(text);
  return (name) => combined(logOddsOf(wordProbes[name], words), embedded && logOddsOf(embedded.probes[name], embedded));
}
