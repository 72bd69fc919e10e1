import { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import { nameSchema } from "../memory/schemas.ts";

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

/** The rights of a caller who reaches some owners' memory, and nothing else on this machine. */
export interface Limits extends Pick<Grant, "owners" | "prefixes" | "read_only"> {
  /** Who the caller is, as the start of a refusal: "This token". */
  holder: string;
  /** Throws if the rights have been withdrawn since they were given. */
  confirm?(): void;
}

export type Rights = "all" | Limits;

export const refusal = ({ holder }: Limits, reason: string): KeryxError =>
  new KeryxError("forbidden", `${holder} ${reason}.`);

export const beyondMemory = (limits: Limits): KeryxError => refusal(limits, "reaches only its owners' memory");

/** Throws unless the limits cover these owners, and every account that shares a memory with one of them. */
export function checkReach(limits: Limits, owners: string[], membersOf: (owner: string) => string[]): void {
  limits.confirm?.();
  for (const owner of owners) {
    if (!covers(limits, owner)) throw refusal(limits, `does not reach ${owner}`);
    if (!membersOf(owner).every((member) => covers(limits, member)))
      throw refusal(limits, `does not reach every account that is linked with ${owner}`);
  }
}
