import { createServer } from "node:http";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import {
  createMcpHandler,
  hostHeaderValidationResponse,
  localhostAllowedHostnames,
  type McpServerFactory,
  originValidationResponse,
} from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { lastingSecret } from "../base/credentials.ts";
import { listen } from "../base/listen.ts";
import type { Home } from "../base/paths.ts";
import { MAX_BODY_BYTES } from "../outputs/limits.ts";

export interface HttpEndpoint {
  url: string;
  tokenFile: string;
  close(): Promise<void>;
}

/** Serves Streamable HTTP on the loopback address, to holders of the token, and to no web page. */
export async function serveHttp(home: Home, port: number, factory: McpServerFactory): Promise<HttpEndpoint> {
  // Unlike the server's own token it outlasts a restart, because it is written into a host's configuration.
  const tokenFile = join(home.root, "mcp-token");
  const handler = createMcpHandler(factory, { maxRequestBodySize: MAX_BODY_BYTES });
  const app = new Hono()
    .use(
      async ({ req }, next) =>
        hostHeaderValidationResponse(req.raw, localhostAllowedHostnames()) ??
        originValidationResponse(req.raw, []) ??
        (await next()),
    )
    .use(bearerAuth({ token: lastingSecret(tokenFile) }))
    .all("/mcp", ({ req }) => handler.fetch(req.raw));
  const server = createServer(getRequestListener(app.fetch));
  return {
    url: `${await listen(server, port)}/mcp`,
    tokenFile,
    async close() {
      await handler.close();
      server.close().closeAllConnections();
    },
  };
}
