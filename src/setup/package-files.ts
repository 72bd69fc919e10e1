import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { KeryxError } from "../base/errors.ts";

interface Manifest {
  name: string;
  files?: string[];
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

/** What no running program reads. */
const UNNEEDED = /^(node_modules|__pycache__)$|\.(d\.[cm]?ts|map)$/;

const manifestOf = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

const filesAt = (root: string, path: string): string[] =>
  statSync(join(root, path)).isDirectory()
    ? readdirSync(join(root, path)).flatMap((name) => (UNNEEDED.test(name) ? [] : filesAt(root, join(path, name))))
    : [path];

/** The real folders of the packages that one package loads, by name, wherever the package manager put them. */
function dependenciesOf(folder: string): [name: string, folder: string][] {
  const manifest = manifestOf(folder);
  const { dependencies, optionalDependencies = {}, peerDependencies = {}, peerDependenciesMeta } = manifest;
  const peers = Object.keys(peerDependencies).filter((name) => !peerDependenciesMeta?.[name]?.optional);
  const places = createRequire(join(folder, "package.json")).resolve.paths("any-package") ?? [];
  return [...Object.keys({ ...dependencies, ...optionalDependencies }), ...peers].flatMap((name) => {
    const found = places.map((place) => join(place, name)).find((path) => existsSync(join(path, "package.json")));
    if (found) return [[name, realpathSync(found)] as [string, string]];
    if (name in optionalDependencies || peers.includes(name)) return [];
    throw new KeryxError("not_found", `${manifest.name} needs ${name}, which is missing. Install Keryx afresh.`);
  });
}

/** The files of a copy of a package that runs on its own: each one's source, by its path in the copy. */
export function standaloneFiles(root: string): Map<string, string> {
  const shipped = ["package.json", "LICENSE", ...(manifestOf(root).files ?? [])];
  const own = shipped.filter((path) => existsSync(join(root, path))).flatMap((path) => filesAt(root, path));
  const files = new Map(own.map((path) => [path, join(root, path)]));

  // A package goes to the top unless another version of it would be found first. `scopes` are its lookup folders.
  const placed = new Map<string, string>();
  const queue = [{ folder: realpathSync(root), scopes: ["node_modules"] }];
  for (const { folder, scopes } of queue) {
    for (const [name, source] of dependenciesOf(folder)) {
      const visible = scopes.map((scope) => placed.get(join(scope, name))).find(Boolean);
      if (visible === source) continue;
      const outer = visible ? scopes : scopes.slice(-1);
      const place = join(outer[0] ?? "", name);
      placed.set(place, source);
      for (const path of filesAt(source, "")) files.set(join(place, path), join(source, path));
      queue.push({ folder: source, scopes: [join(place, "node_modules"), ...outer] });
    }
  }
  return files;
}
