import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { KeryxError } from "../../src/base/errors.ts";
import { MAX_HEAD_CHARS, splitFrontMatter } from "../../src/hosts/everos/import/markdown.ts";
import { jsonItems, MAX_DEPTH, MAX_ITEM_CHARS, MAX_ITEM_TOKENS, TOO_LARGE } from "../../src/importers/files/json.ts";
import { linesOf, MAX_PIECE_BYTES, markdownOf } from "../../src/importers/files/text.ts";
import type { File } from "../../src/importers/files/tree.ts";
import { FREE_ZIP_BYTES, MAX_ZIP_RATIO } from "../../src/importers/files/zip.ts";
import { MAX_PROFILE_CHARS, MAX_PROFILE_LINES, profileOf } from "../../src/importers/profile.ts";
import { MAX_TEXT_BYTES } from "../../src/memory/schemas.ts";
import { scratchFolder } from "../support/scratch.ts";
import { chatgpt, chats, claude, fileOf, folderOf, read, SAMPLES, type Turn, zipBytes } from "./support.ts";

const RUNS = { seed: 1, numRuns: 100 };

function inChunks(text: string, chunkBytes = 65_536): File {
  const bytes = Buffer.from(text);
  async function* read() {
    for (let start = 0; start < bytes.length; start += chunkBytes) yield bytes.subarray(start, start + chunkBytes);
  }
  return { path: "file", size: bytes.length, changedAt: 0, read };
}

async function all<T>(items: AsyncIterable<T>) {
  const found: T[] = [];
  for await (const item of items) found.push(item);
  return found;
}

test("items and lines are the same wherever the chunks end", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.jsonValue({ stringUnit: "binary" })),
      fc.integer({ min: 1, max: 40 }),
      async (items, size) => {
        const json = JSON.stringify(items, null, 1);
        expect(JSON.stringify(await all(jsonItems(inChunks(json, size))), null, 1)).toBe(json);
        expect((await all(linesOf(inChunks(json, size)))).join("\n")).toBe(json);
      },
    ),
    RUNS,
  ));

test("whatever the shape of a conversation's tree, each message is either kept or reported, once", () => {
  const folder = scratchFolder();
  return fc.assert(
    fc.asyncProperty(fc.array(fc.nat(9), { minLength: 1, maxLength: 8 }), fc.nat(9), async (parents, current) => {
      const turns = (role: string, field: string) =>
        parents.map((parent, n): Turn => [`${n}`, role, `${n}`, { [field]: `${parent}` }]);
      for (const conversation of [
        chatgpt("c", turns("user", "parent"), { current_node: `${current}` }),
        claude("c", turns("human", "parent_message_uuid")),
      ]) {
        const { texts, skipped } = await read(folderOf(chats(conversation), folder));
        expect(texts).not.toEqual([]);
        expect([...texts, ...skipped.map((line) => line[2])].sort()).toEqual(parents.map((_, n) => `${n}`));
      }
    }),
    RUNS,
  );
});

test.each(Object.entries(SAMPLES))(
  "a damaged file of %s's is reported by its cause, and never crashes a reader",
  (_, files) => {
    const folder = scratchFolder();
    const junk = fc.oneof(
      fc.string({ unit: "binary", maxLength: 3 }),
      fc.constantFrom("null", "[]", "{}", "-1", "\n", "---", "*x", '"__proto__"'),
    );
    const causes = /not valid (JSON|YAML)|ends too soon|not a JSON list|holds no conversation/;
    return fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.entries(files)),
        fc.nat(),
        fc.nat(2),
        junk,
        async ([name, text], at, length, insert) => {
          const pieces: string[] = String(text).match(/"[^"]*"|\w+|./gsu) ?? [];
          pieces.splice(at % pieces.length, length, insert);
          const faults = await read(folderOf({ ...files, [name]: pieces.join("") }, folder)).then(
            (found) => found.faults,
            (error) => [error instanceof KeryxError ? error.message : "A crash"],
          );
          for (const fault of faults) expect(fault).toMatch(causes);
        },
      ),
      RUNS,
    );
  },
);

test("a conversation 12,000 messages deep is read whole", async () => {
  const turns = Array.from({ length: 12_000 }, (_, n): Turn => [`${n}`, "user", "Again"]);
  expect((await read(folderOf(chats(chatgpt("c", turns))))).records).toHaveLength(turns.length);
});

test("a message of 2 MB is kept, and a longer one is skipped alone", async () => {
  const turns = [1, 0].map((over): Turn => [`${over}`, "user", "a".repeat(MAX_TEXT_BYTES + over)]);
  const { records, skipped } = await read(folderOf(chats(chatgpt("c", turns))));
  expect([records.map(({ key }) => key), skipped]).toEqual([["import:0"], ["c/1: Its text is over the limit of 2 MB"]]);
});

test("an item past a limit is dropped, and the next is read", async () => {
  const half = `"${"a".repeat(MAX_ITEM_CHARS / 2)}"`;
  const nulls = "null,".repeat(MAX_ITEM_TOKENS - 3);
  const json = `[[${half},${half},"a"],[${half},${half}],[${nulls}null,null],[${nulls}null]]`;
  expect((await all(jsonItems(inChunks(json)))).map((item) => item === TOO_LARGE)).toEqual([true, false, true, false]);

  const nested = (depth: number) => all(jsonItems(inChunks("[".repeat(depth) + "]".repeat(depth))));
  expect(await nested(MAX_DEPTH)).toHaveLength(1);
  await expect(nested(MAX_DEPTH + 1)).rejects.toThrow("past a limit");
});

test("lines, Markdown files, front matter and profiles have limits", async () => {
  const piece = "a".repeat(MAX_PIECE_BYTES);
  const lines = await all(linesOf(inChunks(`${piece}a\n${piece}`)));
  expect(lines.map((line) => line?.length)).toEqual([undefined, MAX_PIECE_BYTES]);
  expect(await markdownOf(inChunks(piece))).toHaveLength(MAX_PIECE_BYTES);
  await expect(markdownOf(inChunks(`${piece}a`))).rejects.toThrow("over the limit of 16 MB");

  const headed = (chars: number) => splitFrontMatter(`---\n${"a".repeat(chars - 9)}\n---\nBody`).body;
  expect(headed(MAX_HEAD_CHARS)).toBe("Body");
  expect(() => headed(MAX_HEAD_CHARS + 1)).toThrow("over the limit of 1 MB");

  const fits = (texts: string[]) => "records" in profileOf("me", "profile", texts, 1);
  for (const over of [0, 1]) {
    expect(fits(Array.from({ length: MAX_PROFILE_LINES + over }, (_, n) => `${n}`))).toBe(!over);
    expect(fits(["a".repeat(MAX_PROFILE_CHARS + over)])).toBe(!over);
  }
});

test("a zip that claims to unpack to too much is refused unread, and one that understates it is caught", async () => {
  const json = String(SAMPLES.chatgpt["conversations.json"]);
  /** The last entry, by the zip's own directory, takes it to `totalOf(size of the zip)` bytes. */
  async function claiming(files: Record<string, string | Buffer>, totalOf: (size: number) => number) {
    const bytes = await zipBytes(files);
    bytes.writeUInt32LE(totalOf(bytes.length) - Buffer.byteLength(json), bytes.lastIndexOf("PK\x01\x02") + 24);
    return read(fileOf(bytes, "export.zip"));
  }
  for (const [picture, limit] of [
    ["small", () => FREE_ZIP_BYTES],
    [randomBytes(400_000), (size: number) => size * MAX_ZIP_RATIO],
  ] as const) {
    const files = { "conversations.json": json, picture };
    expect((await claiming(files, limit)).texts).toHaveLength(2);
    await expect(claiming(files, (size) => limit(size) + 1)).rejects.toMatchObject({ code: "too_large" });
  }
  const understated = claiming({ "conversations.json": json + " ".repeat(1e6) }, () => 2 * Buffer.byteLength(json));
  await expect(understated).rejects.toThrow("too many bytes");
});
