import { realpathSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { isSameSecret } from "../base/credentials.ts";
import { KeryxError } from "../base/errors.ts";
import { ensureOperatorToken } from "../control/paths.ts";
import type { Token } from "../engine/rights.ts";
import { isAllowedHost, LOOPBACK_HOST } from "../http/host-header.ts";
import type { Tokens } from "./tokens.ts";

/** The token in `server.json` is an agent's: it covers memory and outputs. The operator's covers everything. */
export type Access = "agent" | "operator" | Token;

export type Guard = (request: IncomingMessage) => Promise<Access> | Access;

export function requireOperator(access: Access): void {
  if (access !== "operator") throw new KeryxError("forbidden", "This needs the operator's token.");
}

export function requireMetrics(access: Access): void {
  if (typeof access === "object" && !access.metrics)
    throw new KeryxError("forbidden", "This needs a token that was made with --metrics.");
}

/**
 * Throws unless a request names loopback or one of `hosts`, comes from no other site's page, and has a token.
 * The data folder's own tokens reach this machine's files, so they count only on this machine.
 */
export function createGuard(token: string, dataFolder: string, tokens: Tokens, hosts: string[]): Guard {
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

  async function issued(secret: string): Promise<Token> {
    const found = await tokens.find(secret);
    if (!found) {
      const fix =
        "Send one from `keryx token create`, or on this machine from server.json, as `Authorization: Bearer <token>`.";
      throw new KeryxError("unauthorized", `The token is missing, wrong or revoked. ${fix}`);
    }
    tokens.spend(found);
    return found;
  }

  return ({ headers, socket }) => {
    const { host = "", origin, authorization = "", "x-keryx-home": folder } = headers;
    if (!isAllowedHost(host, hosts))
      throw new KeryxError("forbidden", "The Host header must name loopback, or a name given to --allow-host.");
    if (origin !== undefined && origin !== `http://${host}`)
      throw new KeryxError("forbidden", "Pages from other sites may not call Keryx.");
    const given = /^bearer +(\S+)/i.exec(authorization)?.[1] ?? "";
    const isAgent = isSameSecret(given, token);
    const isLocal = LOOPBACK_HOST.test(host) && socket.remoteAddress?.startsWith("127.");
    if (!isLocal || (!isAgent && !isSameSecret(given, operatorToken))) return issued(given);
    if (typeof folder === "string" && !isOwnFolder(folder))
      throw new KeryxError("wrong_folder", "This server owns another data folder.");
    return isAgent ? "agent" : "operator";
  };
}
