import { z } from "zod";
import { nameSchema } from "../../memory/schemas.ts";

export const grantSchema = z.object({
  name: z.string().max(200).default("").describe("A reminder of who holds it."),
  owners: z.array(nameSchema).default([]).describe("The owners whose memory it reaches."),
  prefixes: z.array(z.string().max(512)).default([]).describe("It also reaches each owner whose name starts so."),
  read_only: z.boolean().default(false),
  metrics: z.boolean().default(false).describe("Whether it may read /metrics."),
  per_minute: z.int().min(1).default(1200).describe("How many requests each server answers in a minute."),
});

export const tokenSchema = grantSchema.extend({ id: z.string(), created: z.iso.datetime() });

export type Grant = z.output<typeof grantSchema>;
export type Token = z.output<typeof tokenSchema>;

export const covers = ({ owners, prefixes }: Pick<Grant, "owners" | "prefixes">, owner: string): boolean =>
  owners.includes(owner) || prefixes.some((prefix) => owner.startsWith(prefix));
