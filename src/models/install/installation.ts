import { existsSync, readdirSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { digest } from "../../base/hash.ts";
import { expandHome, userCacheDir } from "../../base/paths.ts";
import { findWeights, SAFETENSORS_FILE } from "../onnx/layout.ts";
import type { Runtime, RuntimeKind } from "../onnx/runtime.ts";
import { PINNED_MODELS, PLATFORM, RUNTIME_VERSION } from "./catalog.ts";
import { isUntouched } from "./verified-folder.ts";

/** Raise it when the files that are prepared from a model change, so that they are made again. */
const PREPARED_FORMAT = 1;
export const PREPARED_GRAPH = "model.onnx";
export const PREPARED_VOCABULARY = "vocabulary.bin";

/** Where everything lies that a model needs on one runtime. */
export interface Installation {
  model: string;
  fromHub: boolean;
  modelFolder: string;
  runtime: Runtime;
  /** Holds the graph that is made on this machine, for a model that `needsPreparing`. */
  preparedFolder: string;
  lock: string;
}

/** The folder that a model setting names, or undefined if it is a hub name. */
function ownFolderOf(model: string): string | undefined {
  const folder = expandHome(model);
  return isAbsolute(folder) ? folder : undefined;
}

/** Tells one state of a user's model folder from another. A hub model has none. */
export function folderStamp(model: string): unknown {
  const folder = ownFolderOf(model);
  if (folder === undefined) return undefined;
  try {
    return readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => /\.onnx|\.json$|\.safetensors$/.test(path))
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

export function installationOf(model: string, kind: RuntimeKind): Installation {
  const cache = userCacheDir();
  const ownFolder = ownFolderOf(model);
  const name = ownFolder
    ? `folder-${digest(JSON.stringify([ownFolder, folderStamp(model)]))}`
    : `${model.replace(/[^\w.-]/g, "--")}-${PINNED_MODELS[model]?.revision.slice(0, 8) ?? digest(model, 8)}`;
  const runtimeName = `${RUNTIME_VERSION}-${kind === "native" ? PLATFORM.replace("/", "-") : kind}`;
  return {
    model,
    fromHub: ownFolder === undefined,
    modelFolder: ownFolder ?? join(cache, "models", name),
    runtime: { kind, folder: join(cache, "runtimes", `onnxruntime-${runtimeName}`) },
    preparedFolder: join(cache, "models", `${name}-${runtimeName}-v${PREPARED_FORMAT}`),
    lock: join(cache, "install.lock"),
  };
}

/** The file in the model's folder that it is run from. Throws if the folder holds no model. */
export const weightsOf = ({ model, modelFolder }: Installation): string =>
  findWeights(model, (file) => existsSync(join(modelFolder, file)));

export const isPinnedAndNative = ({ model, runtime }: Installation): boolean =>
  model in PINNED_MODELS && runtime.kind === "native";

/** Safetensors need a graph. A pinned model's own graph is optimised, so that it loads faster, into less memory. */
export const needsPreparing = (installation: Installation): boolean =>
  weightsOf(installation) === SAFETENSORS_FILE || isPinnedAndNative(installation);

/** Throws for a user's folder that holds no model, so that nothing is downloaded for a typing error. */
export const isInstalled = (installation: Installation): boolean =>
  (!installation.fromHub || isUntouched(installation.modelFolder)) &&
  (!needsPreparing(installation) || isUntouched(installation.preparedFolder)) &&
  isUntouched(installation.runtime.folder);
