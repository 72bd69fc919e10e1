// Bundles src/ into dist/, which then needs nothing from node_modules. Plain JavaScript, so that it needs no loader.
import { execFile } from "node:child_process";
import { chmodSync, cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { noticesOf } from "./notices.mjs";

const require = createRequire(import.meta.url);
const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

/** @type {(name: string) => string} */
const folderOf = (name) => join(root, "node_modules", name);

/** Besides the command line: the library, and each file that is started as a thread or a process. */
const ENTRY_POINTS = [
  "index",
  "cli/start",
  "client/lifecycle",
  "hosts/hermes/copies/worker",
  "models/install/installer",
  "models/onnx/worker",
  "providers/module/worker",
  "server/output-worker",
];

/** What the command line imports on use, and yet keeps in its own bundle. */
const QUICK = ["client/connect", "cli/actions/memory", "cli/actions/outputs"];

/** What src/base/packages.ts may load. Each becomes a file of its own, so that only those in use take memory. */
const LOADED_ON_USE = [
  "@pnpm/npm-conf",
  "stopword",
  ...readdirSync(folderOf("chrono-node/dist/cjs/locales")).map((code) => `chrono-node/${code}`),
  ...Object.keys(require(folderOf("@orama/stemmers/package.json")).exports)
    .filter((path) => /^\.\/\w+$/.test(path))
    .map((path) => `@orama/stemmers${path.slice(1)}`),
];

/** @type {import("esbuild").BuildOptions & {metafile: true}} */
const SHARED = {
  absWorkingDir: root,
  bundle: true,
  platform: "node",
  target: "node20",
  legalComments: "none",
  metafile: true,
};

/** @type {typeof SHARED} */
const MODULES = {
  ...SHARED,
  outdir: dist,
  outbase: "src",
  format: "esm",
  // What is imported on use stays a file of its own.
  splitting: true,
  // Packages written as CommonJS expect a `require`.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};

/**
 * The command line is bundled apart, with the few modules that quick commands need. Sharing code with the rest would
 * scatter it over some twenty files, which takes Node a fifth longer to start.
 * @returns {Promise<import("esbuild").Metafile[]>}
 */
async function bundleKeryx() {
  const entryPoints = new Set(ENTRY_POINTS);
  /** @type {import("esbuild").Plugin} */
  const leaveTheRestApart = {
    name: "leave-the-rest-apart",
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, kind, resolveDir }) => {
        const name = relative(join(root, "src"), join(resolveDir, path)).replaceAll(sep, "/").slice(0, -".ts".length);
        // `instanceof` needs there to be one KeryxError.
        if (name !== "base/errors" && (kind !== "dynamic-import" || QUICK.includes(name))) return undefined;
        entryPoints.add(name);
        return { path: `../${name}.js`, external: true };
      }),
  };
  /** @type {(names: Iterable<string>) => string[]} */
  const sourcesOf = (names) => [...names].map((name) => `src/${name}.ts`);
  const cli = await build({
    ...MODULES,
    entryPoints: sourcesOf(["cli/main"]),
    chunkNames: "cli/[name]-[hash]",
    plugins: [leaveTheRestApart],
  });
  const rest = await build({ ...MODULES, entryPoints: sourcesOf(entryPoints), chunkNames: "chunks/[name]-[hash]" });
  return [cli.metafile, rest.metafile];
}

/**
 * The hook that other agents run for every event is one file of CommonJS, which Node starts sooner than a module.
 * It loads the code that starts a server only when none is running.
 * @returns {Promise<unknown>}
 */
function bundleHook() {
  return build({
    ...SHARED,
    entryPoints: ["src/cli/hook.ts"],
    outfile: join(dist, "cli/hook.cjs"),
    format: "cjs",
    define: { "import.meta.url": "fileUrl" },
    banner: { js: '"use strict"; const fileUrl = require("node:url").pathToFileURL(__filename);' },
    plugins: [
      {
        name: "leave-lifecycle-apart",
        setup: (bundler) =>
          bundler.onResolve({ filter: /\/lifecycle\.ts$/ }, () => ({ path: "../client/lifecycle.js", external: true })),
      },
    ],
  });
}

/** @returns {Promise<import("esbuild").Metafile>} */
async function bundlePackages() {
  const entryPoints = Object.fromEntries(LOADED_ON_USE.map((name) => [name, require.resolve(name)]));
  const { metafile } = await build({
    ...SHARED,
    entryPoints,
    outdir: join(dist, "packages"),
    format: "cjs",
    outExtension: { ".js": ".cjs" },
  });
  return metafile;
}

/** @returns {Promise<unknown>} */
function writeDeclarations() {
  const typescript = dirname(require.resolve("typescript/package.json"));
  return promisify(execFile)(process.execPath, [join(typescript, "bin/tsc"), "-p", "tsconfig.build.json"], {
    cwd: root,
  });
}

rmSync(dist, { recursive: true, force: true });
const [keryx, packages] = await Promise.all([
  bundleKeryx(),
  bundlePackages(),
  bundleHook(),
  writeDeclarations(),
  import("./build-console.mjs"),
]);
writeFileSync(join(dist, "LICENSES.txt"), noticesOf(root, [...keryx, packages]));
// SQLite looks for its native code in the folder above the one that its JavaScript is in.
cpSync(folderOf("@photostructure/sqlite/prebuilds"), join(dist, "prebuilds"), { recursive: true });
chmodSync(join(dist, "cli/main.js"), 0o755);
