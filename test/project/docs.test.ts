import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { referencePages } from "../../scripts/reference.ts";
import { packageFile } from "../../src/base/paths.ts";
import { createProgram } from "../../src/cli/program.ts";
import { filesUnder } from "../support/scratch.ts";

const pages = [
  packageFile("README.md"),
  packageFile("CHANGELOG.md"),
  ...filesUnder(packageFile("docs")).filter((path) => path.endsWith(".md")),
];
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

test("every link to a section names one of that page's headings", () => {
  const anchorsOf = (path: string) =>
    [...readFileSync(path, "utf8").matchAll(/^#+ (.+)/gm)].map((match) =>
      match[1]!
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const links = matchesIn(/\]\((?!\w+:)([^)#]*#[^)]+)\)/g);
  expect(links.length).toBeGreaterThan(10);
  const broken = links.filter(({ page, found }) => {
    const [path, anchor] = found.split("#");
    return !anchorsOf(path ? join(dirname(page), path) : page).includes(anchor!);
  });
  expect(broken).toEqual([]);
});

const program = createProgram();

/** The words of a command line that name no command, subcommand or flag. */
function unknownIn(line: string) {
  const words = line.replace(/"[^"]*"| (--|#) .*/g, "").split(" ");
  const commands = [program];
  for (const word of words) {
    const children = commands.at(-1)!.commands;
    if (children.length === 0 || !/^[a-z]/.test(word)) break;
    const child = children.find((command) => command.name() === word);
    if (!child) return [word];
    commands.push(child);
  }
  const flags = commands.flatMap(({ options }) => options.map(({ long }) => long));
  return words.filter((word) => /^--\w/.test(word) && ![...flags, "--help"].includes(word));
}

test("every command and flag that the docs name exists", () => {
  const named = matchesIn(/(?:^|`)keryx ([a-z][^`\n]*)/gm);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter(({ found }) => unknownIn(found).length > 0)).toEqual([]);
  expect(["remember", "task finish", "task run ID --force"].flatMap(unknownIn)).toEqual([
    "remember",
    "finish",
    "--force",
  ]);
});

test("every script that the docs run exists", () => {
  const { scripts } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const named = matchesIn(/(?:npm run|npx tsx) ([\w:/.-]+)/g);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter(({ found }) => !(found in scripts || existsSync(packageFile(found))))).toEqual([]);
});
