import { z } from "zod";
import { grantSchema, tokenSchema } from "../access/schemas.ts";
import { route } from "../route.ts";

export const tokenRoutes = [
  route({
    method: "POST",
    path: "/v1/tokens/create",
    summary: "Make a token that reaches some owners' memory and nothing else.",
    operatorOnly: true,
    input: grantSchema,
    output: tokenSchema.extend({ token: z.string().describe("Given this once: only its hash is kept.") }),
    handle: (grant, { tokens }) => tokens.create(grant),
  }),
  route({
    method: "GET",
    path: "/v1/tokens",
    summary: "List the tokens, without their secrets.",
    operatorOnly: true,
    input: z.object({}),
    output: z.object({ tokens: z.array(tokenSchema) }),
    handle: async (_, { tokens }) => ({ tokens: await tokens.list() }),
  }),
  route({
    method: "POST",
    path: "/v1/tokens/revoke",
    summary: "End a token, from the next request on.",
    operatorOnly: true,
    input: z.object({ id: z.string() }),
    output: z.object({ revoked: z.string() }),
    handle: ({ id }, { tokens }) => tokens.revoke(id).then(() => ({ revoked: id })),
  }),
] as const;
