import { messageOf } from "../base/errors.ts";
import type { Client } from "../client/client.ts";
import { isInPause } from "../engine/pauses.ts";
import { type ForeignRecord, foreignRecordSchema } from "../memory/foreign.ts";
import { nameSchema } from "../memory/schemas.ts";
import { KINDS, type Kind } from "../store/records.ts";
import { maskSecrets } from "../text/secrets.ts";
import { type Finding, type Found, malformed, type Part, type Source } from "./format.ts";

/** Why the rest of a file cannot be read. */
export interface Fault {
  fault: string;
}

/** Leaves out what the server would refuse, so that one bad record never costs those that travel with it. */
function* checked({ records, ...found }: Found): Generator<Finding> {
  const { place } = found;
  if (!nameSchema.safeParse(found.owner).success) return yield { place, reason: "Its user's id is too long" };
  const sound: ForeignRecord[] = [];
  for (const record of records) {
    const { data, error } = foreignRecordSchema.safeParse({ ...record, text: record.text.toWellFormed() });
    if (data) sound.push(data);
    else yield record.text.trim() === "" ? { place, reason: "It has no text" } : malformed(place, error);
  }
  if (sound.length > 0) yield { ...found, records: sound };
}

/** All that a file yields, ending with its fault if it has one. */
export async function* findingsOf(
  part: Part,
  onRead: (bytes: number) => void = () => {},
): AsyncGenerator<Finding | Fault> {
  async function* read(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of part.file.read()) {
      bytes += chunk.length;
      onRead(bytes);
      yield chunk;
    }
  }
  try {
    for await (const finding of part.read({ ...part.file, read })) {
      if ("reason" in finding) yield finding;
      else yield* checked(finding);
    }
  } catch (error) {
    yield { fault: `${part.file.path} cannot be read: ${messageOf(error)}.` };
  }
}

export interface ImportOptions {
  dryRun: boolean;
  onSkip(skipped: { file: string; place: string; reason: string }): void;
  /** In bytes of the source's files. */
  onProgress(done: number, total: number): void;
}

export interface Summary {
  /** How many records of each kind were new. */
  added: Record<Kind, number>;
  /** Statements that the other product has changed since an earlier import. */
  updated: number;
  unchanged: number;
  /** Those for whom the source holds anything. */
  owners: string[];
  /** The files that could not be read to their end. */
  faults: string[];
}

/** Small enough that the server is soon free for a recall. */
const BATCH_RECORDS = 500;
const BATCH_CHARS = 1_000_000;

interface Waiting {
  record: ForeignRecord;
  file: string;
  place: string;
}

/** Sends a source's records to the server in batches, in order. It may be interrupted and repeated. */
export async function importSource(client: Client, { parts }: Source, options: ImportOptions): Promise<Summary> {
  const { dryRun, onSkip, onProgress } = options;
  const { pauses } = await client.get("/v1/owners");
  const added = Object.fromEntries(KINDS.map((kind) => [kind, 0])) as Summary["added"];
  const summary = { added, updated: 0, unchanged: 0, faults: [] as string[] };
  const owners = new Set<string>();
  const waiting = new Map<string, Waiting[]>();
  let [count, chars] = [0, 0];

  async function send(owner: string, batch: Waiting[], document?: string): Promise<void> {
    // Masked here too, since the server may pass them on to another machine.
    const records = batch.map(({ record }) => ({ ...record, text: maskSecrets(record.text) }));
    const { outcomes } = await client.call("/v1/import/records", { owner, records, document, dry_run: dryRun });
    for (const [index, { record, file, place }] of batch.entries()) {
      const outcome = outcomes[index];
      if (outcome === "new") added[record.kind]++;
      else if (outcome === "forgotten") onSkip({ file, place, reason: "It was forgotten here" });
      else if (outcome) summary[outcome]++;
    }
  }

  async function flush(): Promise<void> {
    for (const [owner, batch] of waiting) await send(owner, batch);
    waiting.clear();
    [count, chars] = [0, 0];
  }

  /** The conversations whose latest turn began in a pause, which takes the reply with it. */
  const paused = new Set<string>();
  function isPaused(record: ForeignRecord): boolean {
    const isCovered = isInPause(pauses, record.at);
    if (record.kind !== "message") return isCovered;
    if (isCovered) paused.add(record.conversation);
    else if (record.role === "user") paused.delete(record.conversation);
    return paused.has(record.conversation);
  }

  const total = parts.reduce((sum, { file }) => sum + file.size, 0);
  let done = 0;
  for (const part of parts) {
    const { path: file, size } = part.file;
    const report = (bytes: number): void => onProgress(done + bytes, total);
    for await (const finding of findingsOf(part, report)) {
      if ("fault" in finding) summary.faults.push(finding.fault);
      else if ("reason" in finding) onSkip({ file, ...finding });
      else if (finding.records.some(isPaused)) onSkip({ file, place: finding.place, reason: "It dates from a pause" });
      else {
        const { owner, place, records, document } = finding;
        const batch = records.map((record) => ({ record, file, place }));
        owners.add(owner);
        if (document) await send(owner, batch, document);
        else {
          waiting.set(owner, (waiting.get(owner) ?? []).concat(batch));
          count += batch.length;
          chars += records.reduce((sum, record) => sum + JSON.stringify(record).length, 0);
          if (count >= BATCH_RECORDS || chars >= BATCH_CHARS) await flush();
        }
      }
    }
    done += size;
  }
  await flush();
  return { ...summary, owners: [...owners] };
}
