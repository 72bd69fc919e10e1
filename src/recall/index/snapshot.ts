import { createHash } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { errnoOf, messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import { paced } from "../../base/pace.ts";
import { VERSION } from "../../base/version.ts";
import { wordProbes } from "../probes/word-probes.ts";
import type { Corpus } from "./corpus.ts";
import { countIn, endOf, postingFor, SLOT_SHIFT, type Usage } from "./lexicon.ts";

/** Another release, or another Unicode, may cut text into other words, and another fit judges them differently. */
const FORMAT = `${VERSION} ${process.versions.unicode} ${wordProbes.lasting.bias}`;
const CHECKSUM_BYTES = 32;

/** What reading every record's text gave, so that a start need not read it again. The first five lists go by slot. */
export interface Snapshot {
  format: string;
  ids: string[];
  fingerprints: string[];
  lengths: number[];
  lastingByWords: number[];
  changeByWords: number[];
  words: string[];
  /** How many postings each word has. They follow one another in `postings`. */
  sizes: number[];
  postings: Uint32Array;
}

const pathIn = (cacheDir: string): string => join(cacheDir, "words.bin");
const draftIn = (cacheDir: string): string => `${pathIn(cacheDir)}.tmp`;

const CHUNK_BYTES = 2 ** 20;

async function checksumOf(bytes: Buffer): Promise<Buffer> {
  const hash = createHash("sha256");
  const starts = Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) => index * CHUNK_BYTES);
  await paced(starts, (start) => hash.update(bytes.subarray(start, start + CHUNK_BYTES)));
  return hash.digest();
}

/** Undefined when there is none that can be trusted, which costs only time. */
export async function readSnapshot(cacheDir: string): Promise<Snapshot | undefined> {
  try {
    const file = await readFile(pathIn(cacheDir));
    const body = file.subarray(CHECKSUM_BYTES);
    if (!(await checksumOf(body)).equals(file.subarray(0, CHECKSUM_BYTES))) return undefined;
    const snapshot: Snapshot = deserialize(body);
    return snapshot.format === FORMAT ? snapshot : undefined;
  } catch (error) {
    if (errnoOf(error) !== "ENOENT") log("warn", "snapshot_unreadable", { reason: messageOf(error) });
    return undefined;
  }
}

export function* usagesIn({ words, sizes, postings }: Snapshot): Generator<Usage> {
  let start = 0;
  for (const [index, word] of words.entries()) {
    const size = sizes[index] ?? 0;
    yield { word, postings, start, size, room: size };
    start += size;
  }
}

/** The corpus must not change until this resolves. A failure is logged, since the records are safe without it. */
export async function writeSnapshot(cacheDir: string, { entries: bySlot, lexicon }: Corpus): Promise<void> {
  const entries = bySlot.filter((entry) => entry !== undefined);
  const closedUp = new Uint32Array(bySlot.length);
  for (const [index, { slot }] of entries.entries()) closedUp[slot] = index;
  const usages = lexicon.all();
  const postings = new Uint32Array(usages.reduce((sum, { size }) => sum + size, 0));
  let next = 0;
  await paced(usages, (usage) => {
    for (let i = usage.start; i < endOf(usage); i++) {
      const posting = usage.postings[i] ?? 0;
      postings[next++] = postingFor(closedUp[posting >>> SLOT_SHIFT] ?? 0, countIn(posting));
    }
  });
  const body = serialize({
    postings,
    format: FORMAT,
    ids: entries.map(({ record }) => record.id),
    fingerprints: entries.map(({ fingerprint }) => fingerprint),
    lengths: entries.map(({ length }) => length),
    lastingByWords: entries.map(({ lastingByWords }) => lastingByWords),
    changeByWords: entries.map(({ changeByWords }) => changeByWords),
    words: usages.map(({ word }) => word),
    sizes: usages.map(({ size }) => size),
  } satisfies Snapshot);
  try {
    await mkdir(cacheDir, { recursive: true, mode: 0o700 });
    await writeFile(draftIn(cacheDir), [await checksumOf(body), body], { mode: 0o600 });
    await rename(draftIn(cacheDir), pathIn(cacheDir));
  } catch (error) {
    log("warn", "snapshot_not_written", { reason: messageOf(error) });
    // Half a file would only take up room on what may be a full disk.
    await rm(draftIn(cacheDir), { force: true }).catch(() => {});
  }
}

/** Rejects when the files are there and cannot be removed, since they may hold what is to be forgotten. */
export async function removeSnapshot(cacheDir: string): Promise<void> {
  for (const path of [pathIn(cacheDir), draftIn(cacheDir)]) {
    await rm(path, { force: true }).catch((error) => {
      if (errnoOf(error) !== "ENOTDIR") throw error;
    });
  }
}
