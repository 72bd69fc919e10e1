import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { extract } from "tar";
import { z } from "zod";
import {
  CONFIG_FILE,
  findWeights,
  holdsWeightsOf,
  POOLING_FILE,
  SAFETENSORS_FILE,
  TOKENIZER_CONFIG_FILE,
  TOKENIZER_FILE,
} from "../onnx/layout.ts";
import type { RuntimeKind } from "../onnx/runtime.ts";
import { type ModelRevision, PINNED_MODELS, type RemoteFile, RUNTIME_PACKAGES, RUNTIME_VERSION } from "./catalog.ts";
import { modelHub, npmRegistry, type Remote } from "./remote.ts";

/** The files of one folder in the cache, ready to be fetched. */
export interface Download {
  bytes: number;
  into(folder: string, onBytes: (count: number) => void): Promise<void>;
}

export const totalBytes = (parts: { bytes: number }[]): number => parts.reduce((sum, part) => sum + part.bytes, 0);

export function runtimeDownload(kind: RuntimeKind): Download {
  const packages = RUNTIME_PACKAGES[kind];
  return {
    bytes: totalBytes(packages),
    async into(folder, onBytes) {
      const registry = npmRegistry();
      const file = join(folder, "package.tgz");
      for (const { name, keep, ...pin } of packages) {
        await registry.download({ path: `${name}/-/${name}-${RUNTIME_VERSION}.tgz`, ...pin }, file, onBytes);
        const cwd = join(folder, "node_modules", name);
        await mkdir(cwd, { recursive: true });
        const filter = (path: string): boolean => keep.test(path.replace("package/", ""));
        await extract({ file, cwd, filter, strip: 1, strict: true, preserveOwner: false });
        await rm(file);
      }
    },
  };
}

const hubModel = z.object({ sha: z.string().regex(/^[0-9a-f]+$/) });
const hubTree = z.array(
  z.object({ path: z.string(), size: z.int(), oid: z.string(), lfs: z.object({ oid: z.string() }).optional() }),
);

/** The needed files of a model's newest revision, with the checksums that the hub lists. */
async function listModel(hub: Remote, model: string): Promise<ModelRevision> {
  const { sha: revision } = hubModel.parse((await hub.pages(`api/models/${model}`))[0]);
  const tree = hubTree.parse((await hub.pages(`api/models/${model}/tree/${revision}?recursive=true`)).flat());
  const weights = findWeights(model, (file) => tree.some(({ path }) => path === file));
  const needed = [weights, TOKENIZER_FILE, TOKENIZER_CONFIG_FILE, POOLING_FILE];
  if (weights === SAFETENSORS_FILE) needed.push(CONFIG_FILE);
  const files = tree
    .filter(({ path }) => needed.includes(path) || holdsWeightsOf(weights, path))
    .map<RemoteFile>(({ path, size, oid, lfs }) => ({
      path,
      bytes: size,
      checksum: lfs ? { algorithm: "sha256", hex: lfs.oid } : { algorithm: "git", hex: oid },
    }));
  return { revision, files };
}

export async function modelDownload(model: string): Promise<Download> {
  const pinned = PINNED_MODELS[model];
  const hub = modelHub(pinned ? undefined : process.env.HF_TOKEN);
  const { revision, files } = pinned ?? (await listModel(hub, model));
  return {
    bytes: totalBytes(files),
    async into(folder, onBytes) {
      for (const file of files) {
        await hub.download(
          { ...file, path: `${model}/resolve/${revision}/${file.path}` },
          join(folder, file.path),
          onBytes,
        );
      }
    },
  };
}
