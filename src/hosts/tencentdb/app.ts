import type { z } from "zod";
import { ERROR_STATUS, KeryxError } from "../../base/errors.ts";
import { parseInput } from "../../base/input.ts";
import { VERSION } from "../../base/version.ts";
import type { Engine } from "../../engine/engine.ts";
import { faultOf } from "../../http/route.ts";
import { bodyOf, type ProtocolApp } from "../protocol/front.ts";
import type { LackingRoutes } from "../protocol/lacking.ts";
import type { ClientSessions } from "../protocol/sessions.ts";
import { tencentdbOwner } from "./names.ts";
import { embeds, recall, searchConversations, searchMemories } from "./reading.ts";
import { captureInput, conversationsInput, endInput, memoriesInput, recallInput, seedInput } from "./schemas.ts";
import { addVersion3 } from "./version3.ts";
import { capture, endSessions, seed } from "./writing.ts";

export function tencentdbApp(
  app: ProtocolApp,
  engine: Engine,
  sessions: ClientSessions,
  lacking: LackingRoutes,
): ProtocolApp {
  function post<Input extends z.ZodType>(
    path: string,
    schema: Input,
    answer: (input: z.output<Input>, engine: Engine) => Promise<object>,
  ): void {
    app.post(path, async (call) => call.json(await answer(parseInput(schema, await bodyOf(call)), engine)));
  }

  app.get("/health", async (call) => {
    const vectorStore = await engine.refresh().then(
      () => true,
      () => false,
    );
    return call.json({
      status: vectorStore ? "ok" : "degraded",
      version: VERSION,
      uptime: Math.floor(process.uptime()),
      stores: { vectorStore, embeddingService: await engine.reading([], embeds) },
    });
  });
  post("/recall", recallInput, recall);
  post("/capture", captureInput, async (input) => {
    const recorded = await capture(input, engine, sessions);
    return { l0_recorded: recorded, scheduler_notified: engine.settings.consolidation.enabled };
  });
  post("/search/memories", memoriesInput, searchMemories);
  post("/search/conversations", conversationsInput, searchConversations);
  post("/session/end", endInput, async (input) => {
    await endSessions(tencentdbOwner(input.user_id), [input.session_key], engine);
    return { flushed: true };
  });
  post("/seed", seedInput, seed);

  addVersion3(app, engine);

  app.notFound((call) => {
    lacking.add("tencentdb", call);
    throw new KeryxError("not_found", `No such route: ${call.req.method} ${call.req.path}`);
  });
  return app.onError((cause, call) => {
    const { code, message } = faultOf(cause, call.req.path);
    const status = ERROR_STATUS[code];
    return call.json(call.req.path.startsWith("/v3/") ? { code: status, message } : { error: message }, status);
  });
}
