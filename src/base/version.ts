import { readFileSync } from "node:fs";
import { packageFile } from "./paths.ts";

export const VERSION: string = JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version;

/** Whether `version` came before this Keryx. */
export const isOlder = (version: string): boolean =>
  version !== VERSION && version.localeCompare(VERSION, "en", { numeric: true }) < 0;
