// Bundles console/ into dist/console/: a page, assets named by their content, and the notices of what they hold.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { noticesOf } from "./notices.mjs";

const source = fileURLToPath(new URL("../console", import.meta.url));
const target = fileURLToPath(new URL("../dist/console", import.meta.url));

const { metafile } = await build({
  absWorkingDir: source,
  entryPoints: ["main.tsx", "icon.svg"],
  outdir: join(target, "assets"),
  publicPath: "/assets",
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  jsx: "automatic",
  target: ["chrome123", "firefox120", "safari17.5"],
  loader: { ".woff2": "file", ".svg": "copy" },
  legalComments: "none",
  metafile: true,
});

/** @type {(entry: string) => [string, import("esbuild").Metafile["outputs"][string]]} */
function outputOf(entry) {
  const found = Object.entries(metafile.outputs).find(([path]) => basename(path).match(entry));
  if (!found) throw new Error(`The console's build has nothing like ${entry}.`);
  return found;
}

/** @type {(path: string) => string} */
const addressOf = (path) => `/assets/${basename(path)}`;

const [script, { imports }] = outputOf("^main-.*js$");
const head = [
  `<link rel="icon" href="${addressOf(outputOf("^icon-")[0])}">`,
  `<link rel="stylesheet" href="${addressOf(outputOf("^main-.*css$")[0])}">`,
  `<script type="module" src="${addressOf(script)}"></script>`,
  ...imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${addressOf(path)}">`),
];
const page = readFileSync(join(source, "index.html"), "utf8");
writeFileSync(join(target, "index.html"), page.replace("</head>", `${head.join("\n")}\n</head>`));

writeFileSync(join(target, "LICENSES.txt"), noticesOf(source, [metafile]));
