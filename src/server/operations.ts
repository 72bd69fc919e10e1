import { log } from "../base/log.ts";
import type { App } from "./app.ts";
import { requireMetrics } from "./guard.ts";
import type { Metrics } from "./metrics.ts";
import { routes } from "./routes/index.ts";
import type { Services } from "./services.ts";

/**
 * Adds the probes, which need no token and tell nothing, and the counting of requests. Call it before the guard is
 * added, and the function that it returns after. A server that is not `deployed` counts from the first scrape on.
 */
export function addOperations(app: App, services: Services, deployed: boolean): () => void {
  const known = new Set<string>(routes.map(({ path }) => path));
  let metrics: Promise<Metrics> | undefined;
  const openMetrics = (): Promise<Metrics> =>
    (metrics ??= import("./metrics.ts").then((module) => module.openMetrics(services.engine)));
  if (deployed) void openMetrics();

  app.get("/healthz", (context) => context.json({ status: "ok" }));
  app.get("/readyz", (context) =>
    services.engine.refresh().then(
      () => context.json({ status: "ok" }),
      () => context.json({ status: "unavailable" }, 503),
    ),
  );
  app.use(async (context, next) => {
    if (!metrics) return next();
    const began = performance.now();
    await next();
    const ms = performance.now() - began;
    const route = known.has(context.req.path) ? context.req.path : "other";
    const { status } = context.res;
    (await metrics).observe(route, status, ms / 1000);
    const access = context.get("access");
    const caller = typeof access === "object" ? access.id : access;
    if (deployed) log("info", "request", { route, status, ms: Math.round(ms), caller });
  });
  return () => {
    app.get("/metrics", async (context) => {
      requireMetrics(context.get("access"));
      const { registry } = await openMetrics();
      return context.text(await registry.metrics(), 200, { "content-type": registry.contentType });
    });
  };
}
