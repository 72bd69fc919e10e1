import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { packageFile } from "../../src/base/paths.ts";
import { scratchFolder } from "./scratch.ts";

/** The quoted address of one module with the exports of these files of src/, for a script in another process to import. */
export function bundleOf(...files: string[]) {
  const outfile = join(scratchFolder(), "bundle.mjs");
  const source = JSON.stringify(pathToFileURL(packageFile("src/base/paths.ts")));
  buildSync({
    stdin: { contents: files.map((file) => `export * from "./${file}";`).join(""), resolveDir: packageFile("src") },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    // The code finds the package's files as it would from src/.
    define: { "import.meta.url": source },
    banner: { js: `const require = (await import("node:module")).createRequire(${source});` },
  });
  return JSON.stringify(pathToFileURL(outfile));
}
