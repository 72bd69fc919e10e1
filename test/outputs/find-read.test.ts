import fc from "fast-check";
import { expect, test } from "vitest";
import { readOutput, type Selection } from "../../src/outputs/find/read.ts";
import { AWKWARD_TEXTS, anyText } from "./view-texts.ts";

function readAll(text: string, selection: Selection, maxChars: number) {
  let whole = "";
  for (let next: Selection | undefined = selection; next; ) {
    const reading = readOutput(text, next, maxChars);
    expect(reading.text.length).toBeLessThanOrEqual(maxChars);
    expect(reading.text.startsWith(reading.content)).toBe(true);
    whole += reading.content;
    const onward = /Continue with (.*)\.\]$/.exec(reading.text.slice(reading.content.length))?.[1];
    const numbers = [...(onward ?? "").matchAll(/(\w+)=(\d+)/g)].map(([, name, value]) => [name, Number(value)]);
    next = onward ? { path: selection.path, ...Object.fromEntries(numbers) } : undefined;
  }
  return whole;
}

test("a range gives its lines exactly, and says which they are", () => {
  expect(readOutput("a\n  b \r\n\x1b[1mc\nd", { from: 2, to: 3 }, 500).text).toBe(
    "  b \r\n\x1b[1mc\n[Lines 2-3 of 4.]",
  );
  expect(readOutput("a\nb", { from: 2, to: 99 }, 500).text).toBe("b\n[Line 2 of 2.]");
});

test("a range that does not fit says where to resume", () => {
  expect(readOutput("123456789\n".repeat(50), { to: 40 }, 260).text).toMatch(
    /\[Lines 1-10 of 50\. Continue with from=11, to=40\.\]$/,
  );
  expect(readOutput(`a\n${"x".repeat(999)}`, { from: 2 }, 260).text).toMatch(/Continue with from=2, offset=100\.\]$/);
});

test("paging gives back any text", () => {
  fc.assert(
    fc.property(anyText, fc.integer({ min: 200, max: 4000 }), (text, maxChars) => readAll(text, {}, maxChars) === text),
    { seed: 1, numRuns: 150 },
  );
});

test("paging gives back any range of lines", () => {
  fc.assert(
    fc.property(anyText, fc.nat(), fc.nat(30), (rest, start, length) => {
      const all = `first\n${rest}`.split(/(?<=\n)/);
      const from = (start % all.length) + 1;
      return readAll(all.join(""), { from, to: from + length }, 900) === all.slice(from - 1, from + length).join("");
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each(Object.entries(AWKWARD_TEXTS))("paging gives back %s", (_, text) => {
  expect(readAll(text, {}, 20_000) === text).toBe(true);
});

const json = '\ufeff{"orders": [{"id": 12345678901234567890}, {"id": 1.10, "a.b": {"\\u4e2d": "]"}}]}';

test.each([
  ["orders[0].id", "12345678901234567890"],
  ["$.orders[-1].id", "1.10"],
  [".orders.1.id", "1.10"],
  ['orders[1]["a.b"].中', '"]"'],
  ["/orders/0", '{"id": 12345678901234567890}'],
  ["$", json.slice(1)],
])("the path %s gives the value as it is written", (path, value) => {
  expect(readOutput(json, { path }, 500).content).toBe(value);
});

test("a path reaches JSON after headers, one to a line, or nested very deep", () => {
  expect(readOutput('HTTP/1.1 200 OK\r\n\r\n{"a":[7]}\ndone', { path: "a[0]" }, 500).content).toBe("7");
  expect(readOutput('{"a":1}\n{"a":2}\n', { path: "[1].a" }, 500).content).toBe("2");
  const deep = AWKWARD_TEXTS["arrays nested 100,000 deep"];
  expect(readAll(deep, { path: "[0][0]" }, 50_000) === deep.slice(2, -2)).toBe(true);
});

test("paging gives back any JSON value", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.constantFrom(0, 2), (value, indent) => {
      const text = JSON.stringify({ before: value, items: [0, value] }, null, indent);
      expect(JSON.stringify(JSON.parse(readAll(text, { path: "items[1]" }, 170)))).toBe(JSON.stringify(value));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  [{ from: 0 }, '"from" must be a whole number of at least 1'],
  [{ from: 3, to: 2 }, '"to" must be a whole number of at least 3'],
  [{ from: 9 }, "the output has 1 line"],
  [{ offset: 999 }, '"offset" is past the end'],
  [{ path: "order" }, "holds the keys orders"],
  [{ path: "orders[2]" }, "holds 2 items"],
  [{ path: "orders[*]" }, "is not a JSON path"],
])("%j is refused with the reason", (selection, reason) => {
  expect(() => readOutput(json, selection, 500)).toThrow(reason);
});

test("a path into text that is not JSON is refused", () => {
  expect(() => readOutput("[INFO] started", { path: "a" }, 500)).toThrow("not JSON");
});
