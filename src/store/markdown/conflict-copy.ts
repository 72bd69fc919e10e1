// A sync tool's conflict copy of a file that Keryx writes is merged into that file, and deleted.
import { join } from "node:path";
import { replaceFile } from "../../base/files.ts";
import { mergeProfiles } from "../profile-merge.ts";
import { contentHash, isCurrent, isDerived, type MemoryRecord } from "../records.ts";
import type { Tombstones } from "../tombstones.ts";
import { type Found, type PageContext, readRecords, renderRecord } from "./entries.ts";
import type { Folder } from "./folder.ts";
import { mergeHeaders, type Page, parsePage, replaceHeader } from "./page.ts";
import { PROFILE, readProfile } from "./profile-file.ts";
import { originalOf } from "./sync.ts";

/** Which of two versions of an entry stands. It is `unknown` until the other machine's tombstones have arrived. */
type Verdict = "ours" | "theirs" | "both" | "unknown";

const isDrawn = (record: MemoryRecord): boolean => record.kind !== "message" && isDerived(record);

const hasTombstone = (tombstones: Tombstones, record: MemoryRecord): boolean =>
  tombstones.find({ id: record.id, hash: contentHash(record) }) !== undefined;

function judge(ours: Found, theirs: Found, tombstones: Tombstones): Verdict {
  if (ours.record.text === theirs.record.text)
    return isCurrent(ours.record) && !isCurrent(theirs.record) ? "theirs" : "ours";
  const isOlder = ({ record, entry }: Found, other: Found): boolean =>
    hasTombstone(tombstones, record) ||
    (entry.isAsWritten === true && entry.attributes?.hash === other.entry.attributes?.hash);
  if (isOlder(theirs, ours)) return "ours";
  if (isOlder(ours, theirs)) return "theirs";
  if (isDrawn(ours.record) && isDrawn(theirs.record))
    return theirs.record.kind !== "message" && theirs.record.origin === "llm" ? "theirs" : "ours";
  return tombstones.byId.has(ours.record.id) ? "both" : "unknown";
}

/** The text of a page with all that was done in its conflict copy, or undefined if that cannot be told yet. */
function mergePages(page: Page, copy: Page, context: PageContext, tombstones: Tombstones): string | undefined {
  if (!page.header || !copy.header || page.header.conversation !== copy.header.conversation) return undefined;
  const header = mergeHeaders(page.header, copy.header);
  const others = new Map(readRecords(copy, context).map((found) => [found.record.id, found]));
  const wasRemoved = ({ record, n }: Found, from: Page): boolean =>
    hasTombstone(tombstones, record) || (from.header?.dropped?.includes(n) ?? false);
  const sourceOf = ({ entry }: Found): string => `${copy.source.slice(entry.start, entry.end).trim()}\n`;
  let [source, added, cursor] = ["", "", 0];
  for (const ours of readRecords(page, context)) {
    const theirs = others.get(ours.record.id);
    others.delete(ours.record.id);
    const verdict = theirs ? judge(ours, theirs, tombstones) : wasRemoved(ours, copy) ? "theirs" : "ours";
    if (verdict === "unknown") return undefined;
    if (theirs && verdict === "both") added += `\n${sourceOf(theirs)}`;
    if (verdict !== "theirs") continue;
    source += page.source.slice(cursor, ours.entry.start) + (theirs ? `${sourceOf(theirs)}\n` : "");
    cursor = ours.entry.end;
  }
  for (const theirs of others.values())
    if (!wasRemoved(theirs, page)) added += renderRecord({ record: theirs.record, n: ++header.last });
  return replaceHeader(`${(source + page.source.slice(cursor)).trimEnd()}\n${added}`, header);
}

/** Does nothing unless `path` is a conflict copy. One that cannot be merged stays, and is read like any other copy. */
export function absorbConflictCopy(
  folder: Folder,
  path: string,
  { owner, mask }: Pick<PageContext, "owner" | "mask">,
  tombstones: Tombstones,
): void {
  const original = originalOf(path);
  if (original === undefined) return;
  const [version, copyVersion] = [folder.version(original), folder.version(path)];
  if (!version || !copyVersion) return;
  const pageAt = (at: string): Page => parsePage(folder.read(at) ?? Buffer.alloc(0), false);
  const context = { owner, mask, conversation: original, at: version.modifiedAt, textElsewhere: () => undefined };
  try {
    const merged =
      original === PROFILE
        ? mergeProfiles(readProfile(folder, original), readProfile(folder, path) ?? "")
        : mergePages(pageAt(original), pageAt(path), context, tombstones);
    if (merged === undefined) return;
    replaceFile(join(folder.root, original), merged, () => folder.expect(original, version));
    folder.delete(path, copyVersion);
  } catch {
    // Both files are read next, which reports whatever is wrong with them.
  }
}
