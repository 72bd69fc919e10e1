import { z } from "zod";
import { grantSchema, tokenSchema } from "../../engine/rights.ts";
import { operatorServerRoute } from "../route.ts";

export const tokenRoutes = [
  operatorServerRoute({
    method: "POST",
    path: "/v1/tokens/create",
    summary: "Make a token that reaches some owners' memory and nothing else.",
    input: grantSchema,
    output: tokenSchema.extend({ token: z.string().describe("Given this once: only its hash is kept.") }),
    remote: "refuse",
    handle: (grant, { tokens }) => tokens.create(grant),
  }),
  operatorServerRoute({
    method: "GET",
    path: "/v1/tokens",
    summary: "List the tokens, without their secrets.",
    input: z.object({}),
    output: z.object({ tokens: z.array(tokenSchema) }),
    handle: async (_, { tokens }) => ({ tokens: await tokens.list() }),
  }),
  operatorServerRoute({
    method: "POST",
    path: "/v1/tokens/revoke",
    summary: "End a token, from the next request on.",
    input: z.object({ id: z.string() }),
    output: z.object({ revoked: z.string() }),
    handle: ({ id }, { tokens }) => tokens.revoke(id).then(() => ({ revoked: id })),
  }),
] as const;
