import { readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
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

const source = packageFile("src");
const layerOf = (path: string) => LAYERS.findIndex((parts) => parts.includes(relative(source, path).split(sep)[0]!));

test("imports point from the front ends to the capabilities, and from those to the store and the models", () => {
  const files = filesUnder(source).filter((path) => path.endsWith(".ts"));
  expect(files.filter((path) => layerOf(path) < 0)).toEqual([]);
  // Types may point up: the client takes its types from the routes. A section's settings belong to the config.
  const upward = files.flatMap((path) =>
    [...readFileSync(path, "utf8").matchAll(/(?:^(?:import|export) (?!type )[^;]*?from |import\()"(\.[^"]+)"/gm)]
      .map((match) => join(dirname(path), match[1]!))
      .filter((target) => layerOf(target) > layerOf(path) && !target.endsWith("settings.ts"))
      .map((target) => `${relative(source, path)} -> ${relative(source, target)}`),
  );
  expect(upward).toEqual([]);
});
