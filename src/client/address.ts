import { readFileSync, realpathSync } from "node:fs";
import type { Home } from "../base/paths.ts";

/** The content of `server.json`. */
export interface Address {
  url: string;
  token: string;
  pid: number;
  /** The real path of the data folder that the server owns. */
  home: string;
  version: string;
}

/** Undefined when the file is missing or damaged, or came along with a copy of another folder. */
export function readAddress(home: Home): Address | undefined {
  try {
    const address: Address = JSON.parse(readFileSync(home.address, "utf8"));
    return address.home === realpathSync(home.root) ? address : undefined;
  } catch {
    return undefined;
  }
}
