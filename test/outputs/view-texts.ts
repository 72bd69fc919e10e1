import fc from "fast-check";

/** Fragments that steer the view and the search into each of their branches. */
const FRAGMENTS = [
  ..."\n\n\r\t ,|\"'{}[]:\\/<>#-😀é中\ufeff\b",
  ...["\r\n", "    ", "\x1b[31m", "error: ", "ok ", "3 failed", "a.py:12", "├── ", "## ", "\\ud83d", '{"a":', "word"],
  ...["diff --git a/x b/x\n", "@@ -1 +1 @@\n", "Usage: x\n", "<html><h1>"],
];

/** Text of any sort, often repeated until it has many lines or a very long one. */
export const anyText = fc
  .array(
    fc.tuple(
      fc.array(fc.oneof(fc.constantFrom(...FRAGMENTS), fc.string({ unit: "grapheme", maxLength: 4 })), {
        maxLength: 8,
      }),
      fc.constantFrom(1, 1, 12, 700),
    ),
    { maxLength: 5 },
  )
  .map((runs) => runs.map(([parts, times]) => parts.join("").repeat(times)).join(""));

/** Texts that would keep a backtracking pattern or a recursive parser busy for hours, or overflow its stack. */
export const AWKWARD_TEXTS = {
  "one line of a megabyte": "a".repeat(1_000_000),
  "arrays nested 100,000 deep": "[".repeat(100_000) + "]".repeat(100_000),
  "objects nested 100,000 deep": '{"a":'.repeat(100_000),
  "deep indentation": `${" ".repeat(3000)}x\n`.repeat(100),
  "the strokes of a tree": `${"│   ".repeat(900)}x\n`.repeat(50),
  "unfinished colour codes": "\x1b[1;".repeat(100_000),
  "paths 1,500 folders deep": `${"a/".repeat(1500)}:\n`.repeat(100),
  "quotes that never close": `a,b\n${'"a,"b\n'.repeat(20_000)}`,
};
