import { z } from "zod";
import { pausesSchema } from "../../engine/pauses.ts";
import { forwardedRoute, machineRoute, memoryRoute } from "../../http/route.ts";
import { exportedSchema, exportPlaceSchema, parcelOf, parcelSchema } from "../../memory/export.ts";
import { foreignInput, OUTCOMES, takeIn } from "../../memory/foreign.ts";
import { importedSchema } from "../../memory/import.ts";
import { linksSchema } from "../../memory/people.ts";
import { dryRunSchema, nameSchema, ownerSchema } from "../../memory/schemas.ts";

const links = z.object({ links: linksSchema });
const pauses = z.object({ pauses: pausesSchema });

export const ownerRoutes = [
  memoryRoute({
    path: "/v1/owners",
    summary: "List the owners, the links between them, and the pauses.",
    output: z.object({ owners: z.array(z.string()), ...links.shape, ...pauses.shape }),
    handle: (_, { engine }) => engine.admin.owners(),
  }),
  forwardedRoute({
    path: "/v1/link",
    summary: "Let an account share an owner's memory.",
    input: z.object({ account: nameSchema, owner: ownerSchema }),
    output: links,
    handle: async ({ account, owner }, { engine }) => ({ links: await engine.admin.link(account, owner) }),
  }),
  forwardedRoute({
    path: "/v1/unlink",
    summary: "Part an account from the owner it was linked to. Each keeps what it stored.",
    input: z.object({ account: nameSchema }),
    output: links,
    handle: async ({ account }, { engine }) => ({ links: await engine.admin.link(account) }),
  }),
  machineRoute({
    path: "/v1/pause",
    summary: "Start or end a pause. What is said in one is neither captured nor imported later.",
    input: z.object({ paused: z.boolean() }),
    output: z.object({ paused_since: z.iso.datetime().optional() }),
    handle: async ({ paused }, { engine }) => ({ paused_since: await engine.admin.setPaused(paused) }),
  }),
  forwardedRoute({
    path: "/v1/export",
    summary: "Read one owner's records and tombstones exactly as stored, a parcel at a time.",
    input: z.object({ owner: ownerSchema, ...exportPlaceSchema.shape }),
    output: exportedSchema,
    handle: ({ owner, ...place }, { engine }) =>
      engine.read(owner, (person) => parcelOf(owner, person.log(owner), place)),
  }),
  memoryRoute({
    path: "/v1/import",
    summary: "Merge in an exported parcel, or exported pauses.",
    input: z.object({
      parcel: parcelSchema.optional(),
      pauses: pausesSchema.optional(),
      dry_run: dryRunSchema,
      include_deleted: z
        .boolean()
        .optional()
        .describe("Also bring back entries that were deleted from a file by hand."),
    }),
    output: importedSchema,
    handle: ({ parcel, pauses, ...options }, { engine }) => engine.admin.import(parcel, pauses, options),
  }),
  forwardedRoute({
    path: "/v1/import/records",
    summary: "Take in another product's records, without doubling any or bringing back what was forgotten.",
    input: foreignInput,
    output: z.object({ outcomes: z.array(z.enum(OUTCOMES)).describe("One for each record, in order.") }),
    handle: async (input, { engine }) => ({
      outcomes: await engine.writing(input.owner, ({ memory }) => takeIn(memory, input)),
    }),
  }),
] as const;
