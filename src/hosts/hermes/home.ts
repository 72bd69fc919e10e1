import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Home, hermesHome } from "../../base/paths.ts";

/** A profile's data folder lies in its Hermes home, whichever profile the server was started from. */
export const hermesHomeOf = ({ root }: Home): string =>
  ["config.yaml", "state.db"].some((name) => existsSync(join(dirname(root), name))) ? dirname(root) : hermesHome();
