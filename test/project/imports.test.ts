import { readdirSync, readFileSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { packageFile } from "../../src/base/paths.ts";
import { filesUnder } from "../support/scratch.ts";

/** From the bottom up. A part may import its own layer and those below. */
const LAYERS = [
  ["base"],
  ["store", "models"],
  ["recall"],
  ["memory"],
  ["consolidate", "outputs", "plans", "providers", "tools", "hermes", "importers", "control", "client", "config.ts"],
  ["server", "mcp"],
  ["cli", "index.ts"],
];

/** Types may point up: the client takes its types from the routes. */
const IMPORT = /(?:^(?:import|export) (?!type )[^;]*?from |^import |(?<!typeof )import\()"(\.[^"]+)"/gm;

const source = packageFile("src");
const layerOf = (path: string) => LAYERS.findIndex((parts) => parts.includes(path.split("/")[0]!));

/** What a file imports from a higher layer, or from outside `src/`. The config gathers each section's settings. */
const strayImports = (path: string, code: string) =>
  [...code.matchAll(IMPORT)]
    .map((match) => posix.join(posix.dirname(path), match[1]!))
    .filter((target) => layerOf(target) > layerOf(path) || layerOf(target) < 0)
    .filter((target) => !(path === "config.ts" && target.endsWith("/settings.ts")))
    .map((target) => `${path} -> ${target}`);

test("each part of the source has a layer", () => {
  expect(
    readdirSync(source)
      .filter((name) => !name.startsWith("."))
      .sort(),
  ).toEqual(LAYERS.flat().sort());
});

test("imports point from the front ends to the capabilities, and from those to the store and the models", () => {
  const stray = filesUnder(source).flatMap((file) =>
    strayImports(relative(source, file).replaceAll(sep, "/"), readFileSync(file, "utf8")),
  );
  expect(stray).toEqual([]);
});

test.each([
  'import { a } from "../server/app.ts";',
  'import {\n  a,\n  type B,\n} from "../server/app.ts";',
  'export * from "../server/app.ts";',
  'import "../server/app.ts";',
  'const { a } = await import("../server/app.ts");',
  'import { a } from "../server/settings.ts";',
  'import { a } from "../../bench/speed.ts";',
])("the store may not say %j", (code) => {
  expect(strayImports("store/store.ts", code)).toHaveLength(1);
});
