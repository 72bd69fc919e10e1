import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { folderName } from "../../src/base/names.ts";
import { MarkdownStore } from "../../src/store/markdown/store.ts";
import { type MemoryRecord, type Message, messageId, type Note } from "../../src/store/records.ts";
import type { OwnerLog } from "../../src/store/store.ts";
import { filesHolding, scratchFolder } from "../support/scratch.ts";

const AT = Date.parse("2027-01-02T10:00:00Z");

export function message(key: string, text: string, more: Partial<Message> = {}): Message {
  const conversation = more.conversation ?? "trip";
  const id = messageId("me", { conversation, message: key });
  return { kind: "message", id, owner: "me", conversation, key, role: "user", at: AT, text, ...more };
}

export const note = (id: string, text: string): Note => ({
  kind: "note",
  id,
  owner: "me",
  type: "fact",
  sources: [],
  at: AT,
  text,
});

/** A store whose log follows edits as they are made, and can be closed and opened again. */
export async function openStore(...records: MemoryRecord[]) {
  const base = scratchFolder();
  const root = join(base, "memory");
  let log: OwnerLog;
  let busy = Promise.resolve();
  const open = async () => {
    const stale = () => {
      busy = busy.then(() => log.catchUp());
    };
    log = await new MarkdownStore({ root, copies: join(base, "cache") }).open("me", { changed() {}, stale });
  };
  await open();
  await log!.write({ put: records });
  onTestFinished(() => log.close());
  return {
    base,
    folder: join(root, folderName("me")),
    get log() {
      return log;
    },
    texts: () => [...log.records.values()].map(({ text }) => text),
    fileWith: (text: string) => filesHolding(root, text)[0]!,
    async whileClosed(edit: () => void = () => {}) {
      await busy;
      log.close();
      edit();
      await open();
    },
  };
}

export type TestStore = Awaited<ReturnType<typeof openStore>>;

export const change = (path: string, edit: (text: string) => string) =>
  writeFileSync(path, edit(readFileSync(path, "utf8")));
export const withoutEntry = (text: string) => (source: string) =>
  source
    .split(/^(?=## )/m)
    .filter((entry) => !entry.includes(text))
    .join("");
export const THREE = [
  message("1", "I live in Lisbon"),
  message("2", "Noted", { role: "assistant" }),
  message("3", "My dog is Biscuit"),
];

export const expectTexts = (store: TestStore, texts: string[]) =>
  vi.waitFor(() => expect(store.texts().sort()).toEqual(texts.toSorted()), 10_000);

/** The two ways in which an edit comes to be noticed. */
export const MOMENTS = [
  ["while the store is open", async (_: TestStore, edit: () => void) => edit()],
  ["while the store is closed", (store: TestStore, edit: () => void) => store.whileClosed(edit)],
] as const;
