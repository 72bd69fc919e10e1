import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeEdit, withoutComments } from "../../console/pages/memory/profile-text.ts";

const listed = (text: string) => `- ${text} <!-- keryx:note ${text.length}${text.at(-1)} abc123 -->`;
const documentOf = (...notes: string[]) =>
  `# Profile\n\n<!-- A hint. -->\n\n## About\n\n${notes.map(listed).join("\n")}\n\n<!-- keryx:shown ${notes.length} -->\n`;

test("a profile is shown without comments, and saved as it was if nothing is changed", () => {
  const base = documentOf("I live in Leeds", "I keep bees");
  expect(withoutComments(base)).toBe("# Profile\n\n## About\n\n- I live in Leeds\n- I keep bees");
  expect(mergeEdit(base, withoutComments(base), base)).toBe(base);
});

test("a corrected line keeps its note, and a line that replaces another does not", () => {
  const base = documentOf("I live in Leeds", "I keep bees");
  const edited = withoutComments(base).replace("Leeds", "Lisbon").replace("I keep bees", "Portuguese on Tuesdays");
  const saved = mergeEdit(base, edited, base);
  expect(saved).toContain(listed("I live in Leeds").replace("Leeds", "Lisbon"));
  expect(saved).toContain("- Portuguese on Tuesdays\n");
});

test("no change of the person's or of Keryx's is lost, whatever each did meanwhile", () => {
  const notes = ["I live in Leeds", "My cat is called Miso", "Never use emojis, ever", "The boat is a dinghy"];
  const arrivals = ["Tea has no sugar in it, please", "We chose Rust"];
  const acts = fc.array(fc.constantFrom("keep", "delete", "correct"), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(acts, fc.shuffledSubarray([...notes, ...arrivals], { minLength: 1 }), (done, current) => {
      const base = documentOf(...notes);
      const edited = notes.reduce(
        (text, note, at) => text.replace(`\n- ${note}`, { keep: "$&", delete: "", correct: "$& now" }[done[at]!]),
        `${withoutComments(base)}\n\nWritten by hand.`,
      );
      const saved = mergeEdit(base, edited, documentOf(...current)).split("\n");
      expect(saved).toContain("Written by hand.");
      expect(saved).toContain(`<!-- keryx:shown ${current.length} -->`);
      for (const note of [...notes, ...arrivals]) {
        const act = done[notes.indexOf(note)] ?? "keep";
        expect(saved.includes(listed(note))).toBe(act === "keep" && current.includes(note));
        expect(saved.includes(listed(note).replace(note, `${note} now`))).toBe(act === "correct");
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
