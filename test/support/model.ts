import { dirname } from "node:path";
import { userCacheDir } from "../../src/base/paths.ts";
import { embeddingSettings } from "../../src/models/settings.ts";
import { ensureModel } from "../../src/models/source.ts";

/** Lets a process with a scratch `HOME` use the model in the real user cache. */
export const MODEL_ENV = { XDG_CACHE_HOME: dirname(userCacheDir()) };

let ensured: Promise<void> | undefined;

/** Makes sure that the default model and its runtime are in the real user cache. Needs a build. */
export async function modelEnv() {
  ensured ??= ensureModel(embeddingSettings.parse({}));
  await ensured;
  return MODEL_ENV;
}
