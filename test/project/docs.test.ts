import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { referencePages } from "../../scripts/reference.ts";
import { packageFile } from "../../src/base/paths.ts";
import { createProgram } from "../../src/cli/program.ts";
import { filesUnder } from "../support/scratch.ts";

const pages = [packageFile("README.md"), ...filesUnder(packageFile("docs")).filter((path) => path.endsWith(".md"))];
const matchesIn = (pattern: RegExp) =>
  pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(pattern)].map((match) => ({ page, found: match[1]! })),
  );

test.each(Object.entries(referencePages()))("the reference page %s is what `npm run docs` writes", (name, content) => {
  expect(readFileSync(packageFile(`docs/reference/${name}`), "utf8")).toBe(content);
});

test("every link between pages leads somewhere", () => {
  const links = matchesIn(/\]\((?!\w+:)([^)#]+)[^)]*\)/g);
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter(({ page, found }) => !existsSync(join(dirname(page), found)))).toEqual([]);
});

test("every command that the docs name exists", () => {
  const known = new Set(createProgram().commands.flatMap((command) => [command.name(), ...command.aliases()]));
  const named = matchesIn(/(?:^|`)keryx ([a-z][a-z-]*)/gm);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter(({ found }) => !known.has(found))).toEqual([]);
});
