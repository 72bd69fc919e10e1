import { z } from "zod";
import { readToml } from "./base/toml.ts";
import { consolidationSettings } from "./consolidate/settings.ts";
import { runSettings, taskSettings } from "./control/settings.ts";
import { remoteSettings } from "./engine/remote/settings.ts";
import { everosSettings } from "./hosts/everos/settings.ts";
import { boardSettings } from "./hosts/hermes/board/schemas.ts";
import { serverSettings } from "./http/settings.ts";
import { memorySettings } from "./memory/settings.ts";
import { embeddingSettings, llmSettings, rerankSettings } from "./models/settings.ts";
import { outputSettings } from "./outputs/settings.ts";
import { providerSettings } from "./providers/settings.ts";

export const configSchema = z.strictObject({
  server: serverSettings.prefault({}),
  remote: remoteSettings.prefault({}),
  memory: memorySettings.prefault({}),
  consolidation: consolidationSettings.prefault({}),
  providers: providerSettings.extend({ everos: everosSettings.prefault({}) }).prefault({}),
  outputs: outputSettings.prefault({}),
  runs: runSettings.prefault({}),
  tasks: taskSettings.prefault({}),
  board: boardSettings.prefault({}),
  llm: llmSettings.prefault({}),
  embedding: embeddingSettings.prefault({}),
  rerank: rerankSettings.prefault({}),
});

export type Config = z.infer<typeof configSchema>;

/** Reads `config.toml`. A missing file means the defaults. */
export const loadConfig = (path: string): Config => readToml(path, configSchema, "invalid_config");
