import { realpathSync } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import { KeryxError } from "../base/errors.ts";
import { ensureOperatorToken, isSameSecret } from "../control/operator.ts";

export const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** The token in `server.json` is an agent's: it covers memory and outputs. The operator's covers everything. */
export type Access = "agent" | "operator";

export type Guard = (headers: IncomingHttpHeaders) => Access;

export function requireOperator(access: Access): void {
  if (access !== "operator")
    throw new KeryxError("forbidden", "This needs the operator's token, not the one in server.json.");
}

/** Throws unless a request comes from this machine, from no other site's page, with a token, for this data folder. */
export function createGuard(token: string, dataFolder: string): Guard {
  const operatorToken = ensureOperatorToken(dataFolder);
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
    const given = /^bearer +(\S+)/i.exec(authorization)?.[1] ?? "";
    const isAgent = isSameSecret(given, token);
    if (!isAgent && !isSameSecret(given, operatorToken)) {
      throw new KeryxError("unauthorized", "Send the token from server.json as `Authorization: Bearer <token>`.");
    }
    if (typeof folder === "string" && !isOwnFolder(folder))
      throw new KeryxError("wrong_folder", "This server owns another data folder.");
    return isAgent ? "agent" : "operator";
  };
}
