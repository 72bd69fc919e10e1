import {
  isExtract,
  type MemoryRecord,
  type Message,
  type Note,
  type State,
  type Statement,
} from "../../store/records.ts";

/**
 * Whether a record holds only words of its sources. Such a record is found through them and not indexed itself,
 * so that it neither doubles them nor shifts how they rank.
 */
export const onlyQuotes = (record: MemoryRecord): record is Statement =>
  record.kind !== "message" && isExtract(record) && record.sources.length > 0;

export const isDrawnFrom = (
  statement: Statement,
  { conversation, key }: Pick<Message, "conversation" | "key">,
): boolean => statement.sources.some((source) => source.message === key && source.conversation === conversation);

const NONE: readonly Statement[] = [];

/** The notes, episodes and cases, and which messages each was drawn from. */
export class Statements {
  readonly #byId = new Map<string, Statement>();
  /** By conversation, then by message. */
  readonly #bySource = new Map<string, Map<string, readonly Statement[]>>();

  get(id: string): Statement | undefined {
    return this.#byId.get(id);
  }

  drawnFrom(record: MemoryRecord): readonly Statement[] {
    const drawn = record.kind === "message" ? this.#bySource.get(record.conversation)?.get(record.key) : undefined;
    return drawn?.filter(({ owner }) => owner === record.owner) ?? NONE;
  }

  /** Why what a record says is history, if it is: its own state, or that of a note drawn from it. */
  stateOf(record: MemoryRecord): State | undefined {
    if (record.kind !== "message") return record.state;
    return this.drawnFrom(record).find(({ kind, state }) => kind === "note" && state)?.state;
  }

  get notes(): Note[] {
    return [...this.#byId.values()].filter((statement) => statement.kind === "note");
  }

  /** The notes that now stand in place of this one or of those drawn from this message, or that may. */
  replacementsOf(record: MemoryRecord): Statement[] {
    const laterThan = (note: Statement): Statement[] => {
      const ids =
        note.kind === "note" ? [note.state && note.replacedBy?.findLast((id) => this.get(id)), note.doubtedBy] : [];
      const later = ids.flatMap((id) => this.get(id ?? "") ?? []);
      return later.flatMap((next) => [next, ...(next.at > note.at ? laterThan(next) : [])]);
    };
    return (record.kind === "message" ? this.drawnFrom(record) : [record]).flatMap(laterThan);
  }

  put(statement: Statement): void {
    this.delete(statement.id);
    this.#byId.set(statement.id, statement);
    const alone = [statement];
    for (const { conversation, message } of statement.sources) {
      const messages = this.#bySource.get(conversation) ?? new Map<string, readonly Statement[]>();
      this.#bySource.set(conversation, messages.set(message, messages.get(message)?.concat(statement) ?? alone));
    }
  }

  delete(id: string): void {
    for (const { conversation, message } of this.#byId.get(id)?.sources ?? []) {
      const messages = this.#bySource.get(conversation);
      const others = messages?.get(message)?.filter((other) => other.id !== id) ?? [];
      if (others.length > 0) messages?.set(message, others);
      else messages?.delete(message);
    }
    this.#byId.delete(id);
  }
}
