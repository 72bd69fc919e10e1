import { messageOf } from "../base/errors.ts";
import { type ForeignRecord, foreignRecordSchema } from "../memory/foreign.ts";
import { nameSchema } from "../memory/schemas.ts";
import { type Finding, type Found, malformed, type Part } from "./format.ts";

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
