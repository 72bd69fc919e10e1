import { z } from "zod";
import { ERROR_STATUS } from "../base/errors.ts";
import { VERSION } from "../base/version.ts";
import type { Route } from "./route.ts";

const errorSchema = z.object({ error: z.object({ code: z.enum(Object.keys(ERROR_STATUS)), message: z.string() }) });

function json(schema: z.ZodType): object {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return { content: { "application/json": { schema: converted } } };
}

export function openApiDocument(routes: readonly Route[]): object {
  const operation = ({ method, summary, input, output }: Route): object => ({
    [method.toLowerCase()]: {
      summary,
      requestBody: method === "POST" ? { required: true, ...json(input) } : undefined,
      responses: { 200: { description: "Done", ...json(output) }, default: { $ref: "#/components/responses/error" } },
    },
  });
  return {
    openapi: "3.1.0",
    info: { title: "Keryx", version: VERSION },
    security: [{ token: [] }],
    paths: Object.fromEntries(routes.map((route) => [route.path, operation(route)])),
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: { error: { description: "A fault, with its cause", ...json(errorSchema) } },
    },
  };
}
