import { createRequire } from "node:module";
import { packageFile } from "./paths.ts";

const load = createRequire(import.meta.url);

/** Tests and benchmarks run the source as it is. */
const IS_BUNDLED = !import.meta.url.endsWith(".ts");

/**
 * Loads a package at the moment of its first use, where that cannot wait for an `import()`. The bundler cannot see
 * these, so each must be named in `LOADED_ON_USE` in scripts/build.mjs.
 */
export const loadPackage = <Exports>(name: string): Exports =>
  load(IS_BUNDLED ? packageFile(`dist/packages/${name}.cjs`) : name);
