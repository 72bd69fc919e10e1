import fc from "fast-check";
import { expect, test } from "vitest";
import { labelsFrom } from "../../src/folders/links.ts";
import { readNote } from "../../src/folders/note.ts";

const passagesOfNote = (path: string, text: string) => readNote(path, text).passages;

const NOTE = `---
title: Lake house
aliases: [The cabin]
tags: [family/trips]
---
Bought in 2019.

# Water
## Pump
Prime it first. See [[Tools/Shed|the shed]].

\`\`\`sh
# not a heading
\`\`\`

Power
=====
The fuse box is in the porch.
`;

test("a note is cut at its headings, and each passage carries the note's names", () => {
  const passages = passagesOfNote("/vault/house.md", NOTE);
  expect(passages.map(({ heading }) => heading)).toEqual(["", "Water > Pump", "Power"]);
  expect(passages[0]!.searched).toContain("family/trips");
  expect(passages[1]!.quote).toContain("# not a heading");
  expect(passages[2]!.searched).toBe("house, Lake house, The cabin, Power: The fuse box is in the porch.");
});

test("the label of a wikilink names the note that it points to, unless the link is in code", () => {
  const text = "[[tools/Shed|the hut]], [[Shed.md#Roof|lean-to]], `[[Shed|span]]`\n\n```\n[[Shed|fence]]\n```";
  const labelsOf = labelsFrom(readNote("a.md", text).links);
  expect(labelsOf("/vault/Tools/Shed.md")).toEqual(["the hut", "lean-to"]);
  expect(labelsOf("/vault/Shed.md")).toEqual(["lean-to"]);
  expect(labelsOf("/vault/Woodshed.md")).toEqual([]);
});

test("Windows line ends give the same passages", () => {
  expect(passagesOfNote("a.md", NOTE.replaceAll("\n", "\r\n"))).toEqual(passagesOfNote("a.md", NOTE));
});

test.each(["title: [unclosed\n  : *x", "- a list", "just words", "aliases: {a: b}", "a: *missing"])(
  "front matter such as %j costs the note nothing",
  (yaml) => {
    expect(passagesOfNote("a.md", `---\n${yaml}\n---\nThe body.`)[0]!.quote).toBe(`${yaml}\nThe body.`);
  },
);

test("a text file has no headings, and a blank note no passages", () => {
  expect(passagesOfNote("a.txt", "# one\ntwo")).toMatchObject([{ heading: "", quote: "# one\ntwo" }]);
  expect(passagesOfNote("a.md", " \n")).toEqual([]);
});

test("every character of a note is in one passage, which the embedder reads whole and its quotation shows", () => {
  const piece = fc.constantFrom("word ", "Longer words. ", "\n", "\n\n", "你好世界", "。", "x".repeat(90), "é? ", "🙂");
  const squeezed = (text: string) => text.replace(/\s/g, "");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 400, size: "max" }), (pieces) => {
      const passages = passagesOfNote("a.txt", pieces.join(""));
      const bodies = passages.map(({ searched }) => searched.slice("a: ".length));
      expect(squeezed(bodies.join(""))).toBe(squeezed(pieces.join("")));
      for (const [place, { searched, quote }] of passages.entries()) {
        expect(searched.length).toBeLessThanOrEqual(520);
        expect(quote).toContain(bodies[place]);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});
