import fc from "fast-check";
import { expect, test } from "vitest";
import { entriesOf } from "../../console/pages/runs/entries.ts";

const fold = (...events: [type: string, data?: object][]) =>
  entriesOf(events.map(([type, data = {}], index) => ({ id: index + 1, at: "", run: "r", type, data: { ...data } })));

const said = (text: string): [string, object] => ["run.text", { text }];
const ended = (output?: string): [string, object] => ["run.ended", { status: "completed", output }];
const texts = (entries: any[]) => entries.map(({ text }) => text);

test("a reply shows once and whole, however it was cut and however little of it was streamed", () => {
  const pieces = fc.array(fc.stringMatching(/^[a-zA-Z][a-z .]{0,6}[a-z]$/), { minLength: 1 });
  fc.assert(
    fc.property(pieces, fc.nat(), (all, streamed) => {
      const events = all.slice(0, streamed % (all.length + 1)).map(said);
      expect(texts(fold(...events, ended(all.join(""))))).toEqual([all.join("")]);
    }),
    { seed: 1 },
  );
});

test("usage that overtakes a reply does not cut it", () => {
  expect(texts(fold(said("It is in "), ["run.usage"], said("Oslo.")))).toEqual(["It is in Oslo."]);
});

test("a step keeps its place when it ends, and none stays open once its run is lost", () => {
  const entries = fold(
    ["tool.started", { call: "a", tool: "terminal", preview: "ls" }],
    ["tool.started", { call: "b", tool: "terminal", preview: "sleep 9" }],
    ["tool.ended", { call: "a", tool: "terminal", preview: "file" }],
    ["run.ended", { status: "lost" }],
  );
  expect(entries).toMatchObject([
    { id: 1, start: { preview: "ls" }, end: { preview: "file" }, isOpen: false },
    { id: 2, isOpen: false },
    { kind: "ending" },
  ]);
});
