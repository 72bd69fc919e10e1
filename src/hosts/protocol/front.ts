// What the two listeners have in common: who may call them, and how a request is read.
import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { isSameSecret } from "../../base/credentials.ts";
import { KeryxError } from "../../base/errors.ts";
import { parseJson } from "../../base/input.ts";
import { readBody } from "../../http/body.ts";
import { isAllowedHost } from "../../http/host-header.ts";

type Env = { Bindings: HttpBindings };
export type ProtocolApp = Hono<Env>;
export type Call = Context<Env>;

/** An app with no routes yet. These clients may send no token, so no page may call it, not even one of its own. */
export function protocolApp({ key, hosts }: { key: string | undefined; hosts: string[] }): ProtocolApp {
  return new Hono<Env>().use((call, next) => {
    const { host = "", origin, "sec-fetch-site": site, authorization = "" } = call.env.incoming.headers;
    if (origin !== undefined || site !== undefined)
      throw new KeryxError("forbidden", "Browsers may not call this port.");
    if (!isAllowedHost(host, hosts))
      throw new KeryxError("forbidden", "The Host header must name loopback or, with a key, an --allow-host name.");
    const given = /^bearer +(.+)/i.exec(authorization)?.[1] ?? "";
    if (key !== undefined && call.req.path !== "/health" && !isSameSecret(given, key))
      throw new KeryxError("unauthorized", "The key is missing or wrong. Send it as `Authorization: Bearer <key>`.");
    return next();
  });
}

export const bodyOf = async (call: Call): Promise<unknown> => parseJson(await readBody(call.env.incoming));
