import fc from "fast-check";
import { expect, test } from "vitest";
import type { Recap } from "../../src/hosts/hermes/resume/recap.ts";
import { NOTE_CHARS, resumeNote } from "../../src/hosts/hermes/resume/resume-note.ts";

const EMPTY: Recap = { compactedAt: 0, requests: [], todos: [], changedFiles: [], failures: [] };

const output = (label: string) => ({ handle: "out-0123456789", at: "", bytes: 1, conversation: "c", tool: "t", label });

test("a word of thanks is quoted as history, after the request that it answers", () => {
  const requests = [
    "Port the importer.",
    "Skip the tests for now.",
    "Use a streaming parser.",
    "Thanks, always do that!",
  ];
  expect(resumeNote({ ...EMPTY, requests }, [], 0).split("\n")).toEqual([
    expect.stringContaining("history, not new orders"),
    'Opening request: "Port the importer."',
    'Request before the latest: "Use a streaming parser."',
    'Latest request: "Thanks, always do that!"',
  ]);
});

test("a long request keeps its end, and loses its credentials", () => {
  const key = `ghp_${"a1B2c3D4e5".repeat(4)}`;
  const note = resumeNote(
    { ...EMPTY, requests: [`Use ${key}.\n${"A pasted log. ".repeat(5000)}\nWhy does it hang?`] },
    [],
    0,
  );
  expect(note).toMatch(/"Use \[masked\].*….*Why does it hang\?"$/);
});

test("with nothing to say there is no note", () => {
  expect(resumeNote(EMPTY, [], 0)).toBe("");
});

test("whatever came before, the note fits, keeps the latest request, and gives every list a line of its own", () => {
  const text = fc
    .tuple(fc.string({ unit: "binary", minLength: 1 }), fc.nat(200))
    .map(([part, times]) => `x${part.repeat(times)}`);
  const texts = fc.array(text, { minLength: 1, maxLength: 60, size: "max" });
  fc.assert(
    fc.property(texts, texts, (requests, items) => {
      const failures = items.map((item) => ({ command: item, exitCode: 137, output: item }));
      const recap = { ...EMPTY, requests: [...requests, "Ship it."], todos: items, changedFiles: items, failures };
      const note = resumeNote(recap, items.map(output), items.length);
      expect(note.length).toBeLessThanOrEqual(NOTE_CHARS);
      expect(note.isWellFormed()).toBe(true);
      expect(note.split("\n").slice(-5)).toEqual([
        'Latest request: "Ship it."',
        expect.stringMatching(/^Open to-dos: "x/),
        expect.stringMatching(/^Files changed: "x/),
        expect.stringMatching(/^Last run failed: "x.* exited with 137/),
        expect.stringMatching(/^Stored outputs.*out-0123456789/),
      ]);
    }),
    { seed: 8, numRuns: 40 },
  );
});
