import { timingSafeEqual } from "node:crypto";
import { realpathSync } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import { KeryxError } from "../base/errors.ts";

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

export type Guard = (headers: IncomingHttpHeaders) => void;

/** Throws unless a request comes from this machine, from no other site's page, with the token, for this data folder. */
export function createGuard(token: string, dataFolder: string): Guard {
  const expected = Buffer.from(token);
  const realFolder = realpathSync(dataFolder);
  const ownNames = new Set([dataFolder, realFolder]);

  function isOwnFolder(encoded: string): boolean {
    try {
      const folder = decodeURIComponent(encoded);
      return ownNames.has(folder) || realpathSync(folder) === realFolder;
    } catch {
      return false;
    }
  }

  return ({ host = "", origin, authorization = "", "x-keryx-home": folder }) => {
    if (!LOOPBACK_HOST.test(host))
      throw new KeryxError("forbidden", "The Host header must name this machine's loopback address.");
    if (origin !== undefined && origin !== `http://${host}`)
      throw new KeryxError("forbidden", "Pages from other sites may not call Keryx.");
    const given = Buffer.from(/^bearer +(\S+)/i.exec(authorization)?.[1] ?? "");
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
      throw new KeryxError("unauthorized", "Send the token from server.json as `Authorization: Bearer <token>`.");
    }
    if (typeof folder === "string" && !isOwnFolder(folder))
      throw new KeryxError("wrong_folder", "This server owns another data folder.");
  };
}
