import type { Transaction } from "../../memory/transaction.ts";
import { contentHash, correctionOf, isCurrent, NOTE_TYPES, type Note, noteId, withText } from "../../store/records.ts";
import { maskSecrets } from "../../text/secrets.ts";
import { notesOf } from "../notes/ledger.ts";
import { isEdited } from "../sources.ts";
import { readDocument, renderDocument, writtenIn } from "./document.ts";
import { standing } from "./standing.ts";

/** The profile is read by a person. The rest is in `notes/`. */
const LISTED_PER_TYPE = 50;

/** Takes in what a person did to an owner's profile, then lists the current notes in it. Resolves to the notes that they added. */
export async function syncProfile(transaction: Transaction, owner: string): Promise<Note[]> {
  const { person } = transaction;
  const log = person.log(owner);
  const own = (): Note[] => notesOf(person).filter((note) => note.owner === owner);
  const find = (id: string): Note | undefined => {
    const record = log.records.get(id);
    return record?.kind === "note" ? record : undefined;
  };
  const isWritten = (note: Note): boolean => note.origin === "profile" && !isEdited(person, note);
  const source = await log.readProfile();
  let { rest, unlisted, edits } = readDocument(source?.replaceAll("\r\n", "\n") ?? "", find);

  const written = new Map<string, Note>();
  for (const { text: typed, type, start, end } of writtenIn(rest).reverse()) {
    const text = maskSecrets(typed);
    let note: Note = { kind: "note", id: "", owner, text, type, at: Date.now(), sources: [], origin: "profile" };
    // A line typed again after its note was forgotten is a new note. One that was there at the time goes with it.
    let isForgotten = false;
    for (let repeat = 0; note.id === "" || log.tombstones.has(note.id); repeat++) {
      isForgotten ||=
        unlisted.has(note.id) && (log.tombstones.get(note.id) ?? []).some(({ hash }) => hash === contentHash(note));
      note = { ...note, id: noteId(owner, "profile", type, text, String(repeat)) };
    }
    if (isForgotten) rest = rest.slice(0, start) + rest.slice(end);
    else written.set(note.id, find(note.id) ?? note);
  }

  const corrections = [...edits].flatMap(([id, text]) => {
    const note = find(id);
    return note && note.text !== text ? [{ note, text: maskSecrets(text) }] : [];
  });
  const closed = [...unlisted]
    .flatMap((id) => find(id) ?? [])
    .filter((note) => note.origin !== "profile" && isCurrent(note));
  const added = [...written.values()].filter(({ id }) => !find(id));
  const unwritten = own().filter((note) => isWritten(note) && !written.has(note.id));
  await transaction.write(owner, {
    put: [
      ...corrections.map(({ note, text }) => withText(note, text)),
      ...closed.map((note): Note => ({ ...note, state: "closed", replacedBy: undefined })),
      ...added,
    ],
    remove: unwritten.map(({ id }) => id),
    // A note that the profile never showed has arrived ahead of its line, and was not deleted.
    tombstones: [...corrections.map(({ note }) => note), ...unwritten.filter(({ id }) => unlisted.has(id))].map(
      correctionOf,
    ),
  });

  const current = standing(own().filter((note) => !isWritten(note)));
  const listed = NOTE_TYPES.flatMap((type) => current.filter((note) => note.type === type).slice(0, LISTED_PER_TYPE));
  if (source === undefined && listed.length === 0) return added;
  const profile = renderDocument(rest, listed, [...written.values()]).replaceAll(
    "\n",
    source?.includes("\r\n") ? "\r\n" : "\n",
  );
  // A person may have saved the file again meanwhile. That edit brings another round.
  if (profile !== source && (await log.readProfile()) === source) await transaction.write(owner, { profile });
  return added;
}
