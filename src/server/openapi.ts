import { z } from "zod";
import { ERROR_STATUS } from "../base/errors.ts";
import { VERSION } from "../base/version.ts";
import { eventSchema } from "../control/schemas.ts";
import { EVENT_STREAM_PATH, eventStreamQuery } from "./event-stream.ts";
import type { ServerRoute } from "./route.ts";

const errorSchema = z.object({ error: z.object({ code: z.enum(Object.keys(ERROR_STATUS)), message: z.string() }) });

function jsonSchema(schema: z.ZodType): object {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return converted;
}

const json = (schema: z.ZodType): object => ({ content: { "application/json": { schema: jsonSchema(schema) } } });

const FAULT = { $ref: "#/components/responses/error" };
const OPERATOR_ONLY = [{ operator: [] }];

const eventStream = (): object => ({
  get: {
    summary: "Follow the journal, as server-sent events.",
    security: OPERATOR_ONLY,
    parameters: Object.entries(eventStreamQuery.shape).map(([name, schema]) => ({
      name,
      in: "query",
      schema: jsonSchema(schema),
    })),
    responses: {
      200: {
        description: "Each `data` is one event",
        content: { "text/event-stream": { schema: jsonSchema(eventSchema) } },
      },
      default: FAULT,
    },
  },
});

export function openApiDocument(routes: readonly ServerRoute[]): object {
  const operation = ({ method, summary, input, output, reach }: ServerRoute): object => ({
    [method.toLowerCase()]: {
      summary,
      security: reach === "operator" ? OPERATOR_ONLY : undefined,
      requestBody: method === "POST" ? { required: true, ...json(input) } : undefined,
      responses: { 200: { description: "Done", ...json(output) }, default: FAULT },
    },
  });
  return {
    openapi: "3.1.0",
    info: { title: "Keryx", version: VERSION },
    security: [{ token: [] }, ...OPERATOR_ONLY],
    paths: {
      ...Object.fromEntries(routes.map((route) => [route.path, operation(route)])),
      [EVENT_STREAM_PATH]: eventStream(),
    },
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer", description: "From server.json, or from `keryx token create`." },
        operator: { type: "http", scheme: "bearer", description: "From operator.token." },
      },
      responses: { error: { description: "A fault, with its cause", ...json(errorSchema) } },
    },
  };
}
