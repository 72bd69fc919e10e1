import { z } from "zod";

export const GRANITE = "ibm-granite/granite-embedding-97m-multilingual-r2";
export const MINILM = "Xenova/all-MiniLM-L6-v2";
export const DEFAULT_MODEL = GRANITE;

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
/** A relative path would mean another folder each time that the server is started from elsewhere. */
const FULL_PATH = /^(~|[A-Za-z]:)?[\\/]/;

const hasNoLogin = (url: string): boolean => !URL.canParse(url) || !(new URL(url).username || new URL(url).password);

/** How to reach a model behind HTTP. Sections add their own keys with `safeExtend`. */
export const endpointSettings = z
  .strictObject({
    base_url: z
      .url({ protocol: /^https?$/, error: "must be an http:// or https:// address" })
      .refine(hasNoLogin, "must not hold a user name or password; use api_key")
      .optional()
      .describe("The address of the API, such as `http://localhost:11434/v1`. Your text is sent there."),
    model: z.string().trim().min(1).optional().describe("The model's name at that address."),
    api_key: z.string().trim().min(1).optional().describe("Sent as a bearer token."),
    api_key_env: z
      .string()
      .regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable")
      .optional()
      .describe("The environment variable that holds the key, in place of `api_key`."),
  })
  .refine((settings) => settings.base_url === undefined || settings.model !== undefined, {
    path: ["model"],
    error: "is needed with base_url",
  })
  .refine((settings) => settings.api_key === undefined || settings.api_key_env === undefined, {
    path: ["api_key_env"],
    error: "cannot be set together with api_key",
  });

export const embeddingSettings = endpointSettings
  .safeExtend({
    enabled: z.boolean().default(true).describe("When false, nothing is downloaded and recall works by words alone."),
    model: endpointSettings.shape.model.describe(
      `With \`base_url\`, the model's name there. Without, a local model's hub name or folder; \`${DEFAULT_MODEL}\` by default.`,
    ),
    pooling: z
      .enum(["mean", "cls", "last"])
      .optional()
      .describe("How a local model's token vectors become one. By default as its files say, else `mean`."),
    english_only: z
      .boolean()
      .optional()
      .describe(
        "Whether the model knows only English, so that other text is matched by words. By default, from its name.",
      ),
    query_prefix: z.string().default("").describe('Put before each query, for models that need it, such as "query: ".'),
    passage_prefix: z.string().default("").describe('Put before each stored text, such as "passage: ".'),
  })
  .refine(({ base_url, model }) => base_url || !model || HUB_NAME.test(model) || FULL_PATH.test(model), {
    path: ["model"],
    error: `must be a hub name such as ${DEFAULT_MODEL} or a folder's full path, unless base_url is set`,
  });

export const rerankSettings = endpointSettings.refine(
  (settings) => settings.model === undefined || settings.base_url !== undefined,
  { path: ["base_url"], error: "is needed with model" },
);

export type EndpointSettings = z.infer<typeof endpointSettings>;
export type EmbeddingSettings = z.infer<typeof embeddingSettings>;
export type RerankSettings = z.infer<typeof rerankSettings>;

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
