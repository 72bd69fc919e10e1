import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { KeryxError } from "../../base/errors.ts";
import type { Engine } from "../../engine/engine.ts";
import { faultOf } from "../../http/route.ts";
import { bodyOf, type Call, type ProtocolApp } from "../protocol/front.ts";
import type { LackingRoutes } from "../protocol/lacking.ts";
import type { ClientSessions } from "../protocol/sessions.ts";
import { Intake } from "./intake.ts";
import { answerGet, answerSearch } from "./reading.ts";
import {
  addInput,
  EverosError,
  flushInput,
  getInput,
  parse,
  searchInput,
  tasksInput,
  toEverosError,
  triggerInput,
} from "./schemas.ts";
import { health, trigger } from "./status.ts";

const API = "/api/:version{v[12]}";
const KEPT_TASKS = 10_000;

/** Gives the answer an id, in its header too. */
function identify(call: Call): string {
  const id = randomUUID().replaceAll("-", "");
  call.header("x-request-id", id);
  return id;
}

const success = (call: Call, data: unknown): Response => call.json({ request_id: identify(call), data });

export function everosApp(
  app: ProtocolApp,
  engine: Engine,
  sessions: ClientSessions,
  lacking: LackingRoutes,
): ProtocolApp {
  const intake = new Intake(engine, sessions);
  /** A batch that asks to be queued is stored before it is answered, so its task has always succeeded. */
  const tasks = new LRUCache<string, { app: string; project: string; session: string; item: object }>({
    max: KEPT_TASKS,
  });

  app.get("/health", async (call) => call.json(await engine.reading([], (parts) => health(parts, engine.settings))));

  app.post(`${API}/memory/add`, async (call) => {
    const began = new Date().toISOString();
    const input = parse(addInput, await bodyOf(call));
    await intake.add(input, input.messages);
    const count = input.messages.length;
    if (!input.async_mode) return success(call, { message_count: count, status: "accumulated" });
    const id = identify(call);
    const times = { created_at: began, finished_at: new Date().toISOString() };
    const item = { id, status: "success", task_type: "memory_add", error: null, error_code: null, ...times };
    tasks.set(id, { app: input.app_id, project: input.project_id, session: input.session_id, item });
    return call.json({ request_id: id, data: { status: "queued", message_count: count, pending: 1 } }, 202);
  });

  app.post(`${API}/memory/flush`, async (call) => {
    const hasExtracted = await intake.flush(parse(flushInput, await bodyOf(call)));
    return success(call, { status: hasExtracted ? "extracted" : "no_extraction" });
  });

  app.post(`${API}/memory/search`, async (call) =>
    success(call, await answerSearch(parse(searchInput, await bodyOf(call)), engine, intake)),
  );
  app.post(`${API}/memory/get`, async (call) =>
    success(call, await answerGet(parse(getInput, await bodyOf(call)), engine)),
  );
  app.post(`${API}/ome/trigger`, async (call) =>
    call.json(await trigger(parse(triggerInput, await bodyOf(call)), engine)),
  );

  app.get(`${API}/tasks`, (call) => {
    const { page, page_size: asked, status = "success", ...scope } = parse(tasksInput, call.req.query());
    const all = [...tasks.values()]
      .filter(({ app, project }) => status === "success" && app === scope.app_id && project === scope.project_id)
      .filter(({ session }) => session === (scope.session_id ?? session));
    const size = Math.min(asked, 100);
    const items = all.slice((page - 1) * size, page * size).map(({ item }) => item);
    return success(call, { total: all.length, page, page_size: size, items });
  });
  app.get(`${API}/tasks/:id`, (call) => {
    const task = tasks.peek(call.req.param("id") ?? "");
    if (!task) throw new KeryxError("not_found", "No such task, or it has expired.");
    return success(call, task.item);
  });

  for (const area of ["knowledge", "cascade"]) {
    app.all(`${API}/${area}/*`, (call) => {
      lacking.add("everos", call);
      throw new EverosError(503, "CAPABILITY_UNAVAILABLE", `Keryx does not have EverOS's ${area} routes.`);
    });
  }
  for (const path of new Set(app.routes.flatMap(({ method, path }) => (method === "ALL" ? [] : path))))
    app.all(path, (call) => call.json({ detail: "Method Not Allowed" }, 405));
  app.notFound((call) => {
    lacking.add("everos", call);
    return call.json({ detail: "Not Found" }, 404);
  });

  return app.onError((cause, call) => {
    const { status, code, message } =
      cause instanceof EverosError ? cause : toEverosError(faultOf(cause, call.req.path));
    const error = { code, message, timestamp: new Date().toISOString(), path: call.req.path };
    return call.json({ request_id: identify(call), error }, status);
  });
}
