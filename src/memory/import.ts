// Merging an export into the memory. It brings back what was lost, and nothing that was removed on purpose.
import { z } from "zod";
import { mergeProfiles } from "../store/profile-merge.ts";
import {
  contentHash,
  isDerived,
  type MemoryRecord,
  type Message,
  messageId,
  type Statement,
  statementId,
  type Tombstone,
} from "../store/records.ts";
import type { OwnerRecords } from "../store/store.ts";
import { Tombstones } from "../store/tombstones.ts";
import { withoutSpans } from "../text/repeats.ts";
import { maskSecrets } from "../text/secrets.ts";
import { IMPORTED } from "./capture.ts";
import { isWrittenInProfile, type Parcel } from "./export.ts";
import type { Memory } from "./memory.ts";
import type { Person } from "./person.ts";

export const leftOutSchema = z
  .object({
    present: z.number().describe("They are here already."),
    differing: z.number().describe("They are here with another text, which stays."),
    forgotten: z.number().describe("They were forgotten."),
    deleted: z.number().describe("They were deleted from a file, or corrected, by hand."),
    source_gone: z.number().describe("A message that they were drawn from is forgotten or deleted."),
  })
  .partial();

export const importedSchema = z.object({
  stored: z.number(),
  left_out: leftOutSchema.optional().describe("How many records were not stored, by reason."),
});

export type LeftOut = z.infer<typeof leftOutSchema>;
export type Reason = keyof LeftOut;
export type Imported = z.infer<typeof importedSchema>;

export interface ImportOptions {
  dry_run?: boolean | undefined;
  /** Also bring back entries that were deleted from a file by hand. */
  include_deleted?: boolean | undefined;
}

/** Release 0.1.0 left these both for an entry that was deleted and for each entry of a file that was missing. */
const isAmbiguous = ({ byHand, at }: Tombstone): boolean => byHand === true && at === undefined;

/** Equal for records that Keryx puts in one file. */
const fileOf = (record: MemoryRecord): string =>
  record.kind === "message"
    ? `in ${record.conversation}`
    : `${record.kind} ${new Date(record.at).toISOString().slice(0, 7)}`;

/** Decides, for each record of one parcel, whether it is stored and in which form. */
class Admission {
  readonly admitted = new Map<string, MemoryRecord>();
  readonly theirs = new Tombstones();
  readonly #log: OwnerRecords;
  #lostFiles: Set<string> | undefined;
  #tombstoneOrder: Map<string, number> | undefined;

  constructor(
    private readonly person: Person,
    private readonly parcel: Parcel,
    private readonly includesDeleted: boolean,
  ) {
    this.#log = person.log(parcel.owner);
    for (const tombstone of parcel.marks) this.theirs.hold(tombstone);
  }

  /** Messages must come first. Returns why the record is left out, if it is. */
  consider(given: MemoryRecord): Reason | undefined {
    const { record, unanswered } = this.#withCuts(this.#asImported(given));
    const { id } = record;
    const hash = contentHash(record);
    if (this.theirs.isForbidden(id) || unanswered.some(({ byHand }) => !byHand) || record.text === "")
      return record.kind === "message" || record.text === "" ? "forgotten" : this.#recoverOrphan(record);
    const held = this.person.get(id);
    if (held?.text === record.text) return "present";
    if (held) {
      const isCorrection = held.owner === record.owner && this.theirs.find({ id, hash: contentHash(held) });
      if (!isCorrection || unanswered.length > 0) return "differing";
    } else if (unanswered.length > 0) {
      const wasLost = unanswered.every(isAmbiguous) && this.#wasFileLost(record);
      // Only the text that it had last may return.
      if (unanswered.at(-1)?.hash !== hash || !(wasLost || this.includesDeleted)) return "deleted";
    }
    if (record.kind !== "message" && this.#sourceIds(record).some((source) => this.#isGone(source)))
      return "source_gone";
    // It may quote a sentence that has been forgotten since. It is drawn again from what is left.
    if (
      record.kind === "episode" &&
      isDerived(record) &&
      this.#sourceIds(record).some((source) => this.#wasCut(source))
    )
      return "source_gone";
    this.admitted.set(id, record);
    return undefined;
  }

  #wasCut(id: string): boolean {
    return this.#log.tombstones.get(id)?.some(({ cut }) => cut) ?? false;
  }

  #asImported(given: MemoryRecord): MemoryRecord {
    const { owner, profile } = this.parcel;
    const record = { ...given, owner, text: maskSecrets(given.text) };
    if (record.kind === "message")
      return { ...record, id: messageId(owner, { conversation: record.conversation, message: record.key }) };
    // Consent to use a language model does not travel.
    if (record.kind === "episode") return { ...record, queued: undefined };
    // Such a note lasts only as long as its line, so one that comes without it becomes a note of its own.
    return isWrittenInProfile(record) && !profile?.includes(record.id) ? { ...record, origin: "user" } : record;
  }

  /** The record less the sentences forgotten here, and its other tombstones here that are newer than the parcel. */
  #withCuts(given: MemoryRecord): { record: MemoryRecord; unanswered: Tombstone[] } {
    let record = given;
    let tombstones = [...(this.#log.tombstones.get(record.id) ?? [])];
    for (;;) {
      const due = tombstones.find(({ cut, byHand, hash }) => cut && byHand && hash === contentHash(record));
      if (!due?.cut) break;
      record = { ...record, text: withoutSpans(record.text, due.cut) };
      tombstones = tombstones.filter((each) => each !== due);
    }
    const isAnswered = (tombstone: Tombstone): boolean => {
      const known = this.theirs.find(tombstone);
      return known !== undefined && tombstone.byHand === true && (known.at ?? 0) >= (tombstone.at ?? 0);
    };
    return { record, unanswered: tombstones.filter((tombstone) => !isAnswered(tombstone)) };
  }

  #sourceIds({ sources }: Statement): string[] {
    return sources.map((source) => messageId(this.parcel.owner, source));
  }

  #isGone(id: string): boolean {
    return this.#log.tombstones.has(id) && !this.#log.records.has(id) && !this.admitted.has(id);
  }

  /** A file was lost, rather than edited, if nothing that it held at the time of the export has outlived it. */
  #wasFileLost(record: MemoryRecord): boolean {
    if (!this.#lostFiles) {
      const latest = new Map<string, number>();
      for (const each of this.parcel.records)
        latest.set(fileOf(each), Math.max(each.at, latest.get(fileOf(each)) ?? each.at));
      for (const held of this.#log.records.values()) {
        const isSurvivor = held.at <= (latest.get(fileOf(held)) ?? Number.NaN) && !this.#log.tombstones.has(held.id);
        if (isSurvivor) latest.delete(fileOf(held));
      }
      this.#lostFiles = new Set(latest.keys());
    }
    return this.#lostFiles.has(fileOf(record));
  }

  /**
   * With a missing conversation, release 0.1.0 also forgot the notes that a person had made of it. Such a note's
   * tombstone follows that of a message which is returning now. It returns too, under an id that has no tombstone.
   */
  #recoverOrphan(record: Statement): Reason | undefined {
    const { records, tombstones } = this.#log;
    const id = statementId(record.kind, record.owner, record.id, "recovered");
    if (records.has(id)) return "present";
    if (tombstones.has(id) || this.theirs.isForbidden(record.id) || isDerived(record)) return "forgotten";
    this.#tombstoneOrder ??= new Map([...tombstones.keys()].map((each, position) => [each, position]));
    const positionOf = (each: string): number => this.#tombstoneOrder?.get(each) ?? 0;
    const wentWith = (source: string): boolean =>
      this.admitted.has(source) &&
      (tombstones.get(source)?.every(isAmbiguous) ?? false) &&
      positionOf(source) < positionOf(record.id);
    const sources = this.#sourceIds(record);
    const isLastText = tombstones.get(record.id)?.at(-1)?.hash === contentHash(record);
    if (!isLastText || !sources.some(wentWith) || sources.some((source) => this.#isGone(source))) return "forgotten";
    this.admitted.set(id, { ...record, id });
    return undefined;
  }
}

/** A turn's time in Hermes's history and at its capture differ by less than this. */
const SAME_TURN_MS = 60_000;

/**
 * The messages here that the parcel holds, or has forgotten, under other ids. That comes about when one data folder
 * captured a turn and the other imported it from Hermes's history. The parcel's word on them stands.
 */
function duplicatesOf(person: Person, owner: string, arriving: MemoryRecord[], tombstones: Tombstone[]): Message[] {
  const isImported = ({ key }: Message): boolean => key.startsWith(IMPORTED);
  const duplicates = new Set<Message>();
  for (const message of arriving) {
    if (message.kind !== "message") continue;
    const isDuplicate = (held: Message): boolean =>
      held.text === message.text &&
      held.role === message.role &&
      isImported(held) !== isImported(message) &&
      Math.abs(held.at - message.at) < SAME_TURN_MS &&
      !duplicates.has(held);
    const duplicate = person.messagesOf(message.conversation).find(isDuplicate);
    if (duplicate?.owner === owner) duplicates.add(duplicate);
  }
  const forgotten = new Set(tombstones.filter(({ id }) => !person.get(id)).map(({ hash }) => hash));
  for (const held of forgotten.size > 0 ? person.log(owner).records.values() : []) {
    if (held.kind === "message" && isImported(held) && forgotten.delete(contentHash(held))) duplicates.add(held);
  }
  return [...duplicates];
}

/** Adds what is neither here nor removed here, and forgets what the parcel has forgotten. */
export function importParcel(memory: Memory, parcel: Parcel, options: ImportOptions): Promise<Imported> {
  const { owner, marks: tombstones, records } = parcel;
  return memory.change(owner, async (transaction) => {
    const { person } = transaction;
    const log = person.log(owner);
    await transaction.catchUp(owner);
    const admission = new Admission(person, parcel, options.include_deleted ?? false);
    const leftOut: LeftOut = {};
    for (const record of records.toSorted((a, b) => Number(b.kind === "message") - Number(a.kind === "message"))) {
      const reason = admission.consider(record);
      if (reason) leftOut[reason] = (leftOut[reason] ?? 0) + 1;
    }
    const put = [...admission.admitted.values()];
    const outcome = { stored: put.length, left_out: Object.keys(leftOut).length > 0 ? leftOut : undefined };
    if (options.dry_run) return outcome;
    const duplicates = duplicatesOf(
      person,
      owner,
      put,
      tombstones.filter(({ id }) => !log.tombstones.has(id)),
    );
    const bringsLines = parcel.profile !== undefined && put.some(isWrittenInProfile);
    await transaction.write(owner, {
      put,
      remove: [...admission.theirs.byId.keys()].filter((id) => admission.theirs.isForbidden(id) && log.records.has(id)),
      tombstones,
      profile: bringsLines ? mergeProfiles(await log.readProfile(), maskSecrets(parcel.profile ?? "")) : undefined,
    });
    await transaction.erase(duplicates);
    return outcome;
  });
}
