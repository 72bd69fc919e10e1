import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesHolding } from "../support/scratch.ts";
import { message, note, openStore } from "./support.ts";

test.each([
  ["notes", [note("n12", "The gate code is 1111"), note("n34", "The bins go out on Monday")]],
  ["a conversation", [message("12", "The gate code is 1111"), message("34", "The bins go out on Monday")]],
])(
  "no changed byte among the entries in the cache's copy of %s adds, drops or changes a record",
  async (_, records) => {
    const store = await openStore(...records);
    const [copy] = filesHolding(join(store.base, "cache"), "gate code") as [string];
    const [file, sound] = [store.fileWith("gate code"), readFileSync(copy)];
    for (let place = sound.indexOf("## "); place < sound.length; place++) {
      await store.whileClosed(() => writeFileSync(copy, Buffer.from(sound).fill("7", place, place + 1)));
      expect(store.texts().sort(), `byte ${place}`).toEqual(records.map(({ text }) => text).sort());
      expect(readFileSync(file, "utf8"), `byte ${place}`).toBe(sound.toString());
    }
  },
);
