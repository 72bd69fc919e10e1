import { z } from "zod";
import { endpointSettings } from "../models/settings.ts";
import { DEFAULT_OWNER } from "../store/records.ts";

export const LOCAL = "local";
export const EVERYONE = "*";

const switches = {
  hooks: z.boolean().default(true).describe("Whether it is asked for context, and given what was said."),
  tools: z.boolean().default(true).describe("Whether `keryx_search` asks it too."),
};

export const owners = z
  .array(z.string().min(1))
  .default([DEFAULT_OWNER])
  .describe(`Whose conversations it takes part in; \`"${EVERYONE}"\` for everyone's.`);

/** A service behind HTTP. Naming its address is the consent to use it. */
export function service<Shape extends z.ZodRawShape>(example: string, shape: Shape) {
  const { base_url, api_key, api_key_env } = endpointSettings.shape;
  const address = base_url.describe(`Its address, such as \`${example}\`. Conversations are sent there.`);
  return z.strictObject({ base_url: address, api_key, api_key_env, ...switches, ...shape });
}

export const score = z.number().min(0).max(1);

export const mindgraphSettings = service("https://api.mindgraph.cloud", {
  owner: z.string().min(1).default(DEFAULT_OWNER).describe("The one owner whose graph the key opens."),
  min_score: score.default(0.45).describe("The least cosine similarity at which a node is added to a turn."),
});

const moduleSettings = z.strictObject({
  path: z.string().min(1).describe("A JavaScript module. A relative path starts at the data folder."),
  options: z.record(z.string(), z.unknown()).default({}).describe("Passed to its default export."),
  owners,
  ...switches,
});

const moduleName = z
  .string()
  .regex(/^[A-Za-z][\w-]{0,39}$/)
  .refine((name) => ![LOCAL, "everos", "mindgraph"].includes(name));

export const providerSettings = z.strictObject({
  deadline_ms: z.int().min(1).max(1200).default(900).describe("How long a turn waits for the other providers."),
  extra_chars: z
    .int()
    .min(0)
    .max(9000)
    .default(1500)
    .describe("By how much the budgets for the opening context and for a turn grow when there are other providers."),
  [LOCAL]: z
    .strictObject({
      hooks: switches.hooks.describe("Whether the local memory gives context unasked. It stores turns either way."),
      tools: switches.tools.describe("Whether Hermes's model is offered the `keryx_` tools."),
    })
    .prefault({}),
  mindgraph: mindgraphSettings.prefault({}),
  modules: z
    .record(moduleName, moduleSettings, {
      error: ({ code }) => (code === "invalid_key" ? "must be a plain name that no built-in provider has" : undefined),
    })
    .default({})
    .describe("Providers of your own, by name."),
});

export type ProviderSettings = z.infer<typeof providerSettings>;
export type ModuleSettings = z.infer<typeof moduleSettings>;
