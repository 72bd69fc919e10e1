import { KeryxError, messageOf } from "../base/errors.ts";
import type { DownloadProgress } from "./embedder.ts";
import { isEndpoint } from "./endpoint.ts";
import type { EmbeddingSettings } from "./settings.ts";
import { modelSource } from "./source.ts";

/**
 * Fetches what is missing of the configured ONNX model and its runtime, and checks that they run.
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
