import fc from "fast-check";
import { expect, test } from "vitest";
import { everosOwner } from "../../src/hosts/everos/names.ts";
import { replayedIn } from "../../src/hosts/protocol/sessions.ts";
import { tencentdbOwner } from "../../src/hosts/tencentdb/names.ts";
import { nameSchema } from "../../src/memory/schemas.ts";

const SEEDED = { seed: 1, numRuns: 300 };

test("different ids name different owners, none of them a group or too long", () => {
  const piece = fc.constantFrom("a", "A", "/", ":", "%002f", "#", "user", ":group:", "\ud83d", "🐝", "x".repeat(99));
  const id = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(""));
  const ids = fc.uniqueArray(fc.tuple(id, id, id), { selector: (three) => JSON.stringify(three), minLength: 20 });
  fc.assert(
    fc.property(ids, (all) => {
      const owners = all.flatMap(([app, project, name]) => [
        everosOwner({ app, project }, "user", name),
        everosOwner({ app, project }, "agent", name),
        tencentdbOwner(JSON.stringify([app, project]) + name),
      ]);
      expect(new Set(owners).size).toBe(owners.length);
      expect(owners.filter((owner) => owner.includes(":group:") || !nameSchema.safeParse(owner).success)).toEqual([]);
    }),
    { ...SEEDED, numRuns: 50 },
  );
});

const turns = fc.array(fc.tuple(fc.constantFrom("yes", "no", "go on"), fc.constantFrom("Done.", "Sorry.")), {
  maxLength: 12,
});

test.each([
  ["the whole conversation", () => 0],
  ["only the turn", (length: number) => length - 2],
])("a client that sends %s each time has every message kept once", (_, from) => {
  fc.assert(
    fc.property(turns, (later) => {
      const all = [["Hello.", "Hi."] as const, ...later].flatMap(([asked, answer]) => [
        { role: "user", hash: asked },
        { role: "assistant", hash: answer },
      ]);
      const heard: string[] = [];
      for (let length = 2; length <= all.length; length += 2) {
        const batch = all.slice(from(length), length);
        const replayed = replayedIn(batch, heard);
        heard.push(...batch.filter((message) => !replayed.includes(message)).map(({ hash }) => hash));
      }
      expect(heard).toEqual(all.map(({ hash }) => hash));
    }),
    SEEDED,
  );
});

test("after a compaction, only the summary and the new turn are new", () => {
  const batch = [..."Sefyo"].map((hash) => ({ hash, role: "ey".includes(hash) ? "user" : "assistant" }));
  expect(replayedIn(batch, [..."abyoef"]).map(({ hash }) => hash)).toEqual(["e", "f"]);
});
