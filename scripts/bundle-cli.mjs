// Joins the modules that every `keryx` command loads into dist/cli/main.js.
// Node would spend longer finding and linking them than running them.
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const dist = fileURLToPath(new URL("../dist", import.meta.url));
const cli = join(dist, "cli");

/** Of what is imported on use, only the way to `keryx search` is joined. */
const SEARCH = join(cli, "actions/memory.js");

/** The client is joined into a file of its own, which spares `keryx --help` the loading of HTTP. */
const CLIENT = join(dist, "client/connect.js");

/** `instanceof` needs there to be one `KeryxError`. */
const ERRORS = join(dist, "base/errors.js");

const BANNER = `// Code from commander is under the MIT licence that its own package carries.
import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);`;

await build({
  entryPoints: { main: join(cli, "main.js"), "joined-client": CLIENT },
  outdir: cli,
  allowOverwrite: true,
  bundle: true,
  format: "esm",
  platform: "node",
  banner: { js: BANNER },
  plugins: [
    {
      name: "leave-the-rest-apart",
      setup(bundler) {
        bundler.onResolve({ filter: /./ }, ({ path, kind, importer, resolveDir }) => {
          if (!importer.startsWith(dist) || path === "commander" || path.startsWith("node:")) return undefined;
          if (!path.startsWith(".")) return { external: true };
          const file = join(resolveDir, path);
          if (file === CLIENT) return { path: "./joined-client.js", external: true };
          const isApart = file === ERRORS || (kind === "dynamic-import" && file !== SEARCH);
          return isApart ? { path: `./${relative(cli, file).replaceAll(sep, "/")}`, external: true } : undefined;
        });
      },
    },
  ],
});
