import { paced } from "../../base/pace.ts";
import type { Person } from "../../memory/person.ts";
import type { Transaction } from "../../memory/transaction.ts";
import { confidenceOf, isCurrent, type Note, type State } from "../../store/records.ts";
import { overturned } from "./conflict.ts";
import { gistOf, MAX_STATEMENT_CHARS, topicsOf } from "./gist.ts";

/** How many of a note's successors it remembers. */
const MAX_SUCCESSORS = 8;

const OWN_ORIGINS = [undefined, "user", "profile", "extract", "llm"];

export const notesOf = (person: Person): Note[] => person.statements().filter((record) => record.kind === "note");

/** Whether the note is the person's own word, as against the agent's, or an entry that Hermes keeps itself. */
export const isVouched = (note: Note): boolean =>
  note.text.length <= MAX_STATEMENT_CHARS &&
  (OWN_ORIGINS.includes(note.origin) || (note.origin === "agent" && confidenceOf(note) > 0.5));

/** Settles notes that were stored by other means against the rest. */
export async function weighAll(transaction: Transaction, notes: Note[]): Promise<void> {
  // Plain facts pile up by the thousand, and contradict nothing that grammar could tell.
  const canClash = (note: Note): boolean =>
    note.type !== "fact" || gistOf(note).slot !== undefined || gistOf(note).corrects;
  const weighed = notes.filter((note) => isVouched(note) && canClash(note));
  if (weighed.length === 0) return;
  const ledger = await Ledger.open(transaction);
  await paced(weighed, ({ id }) => {
    const note = ledger.get(id);
    if (note && isCurrent(note)) ledger.weigh(note);
  });
  await ledger.commit();
}

/** A person's notes while new ones are weighed against them. Nothing is written until `commit`. */
export class Ledger {
  readonly #notes = new Map<string, Note>();
  readonly #byTopic = new Map<string, Set<string>>();
  readonly #changed = new Set<string>();

  private constructor(private readonly transaction: Transaction) {}

  static async open(transaction: Transaction): Promise<Ledger> {
    const ledger = new Ledger(transaction);
    await paced(notesOf(transaction.person), (note) => ledger.#hold(note));
    return ledger;
  }

  get(id: string): Note | undefined {
    return this.#notes.get(id);
  }

  /** Whether the note is stored or has been forgotten. */
  knows({ id, owner }: Note): boolean {
    return this.#notes.has(id) || this.transaction.person.log(owner).tombstones.has(id);
  }

  /** The current notes that have a topic in common with this one. */
  #related(note: Note): Note[] {
    const ids = new Set(topicsOf(gistOf(note)).flatMap((topic) => [...(this.#byTopic.get(topic) ?? [])]));
    return [...ids].flatMap((id) => (id === note.id ? [] : (this.#notes.get(id) ?? []))).filter(isCurrent);
  }

  /** Adds a note, unless it matters only as a change and changes nothing. */
  admit(note: Note, onlyAsChange = false): void {
    if (this.knows(note) || (onlyAsChange && this.#endedBy(note).length === 0)) return;
    this.put(note);
    this.weigh(note);
  }

  /** Settles a stored note against the others, both ways, since history may be imported after what overturned it. */
  weigh(note: Note): void {
    for (const [older, state] of this.#endedBy(note)) this.retire(older, note, state);
    for (const newer of this.#related(note).filter((other) => other.at > note.at && isVouched(other))) {
      const [, state] = overturned(newer, [note])[0] ?? [];
      if (state && this.get(note.id)?.state === undefined) this.retire(note, newer, state);
    }
  }

  retire(older: Note, newer: Note, state: State): void {
    // A person has put it back since this very note replaced it.
    if (older.replacedBy?.includes(newer.id)) return;
    for (const note of this.#notes.values()) {
      if (note.state && note.replacedBy?.includes(older.id) && note.replacedBy.length < MAX_SUCCESSORS)
        this.put({ ...note, replacedBy: [...note.replacedBy, newer.id] });
    }
    this.put({ ...older, state, replacedBy: [newer.id] });
  }

  put(note: Note): void {
    this.#hold(note);
    this.#changed.add(note.id);
  }

  commit(): Promise<void> {
    return this.transaction.put([...this.#changed].flatMap((id) => this.#notes.get(id) ?? []));
  }

  #endedBy(note: Note): [Note, State][] {
    // What is said in one breath does not overturn itself.
    const isEarlier = (other: Note): boolean =>
      other.at <= note.at && (!note.basis || other.basis !== note.basis || other.at < note.at);
    return overturned(note, this.#related(note).filter(isEarlier));
  }

  #hold(note: Note): void {
    this.#notes.set(note.id, note);
    if (!isCurrent(note) || !(isVouched(note) || (note.origin === "agent" && note.sources.length > 0))) return;
    for (const topic of topicsOf(gistOf(note)))
      this.#byTopic.set(topic, (this.#byTopic.get(topic) ?? new Set()).add(note.id));
  }
}
