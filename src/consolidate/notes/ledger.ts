import type { Person } from "../../memory/person.ts";
import { isCurrent, type Note, type State } from "../../store/records.ts";
import { wordsOf } from "../../text/words.ts";
import { type Claim, chanceOfChange, claimOf, likest, pairsFor, readsAsChange } from "./changes.ts";
import type { NoteWeights } from "./classifiers.ts";
import type { Texts } from "./judge.ts";

/** A longer note is a document, which makes no one statement. */
export const MAX_STATEMENT_CHARS = 520;

/** The chances of a change from which the older note is in doubt, and from which it is history. */
const CHANGE = { doubt: 0.3, sure: 0.75 };

/** How many of a note's successors it remembers. */
const MAX_SUCCESSORS = 8;
/** A note is weighed against this many of the most salient others, and as many of the nearest in time. */
const MAX_COMPARED = 250;

const OWN_ORIGINS = [undefined, "user", "profile", "extract", "llm"];

export const notesOf = (person: Person): Note[] => person.statements().filter((record) => record.kind === "note");

/** Whether the note is the person's own word, as against the agent's, or an entry that Hermes keeps itself. */
export const isVouched = (note: Note): boolean =>
  note.text.length <= MAX_STATEMENT_CHARS &&
  (OWN_ORIGINS.includes(note.origin) || (note.origin === "agent" && (note.confidence ?? 0) > 0.5));

/** Whether one of these can take the place of the other at all: one speaker, and not two projects. */
export const haveSameReach = (a: Note, b: Note): boolean =>
  a.name === b.name &&
  (a.project === b.project || [a, b].every(({ type }) => type !== "rule")) &&
  (a.project ?? b.project) === (b.project ?? a.project);

/** Oldest first, and in the same order on every machine. */
export const byTime = (a: Note, b: Note): number => a.at - b.at || (a.id < b.id ? -1 : 1);

/** What is said in one breath does not overturn itself. */
const precedes = (a: Note, b: Note): boolean => byTime(a, b) < 0 && (a.at < b.at || !a.basis || a.basis !== b.basis);

/** Whether the second says the first again, word for word, whatever else it says. */
export const isRepeat = (a: Note, b: Note): boolean => `,${wordsOf(b.text)},`.includes(`,${wordsOf(a.text)},`);

/** A person's notes while new ones are weighed against them. It writes nothing: `changed` has what to store. */
export class Ledger {
  readonly #notes: Map<string, Note>;
  readonly #claims = new Map<string, Claim | undefined>();
  readonly #changed = new Set<string>();

  constructor(
    notes: Note[],
    private readonly texts: Texts,
    private readonly weights: NoteWeights,
  ) {
    this.#notes = new Map(notes.map((note) => [note.id, note]));
  }

  get changed(): Note[] {
    return [...this.#changed].flatMap((id) => this.#notes.get(id) ?? []);
  }

  get(id: string): Note | undefined {
    return this.#notes.get(id);
  }

  put(note: Note): void {
    this.#notes.set(note.id, note);
    this.#changed.add(note.id);
  }

  /**
   * Settles notes against the others, pausing after each. It looks both ways, since history may be imported after
   * what overturned it.
   */
  *weigh(ids: string[]): Generator<void> {
    const notes = ids.flatMap((id) => this.#notes.get(id) ?? []).filter(isVouched);
    const waiting = new Set(ids);
    for (const note of notes.sort(byTime)) {
      const claim = this.#claimOf(note);
      if (!claim) continue;
      this.#overturn(claim, yield* this.#rivalsOf(note, (other) => precedes(other, note)));
      const later = yield* this.#rivalsOf(note, (other) => precedes(note, other) && !waiting.has(other.id));
      for (const { other } of likest(claim, later).slice(0, 2))
        this.#overturn(other, yield* this.#rivalsOf(other.note, (each) => precedes(each, other.note)));
      yield;
    }
  }

  /** A plan that a later statement settles is closed. Anything else is replaced. */
  retire(older: Note, newer: Note): void {
    // A person has put it back since this very note replaced it.
    if (older.replacedBy?.includes(newer.id)) return;
    for (const note of this.#notes.values()) {
      if (note.state && note.replacedBy?.includes(older.id) && note.replacedBy.length < MAX_SUCCESSORS)
        this.put({ ...note, replacedBy: [...note.replacedBy, newer.id] });
    }
    const isSettled = (older.type === "goal" || older.type === "question") && newer.type !== older.type;
    const state: State = isSettled ? "closed" : "replaced";
    this.put({ ...older, state, replacedBy: [newer.id], doubtedBy: undefined });
  }

  /** The likeliest of the earlier notes to be changed by this one, if any is likely enough. */
  #overturn(newer: Claim, earlier: Claim[]): void {
    // A language model says itself what its notes replace.
    if (newer.note.origin === "llm") return;
    const [best] = pairsFor(newer, earlier)
      .map((pair) => ({ ...pair, chance: chanceOfChange(pair, this.weights) }))
      .sort((a, b) => b.chance - a.chance);
    const older = best && this.#notes.get(best.older.note.id);
    if (!best || !older || best.chance < CHANGE.doubt || !isCurrent(older)) return;
    if (older.replacedBy?.includes(newer.note.id) || isRepeat(older, newer.note)) return;
    // Rules and plans are alike and all meant, as are notes that a person adds in one form, such as a list of codes.
    const isOneOfMany = (older.type === "rule" || older.type === "goal") && best.chance < CHANGE.sure;
    const addsUp = newer.note.sources.length === 0 || isOneOfMany;
    if (addsUp && !readsAsChange(best)) return;
    this.#inherit(newer.note.id, older);
    if (best.chance >= CHANGE.sure) this.retire(older, newer.note);
    else if (!older.doubtedBy) this.put({ ...older, doubtedBy: newer.note.id });
  }

  /** The later word on a matter belongs in the opening as much as the earlier did. */
  #inherit(id: string, { salience = 0 }: Note): void {
    const note = this.#notes.get(id);
    if (note?.salience !== undefined && note.salience < salience) this.put({ ...note, salience });
  }

  /** Replaced notes are among them, so that weighing a note again does not make it replace its second best match. */
  *#rivalsOf(note: Note, accepts: (other: Note) => boolean): Generator<void, Claim[]> {
    const all = [...this.#notes.values()].filter(
      (other) =>
        accepts(other) &&
        (isCurrent(other) || other.replacedBy?.[0] === note.id) &&
        isVouched(other) &&
        haveSameReach(note, other),
    );
    const top = (worth: (other: Note) => number): Note[] =>
      all.toSorted((a, b) => worth(b) - worth(a) || byTime(a, b)).slice(0, MAX_COMPARED);
    const claims: Claim[] = [];
    for (const other of new Set([
      ...top(({ salience = 1 }) => salience),
      ...top(({ at }) => -Math.abs(at - note.at)),
    ])) {
      if (!this.#claims.has(other.id)) yield;
      const claim = this.#claimOf(other);
      if (claim) claims.push(claim);
    }
    return claims;
  }

  #claimOf(note: Note): Claim | undefined {
    if (!this.#claims.has(note.id)) this.#claims.set(note.id, claimOf(note, this.texts));
    return this.#claims.get(note.id);
  }
}
