import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/**
 * Loads a package at the moment of its first use, where that cannot wait for an `import()`. The bundler cannot see
 * these, so each must be named in `LOADED_ON_USE` in scripts/build.mjs.
 */
export const loadPackage = <Exports>(name: string): Exports => require(name);
