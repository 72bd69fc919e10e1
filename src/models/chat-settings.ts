import { z } from "zod";
import { endpointSettings } from "./settings.ts";

/** Naming a model here is the consent to use it. */
export const llmSettings = endpointSettings
  .safeExtend({
    hermes: z.boolean().default(false).describe("Use the model that Hermes uses, in place of `base_url`."),
    daily_tokens: z.int().min(0).default(200_000).describe("The most tokens spent in a day, sent and received."),
    // Node's fetch gives up on an answer that has not begun after five minutes.
    timeout_seconds: z.number().positive().max(300).default(120).describe("How long one reply may take."),
  })
  .refine((settings) => settings.model === undefined || settings.base_url !== undefined, {
    path: ["base_url"],
    error: "is needed with model",
  })
  .refine((settings) => !settings.hermes || settings.base_url === undefined, {
    path: ["hermes"],
    error: "cannot be set together with base_url",
  });

export type LlmSettings = z.infer<typeof llmSettings>;
