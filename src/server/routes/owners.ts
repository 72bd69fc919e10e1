import { z } from "zod";
import { foreignInput, OUTCOMES, takeIn } from "../../memory/foreign.ts";
import { pausesSchema } from "../../memory/pauses.ts";
import { linksSchema } from "../../memory/people.ts";
import { dryRunSchema, nameSchema, ownerSchema } from "../../memory/schemas.ts";
import { parcelOf, parcelSchema, unpack } from "../../memory/transfer.ts";
import { route } from "../route.ts";

const links = z.object({ links: linksSchema });
const pauses = z.object({ pauses: pausesSchema });

export const ownerRoutes = [
  route({
    method: "GET",
    path: "/v1/owners",
    summary: "List the owners, the links between them, and the pauses.",
    input: z.object({}),
    output: z.object({ owners: z.array(z.string()), ...links.shape, ...pauses.shape }),
    async handle(_, { memory }) {
      await memory.refresh();
      return { owners: await memory.owners(), links: memory.people.links, pauses: memory.pauses.all };
    },
  }),
  route({
    method: "POST",
    path: "/v1/link",
    summary: "Let an account share an owner's memory.",
    input: z.object({ account: nameSchema, owner: ownerSchema }),
    output: links,
    async handle({ account, owner }, { memory, consolidator }) {
      await memory.people.link(account, owner);
      consolidator.copies.clear();
      return { links: memory.people.links };
    },
  }),
  route({
    method: "POST",
    path: "/v1/unlink",
    summary: "Part an account from the owner it was linked to. Each keeps what it stored.",
    input: z.object({ account: nameSchema }),
    output: links,
    async handle({ account }, { memory, consolidator }) {
      await memory.people.unlink(account);
      consolidator.copies.clear();
      return { links: memory.people.links };
    },
  }),
  route({
    method: "POST",
    path: "/v1/pause",
    summary: "Start or end a pause. What is said in one is neither captured nor imported later.",
    input: z.object({ paused: z.boolean() }),
    output: z.object({ paused_since: z.iso.datetime().optional() }),
    async handle({ paused }, { memory }) {
      await (paused ? memory.pauses.pause() : memory.pauses.resume());
      return { paused_since: memory.pauses.since };
    },
  }),
  route({
    method: "POST",
    path: "/v1/export",
    summary: "Read one owner's records and marks exactly as stored, a parcel at a time.",
    input: z.object({ owner: ownerSchema, offset: z.int().min(0).default(0) }),
    output: z.object({ parcel: parcelSchema, next: z.number().optional(), total: z.number() }),
    handle: ({ owner, offset }, { memory }) =>
      memory.people.use(owner, (person) => parcelOf(owner, person.log(owner), offset)),
  }),
  route({
    method: "POST",
    path: "/v1/import",
    summary: "Merge in an exported parcel, or exported pauses.",
    input: z.object({ parcel: parcelSchema.optional(), pauses: pausesSchema.optional(), dry_run: dryRunSchema }),
    output: z.object({ stored: z.number() }),
    async handle({ parcel, pauses, dry_run: isDryRun }, { memory }) {
      if (pauses && !isDryRun) await memory.pauses.merge(pauses);
      return { stored: parcel ? await unpack(memory, parcel, isDryRun) : 0 };
    },
  }),
  route({
    method: "POST",
    path: "/v1/import/records",
    summary: "Take in another product's records, without doubling any or bringing back what was forgotten.",
    input: foreignInput,
    output: z.object({ outcomes: z.array(z.enum(OUTCOMES)).describe("One for each record, in order.") }),
    handle: async (input, { memory }) => ({ outcomes: await takeIn(memory, input) }),
  }),
] as const;
