import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../base/hash.ts";
import type { ModelSource } from "./embedder.ts";
import { isEndpoint } from "./endpoint.ts";
import { loadEndpointEmbedder } from "./endpoint-embedder.ts";
import { DEFAULT_MODEL_REVISION, ownModelFolder, planInstall } from "./install/catalog.ts";
import { isInstalled } from "./install/ensure.ts";
import { DEFAULT_MODEL, type EmbeddingSettings } from "./settings.ts";

/** Raise it when a change to this code changes the vectors, so that cached ones are dropped. */
const VECTOR_FORMAT = 1;

/** Tells one state of a user's model folder from another. */
function folderStamp(folder: string): unknown {
  try {
    return readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => /\.onnx|\.json$/.test(path))
      .sort()
      .map((path) => {
        const { size, mtimeMs } = statSync(join(folder, path));
        return [path, size, mtimeMs];
      });
  } catch {
    // Loading the model reports what is wrong with the folder.
    return undefined;
  }
}

export function modelSource(settings: EmbeddingSettings): ModelSource {
  const name = settings.model ?? DEFAULT_MODEL;
  const identify = (...parts: unknown[]): string =>
    digest(JSON.stringify([VECTOR_FORMAT, name, settings.passage_prefix, ...parts]));
  if (isEndpoint(settings)) {
    return {
      name,
      identity: identify(settings.base_url),
      retryDelaysMs: [500, 2_000, 5_000, 15_000, 30_000, 60_000],
      load: (options) => loadEndpointEmbedder(settings, options),
    };
  }
  const folder = ownModelFolder(name);
  return {
    name,
    identity: identify(
      settings.pooling,
      name === DEFAULT_MODEL && DEFAULT_MODEL_REVISION,
      folder && folderStamp(folder),
    ),
    retryDelaysMs: [5_000, 60_000, 600_000],
    installStamp: () => (["native", "wasm"] as const).map((kind) => isInstalled(planInstall(name, kind))).join(),
    load: async (options) => (await import("./onnx/embedder.ts")).loadOnnxEmbedder(name, settings.pooling, options),
  };
}
