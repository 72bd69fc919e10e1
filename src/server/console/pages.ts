import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { HttpBindings } from "@hono/node-server";
import type { Context, MiddlewareHandler } from "hono";
import { getMimeType } from "hono/utils/mime";
import { errnoOf, KeryxError } from "../../base/errors.ts";
import { packageFile } from "../../base/paths.ts";
import { PASS_HEADER, SIGN_IN_PATH } from "./protocol.ts";
import type { SignIn } from "./sign-in.ts";

type PageContext = Context<{ Bindings: HttpBindings }>;

const ASSET = /^\/assets\/\w[\w.-]*$/;

const HEADERS = {
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
};

/** The terminal makes style sheets, which carry the nonce, and colours its cells through `style` attributes. */
const policy = (nonce: string): string =>
  [
    "default-src 'none'",
    ...["script", "connect", "img", "font"].map((kind) => `${kind}-src 'self'`),
    `style-src 'self' 'nonce-${nonce}'`,
    "style-src-attr 'unsafe-inline'",
    ...["base-uri", "form-action", "frame-ancestors"].map((directive) => `${directive} 'none'`),
  ].join("; ");

function built(path: string): Promise<Buffer> {
  return readFile(packageFile(`dist/console${path}`)).catch((error) => {
    throw errnoOf(error) === "ENOENT" ? new KeryxError("not_found", "The console has no such file.") : error;
  });
}

const compressed = new Map<string, Buffer>();

/** An asset's name holds a hash of its content, so a browser may keep it for good. */
async function asset({ req }: PageContext): Promise<Response> {
  const headers = new Headers({
    ...HEADERS,
    "content-type": getMimeType(req.path) ?? "application/octet-stream",
    "cache-control": "public, max-age=31536000, immutable",
    vary: "accept-encoding",
  });
  if (!req.header("accept-encoding")?.includes("gzip"))
    return new Response(new Uint8Array(await built(req.path)), { headers });
  const bytes = compressed.get(req.path) ?? (await promisify(gzip)(await built(req.path)));
  compressed.set(req.path, bytes);
  headers.set("content-encoding", "gzip");
  return new Response(new Uint8Array(bytes), { headers });
}

async function page(context: PageContext): Promise<Response> {
  const nonce = randomBytes(16).toString("base64");
  const html = (await built("/index.html")).toString().replace("{nonce}", nonce);
  return context.html(html, 200, { ...HEADERS, "content-security-policy": policy(nonce), "cache-control": "no-store" });
}

function redeem(context: PageContext, signIn: SignIn): Response {
  signIn.requireKnownHost(context.env.incoming);
  const session = signIn.redeem(context.req.header(PASS_HEADER) ?? "");
  return context.json({ session }, 200, { "cache-control": "no-store" });
}

/** Serves the built console, which holds no data and so needs no sign-in. All else is passed on. */
export const consolePages =
  (signIn: SignIn): MiddlewareHandler<{ Bindings: HttpBindings }> =>
  async (context, next) => {
    const { path, method } = context.req;
    if (path === SIGN_IN_PATH && method === "POST") return redeem(context, signIn);
    if (path.startsWith("/v1/") || (method !== "GET" && method !== "HEAD")) return next();
    const isPage = path === "/" || context.req.header("accept")?.includes("text/html");
    const answer = ASSET.test(path) ? asset : isPage && page;
    if (!answer) return next();
    signIn.requireKnownHost(context.env.incoming);
    return answer(context);
  };
