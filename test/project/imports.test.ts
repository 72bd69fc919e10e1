import { readdirSync, readFileSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { packageFile } from "../../src/base/paths.ts";
import { filesUnder } from "../support/scratch.ts";

/** What each top-level part of `src/` may import, types included. All may import `base` and `text`. */
const MAY_IMPORT: Record<string, string> = {
  base: "",
  text: "",
  models: "",
  store: "models",
  recall: "store models",
  memory: "recall store models",
  consolidate: "memory recall store models",
  folders: "memory recall store models",
  outputs: "memory store",
  control: "outputs memory store",
  plans: "control outputs",
  client: "control",
  providers: "client consolidate memory store models",
  engine: "folders providers client plans control outputs consolidate memory recall store models",
  http: "engine",
  importers: "engine client consolidate memory store",
  hosts: "importers folders http engine providers client plans control outputs consolidate memory recall store models",
  "config.ts": "hosts http engine providers control outputs consolidate memory models",
  setup: "config.ts hosts providers client control outputs memory store models",
  mcp: "engine client outputs memory",
  server:
    "setup config.ts hosts http engine folders providers client plans control outputs consolidate memory recall store models",
  cli: "server mcp setup config.ts hosts importers engine folders providers client plans control outputs consolidate memory recall store models",
  "index.ts": "hosts providers client",
};

/** The client's calls are typed by the server's list of routes. No code crosses with that type. */
const ROUTE_TYPES = 'import type { AnyRoute } from "../server/routes/index.ts";';

const IMPORT = /(?:\bfrom |^import |\bimport\(\s*)"(\.[^"]+)"/gm;

const source = packageFile("src");
const partOf = (path: string) => path.split("/")[0]!;
const allowedFor = (part: string) => [
  ...(part === "base" ? [] : part === "text" ? ["base"] : ["base", "text"]),
  ...MAY_IMPORT[part]!.split(" ").filter(Boolean),
];

const importsOf = (path: string, code: string) =>
  [...(path === "client/client.ts" ? code.replace(ROUTE_TYPES, "") : code).matchAll(IMPORT)].map((match) =>
    posix.join(posix.dirname(path), match[1]!),
  );

const strayImports = (path: string, code: string) =>
  importsOf(path, code)
    .filter((target) => ![partOf(path), ...allowedFor(partOf(path))].includes(partOf(target)))
    .map((target) => `${path} -> ${target}`);

/** The nodes that lie on a circle, or lead into one. */
function inCircles(graph: Map<string, string[]>) {
  const left = new Map(graph);
  for (let size = 0; size !== left.size; ) {
    size = left.size;
    for (const [node, targets] of left) if (!targets.some((target) => left.has(target))) left.delete(node);
  }
  return [...left.keys()];
}

const files = filesUnder(source).map((file) => ({
  path: relative(source, file).replaceAll(sep, "/"),
  code: readFileSync(file, "utf8"),
}));

test("each part of the source says what it may import", () => {
  const parts = readdirSync(source).filter((name) => !name.startsWith("."));
  expect(parts.sort()).toEqual(Object.keys(MAY_IMPORT).sort());
});

test("no part imports more than it may", () => {
  expect(files.flatMap(({ path, code }) => strayImports(path, code))).toEqual([]);
});

test("what the parts may import makes no circle", () => {
  const graph = new Map(Object.keys(MAY_IMPORT).map((part) => [part, allowedFor(part)]));
  expect(inCircles(graph)).toEqual([]);
  expect(inCircles(graph.set("control", ["hosts"]))).toContain("control");
});

test("no files load each other in a circle", () => {
  const atLoad = (code: string) => code.replace(/^(?:import|export) type [^;]*;|\bimport\(/gm, "");
  expect(inCircles(new Map(files.map(({ path, code }) => [path, importsOf(path, atLoad(code))])))).toEqual([]);
});

test.each([
  'import { a } from "../server/app.ts";',
  'import type { A } from "../memory/person.ts";',
  'import {\n  a,\n  type B,\n} from "../server/app.ts";',
  'export * from "../server/app.ts";',
  'import "../server/app.ts";',
  'const { a } = await import("../server/app.ts");',
  'import { a } from "../../bench/speed.ts";',
])("the store may not say %j", (code) => {
  expect(strayImports("store/store.ts", code)).toHaveLength(1);
});
