import { MAX_INDEXED_FILES, MAX_OUTPUT_BYTES, UNINDEXED_FOLDERS } from "../../outputs/limits.ts";
import { outputSettings } from "../../outputs/settings.ts";
import { indexTool, readBackTools } from "./outputs.ts";
import { schemaOf } from "./tool.ts";

/** What the Hermes plugin is told about outputs. It lays the `[outputs]` table of `config.toml` over the defaults. */
export const outputPluginSettings = (): object => ({
  tools: [...readBackTools, indexTool].map(schemaOf),
  defaults: outputSettings.parse({}),
  maxBytes: MAX_OUTPUT_BYTES,
  maxFiles: MAX_INDEXED_FILES,
  unindexedFolders: UNINDEXED_FOLDERS,
});
