import { once } from "node:events";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import { ERROR_STATUS, KeryxError } from "../base/errors.ts";
import { parseJson } from "../base/input.ts";
import { refusal } from "../engine/rights.ts";
import { readBody, withParkedBody } from "../http/body.ts";
import { faultOf } from "../http/route.ts";
import { consolePages } from "./console/pages.ts";
import { EVENT_STREAM_PATH, streamEvents } from "./event-stream.ts";
import { type Access, type Guard, requireOperator } from "./guard.ts";
import { openApiDocument } from "./openapi.ts";
import { addOperations } from "./operations.ts";
import { dispatch, type ServerRoute } from "./route.ts";
import { routes } from "./routes/index.ts";
import type { Services } from "./services.ts";
import { RateLimited } from "./tokens.ts";

/** A signed-in console acts as the operator. Undefined for any other caller, who must show a token. */
function consoleAccess({ incoming, outgoing }: HttpBindings, { signIn, activity }: Services): Access | undefined {
  if (!signIn.admits(incoming)) return undefined;
  outgoing.setHeader("cache-control", "no-store").setHeader("x-content-type-options", "nosniff");
  if (incoming.url?.startsWith(EVENT_STREAM_PATH)) {
    // An open console keeps the server from idling out, until it leaves or is signed out.
    const closed = activity.during(() => once(outgoing, "close", { signal: signIn.signedOut }));
    closed.catch(() => outgoing.destroy());
  }
  return "operator";
}

export type App = Hono<{ Bindings: HttpBindings; Variables: { access: Access } }>;

/** Throws unless the route is open to this caller. One that is closed never has its body read. */
function servicesFor(access: Access, route: ServerRoute, services: Services): Services {
  if (route.reach === "operator") requireOperator(access);
  if (typeof access === "string") return services;
  const limits = { ...access, holder: "This token", confirm: () => services.tokens.confirm(access) };
  // With the memory elsewhere, this server could not tell whom a link reaches.
  if (route.reach !== "memory" || services.config.remote.url) throw refusal(limits, `may not call ${route.path}`);
  return { ...services, engine: services.engine.as(limits) };
}

/** A `deployed` server is one that other machines call. */
export function createApp(services: Services, guard: Guard, deployed: boolean): App {
  const app: App = new Hono();

  const addMetrics = addOperations(app, services, deployed);
  app.use(consolePages(services.signIn));
  app.use(async (context, next) => {
    context.set("access", consoleAccess(context.env, services) ?? (await guard(context.env.incoming)));
    return services.activity.during(next);
  });

  addMetrics();
  // Runs can be forgotten by themselves, which the engine does not hear of.
  app.use("/v1/runs/forget", (_, next) => next().then(() => void services.erasures.emit("erased")));
  for (const route of routes as readonly ServerRoute[]) {
    app.on(route.method, route.path, async (context) => {
      const { incoming } = context.env;
      const engine = incoming.headers["x-keryx-paused"] ? services.engine.inPause() : services.engine;
      const given = servicesFor(context.get("access"), route, { ...services, engine });
      if (route.maxBytes)
        return context.json(await withParkedBody(incoming, route.maxBytes, (body) => route.handle(body, given)));
      const body = route.method === "GET" ? {} : parseJson(await readBody(incoming));
      return context.json(await dispatch(route, body, given));
    });
  }
  app.get(EVENT_STREAM_PATH, async (context) => {
    requireOperator(context.get("access"));
    const { journal } = await services.control.open();
    const ended = streamEvents(
      journal,
      services.erasures,
      context.env.incoming,
      context.env.outgoing,
      services.control.stopping,
    );
    // Someone is watching, so the server is not idle.
    void services.activity.during(() => ended);
    return RESPONSE_ALREADY_SENT;
  });
  app.get("/v1/openapi.json", (context) => context.json(openApiDocument(routes)));

  app.notFound(({ req }) => {
    const method = routes.find((route) => route.path === req.path)?.method;
    throw new KeryxError(
      "not_found",
      method ? `${req.path} takes ${method}.` : "No such route. /v1/openapi.json lists them all.",
    );
  });

  app.onError((cause, context) => {
    const { code, message } = faultOf(cause, context.req.path);
    if (cause instanceof RateLimited) context.header("retry-after", String(cause.waitSeconds));
    // A fault's message may name the database or a file, which only this machine's own callers are told.
    const isWithheld = ERROR_STATUS[code] >= 500 && typeof context.get("access") !== "string";
    const told = isWithheld ? `The server could not answer (${code}). Its log says why.` : message;
    return context.json({ error: { code, message: told } }, ERROR_STATUS[code]);
  });

  return app;
}
