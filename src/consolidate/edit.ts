import { KeryxError } from "../base/errors.ts";
import type { Transaction } from "../memory/transaction.ts";
import { asEdited, correctionOf, isExtract, type MemoryRecord, withText } from "../store/records.ts";
import { maskSecrets } from "../text/secrets.ts";
import { requireRecord } from "./lineage.ts";
import type { EditInput } from "./schemas.ts";

/** Applies a person's change to a record's text, type or state. */
export async function editRecord(
  transaction: Transaction,
  { id, text, type, state }: EditInput,
): Promise<MemoryRecord> {
  const { person } = transaction;
  const old = requireRecord(person, id);
  let record = text === undefined ? old : withText(old, maskSecrets(text.trim()));
  if (type !== undefined) {
    if (record.kind !== "note") throw new KeryxError("invalid_input", `Only a note has a type, and ${id} is not one.`);
    // An extract may be dropped or reworded later, which would lose the choice.
    record = { ...(type !== record.type && isExtract(record) ? asEdited(record) : record), type };
  }
  if (state !== undefined) {
    if (record.kind === "message") throw new KeryxError("invalid_input", "A message cannot be closed or reopened.");
    record = state === "closed" ? { ...record, state, replacedBy: undefined } : { ...record, state: undefined };
  }
  // Once a person has settled a doubt, the same later note does not raise it again.
  if (record.kind === "note" && record.doubtedBy && (state !== undefined || text !== undefined))
    record = { ...record, doubtedBy: undefined, replacedBy: record.state ? undefined : [record.doubtedBy] };
  await transaction.write(old.owner, {
    put: [record],
    tombstones: record.text === old.text ? [] : [correctionOf(old)],
  });
  return record;
}
