import { KeryxError, messageOf } from "../base/errors.ts";
import { digest } from "../base/hash.ts";
import type { DownloadProgress, ModelSource } from "./embedder.ts";
import { isEndpoint } from "./endpoint.ts";
import { loadEndpointEmbedder } from "./endpoint-embedder.ts";
import { PINNED_MODELS } from "./install/catalog.ts";
import { folderStamp, installationOf } from "./install/installation.ts";
import { isUntouched } from "./install/verified-folder.ts";
import { DEFAULT_MODEL, type EmbeddingSettings } from "./settings.ts";

/** Raise it when a change to this code changes the vectors, so that cached ones are dropped. */
const VECTOR_FORMAT = 1;

/** Which of a model's folders in the user's cache are whole. */
const installStamp = (model: string): string =>
  (["native", "wasm"] as const)
    .map((kind) => installationOf(model, kind))
    .map((installation) =>
      [installation.modelFolder, installation.preparedFolder, installation.runtime.folder].map(isUntouched),
    )
    .join();

export function modelSource(settings: EmbeddingSettings): ModelSource {
  const name = settings.model ?? DEFAULT_MODEL;
  const identify = (...parts: unknown[]): string =>
    digest(JSON.stringify([VECTOR_FORMAT, name, settings.passage_prefix, ...parts]));
  if (isEndpoint(settings)) {
    return {
      name,
      identity: identify(settings.base_url),
      backoff: { firstMs: 500, longestMs: 60_000 },
      load: (options) => loadEndpointEmbedder(settings, options),
    };
  }
  return {
    name,
    identity: identify(settings.pooling, PINNED_MODELS[name]?.revision ?? false, folderStamp(name)),
    backoff: { firstMs: 5_000, longestMs: 600_000 },
    installStamp: () => installStamp(name),
    load: async (options) => (await import("./onnx/embedder.ts")).loadOnnxEmbedder(name, settings.pooling, options),
  };
}

/**
 * Fetches what is missing of the configured local model and its runtime, and checks that they run.
 * `onProgress` is called only if something is downloaded. With an endpoint, or embedding off, it does nothing.
 */
export async function ensureModel(
  settings: EmbeddingSettings,
  onProgress: (progress: DownloadProgress) => void = () => {},
): Promise<void> {
  if (!settings.enabled || isEndpoint(settings)) return;
  try {
    const embedder = await modelSource(settings).load({
      signal: new AbortController().signal,
      onDownload: (progress) => progress && onProgress(progress),
    });
    await embedder.close();
  } catch (cause) {
    throw new KeryxError("unavailable", messageOf(cause), { cause });
  }
}
