// Joins the modules of the thread for outputs into its entry point, since a tool call waits while they load.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const entry = fileURLToPath(new URL("../dist/server/output-worker.js", import.meta.url));

await build({
  entryPoints: [entry],
  outfile: entry,
  allowOverwrite: true,
  bundle: true,
  format: "esm",
  platform: "node",
  // The first is native, and the second a single file.
  external: ["@photostructure/sqlite", "@orama/stemmers"],
  banner: { js: "// Code from zod is under the MIT licence that its own package carries." },
});
