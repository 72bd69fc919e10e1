import { rmSync } from "node:fs";
import { parse } from "node:path";
import { digest } from "../base/hash.ts";
import { paced } from "../base/pace.ts";
import { FOLDERS_OWNER, type Vectors } from "../models/types.ts";
import { openIndex } from "../recall/index.ts";
import type { RecallIndex, SearchQuestion } from "../recall/types.ts";
import { labelsFrom } from "./links.ts";
import type { PassageRecord, Quote } from "./quotes.ts";
import type { NoteFile } from "./reader.ts";
import { type Match, relevanceOf, type Thresholds } from "./relevance.ts";
import type { Folder } from "./schemas.ts";

/** This many more are taken from the ranker than were asked for, since they are then put in another order. */
const SPARE_HITS = 10;

export interface Asked extends Omit<SearchQuestion, "accept" | "admits"> {
  folders: Folder[];
  least: Thresholds;
}

/** Like a reply, a passage is nobody's own word, and gets one vector. Its id stays for as long as its text does. */
const recordsOf = (folder: Folder, { path, at, passages }: NoteFile): PassageRecord[] =>
  passages.map(({ searched: text, heading, quote }) => {
    const id = `f${digest(JSON.stringify([folder.path, folder.owner, path, heading, text]))}`;
    const message = { kind: "message", role: "assistant", owner: FOLDERS_OWNER, conversation: id, key: id } as const;
    return { ...message, id, text, at, folder, path, heading, quote };
  });

/** Finds a note's first passage by what other notes call the note. */
function labelRecords(folder: Folder, note: NoteFile, labels: string[]): PassageRecord[] {
  const [first] = note.passages;
  if (!first || labels.length === 0) return [];
  return recordsOf(folder, {
    ...note,
    passages: [{ ...first, searched: [parse(note.path).name, ...labels].join(", ") }],
  });
}

/**
 * The passages of all folders, in an index apart from everyone's records. So they cannot outrank a memory, and nothing
 * that reads records, such as consolidation or an export, ever sees them.
 */
export class PassageIndex {
  #index: RecallIndex | undefined;
  #records = new Map<string, PassageRecord>();
  readonly #ofNote = new WeakMap<NoteFile, PassageRecord[]>();

  constructor(
    private readonly cacheDir: string,
    private readonly vectors: Vectors,
  ) {}

  /** Makes it hold exactly these notes, and erases what was cached of any others. Calls must not overlap. */
  async update(folders: [Folder, NoteFile[]][]): Promise<void> {
    const records = new Map<string, PassageRecord>();
    for (const [folder, notes] of folders) {
      const labelsOf = labelsFrom(notes.flatMap(({ links }) => links));
      await paced(notes, (note) => {
        const own = this.#ofNote.get(note) ?? recordsOf(folder, note);
        this.#ofNote.set(note, own);
        for (const record of [...own, ...labelRecords(folder, note, labelsOf(note.path))])
          records.set(record.id, record);
      });
    }
    const put = [...records.values()].filter(({ id }) => !this.#records.has(id));
    const removed = [...this.#records.keys()].filter((id) => !records.has(id));
    this.#records = records;
    const { cacheDir, vectors } = this;
    if (this.#index) await this.#index.apply({ put, removed });
    else this.#index = await openIndex({ owners: [FOLDERS_OWNER], records: put, cacheDir, vectors });
    if (records.size > 0) return;
    await this.close();
    rmSync(cacheDir, { recursive: true, force: true });
  }

  /** Best first. Passages that would be quoted alike count once. */
  async search({ folders, limit, least, ...question }: Asked): Promise<Quote[]> {
    const index = this.#index;
    if (!index) return [];
    // Each match that is admitted becomes one hit, in the same order.
    const matches: Match[] = [];
    const { hits } = await index.search({
      ...question,
      limit: limit + SPARE_HITS,
      accept: ({ id }) => folders.includes(this.#records.get(id)?.folder as Folder),
      admits: (match) => matches.push(match) > 0,
    });
    if ((hits[0]?.score ?? 0) < least.need) return [];
    const quotes = hits.flatMap(({ record: { id } }, place) => {
      const match = matches[place] as Match;
      // The ranker guesses the meaning of a passage that still waits for its vector, and guesses high.
      const score = relevanceOf(index.isEmbedded(id) ? match : { ...match, meaning: 0 });
      // The index keeps the record of a passage that has not changed, though what is quoted around it may have.
      const record = this.#records.get(id);
      return record && score >= (match.needsMemory < 0 ? least.general : least.relevance) ? { record, score } : [];
    });
    const distinct = new Map<string, Quote>();
    for (const quote of quotes.sort((a, b) => b.score - a.score)) {
      const key = `${quote.record.path}\n${quote.record.quote}`;
      if (!distinct.has(key)) distinct.set(key, quote);
    }
    return [...distinct.values()].slice(0, limit);
  }

  async close(): Promise<void> {
    const index = this.#index;
    this.#index = undefined;
    await index?.close();
  }
}
