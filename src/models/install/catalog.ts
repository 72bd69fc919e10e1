import { isAbsolute, join } from "node:path";
import { digest } from "../../base/hash.ts";
import { expandHome, userCacheDir } from "../../base/paths.ts";
import { TOKENIZER_CONFIG_FILE, TOKENIZER_FILE } from "../onnx/layout.ts";
import { RUNTIME_PACKAGE, type Runtime, type RuntimeKind } from "../onnx/runtime.ts";
import { DEFAULT_MODEL } from "../settings.ts";

export interface Checksum {
  /** `git` is the SHA-1 by which git names a file. */
  algorithm: "sha256" | "sha512" | "git";
  hex: string;
}

export interface RemoteFile {
  path: string;
  bytes: number;
  checksum: Checksum;
}

export interface NpmPackage extends Omit<RemoteFile, "path"> {
  name: string;
  /** Which of its files are needed. */
  keep: RegExp;
}

const sha256 = (hex: string): Checksum => ({ algorithm: "sha256", hex });

/** From the `dist.integrity` that npm lists. */
const sha512 = (base64: string): Checksum => ({
  algorithm: "sha512",
  hex: Buffer.from(base64, "base64").toString("hex"),
});

export const DEFAULT_MODEL_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9";
export const DEFAULT_GRAPH = "onnx/model_quantized.onnx";
export const DEFAULT_MODEL_FILES: RemoteFile[] = [
  {
    path: DEFAULT_GRAPH,
    bytes: 22_972_370,
    checksum: sha256("afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"),
  },
  {
    path: TOKENIZER_FILE,
    bytes: 711_661,
    checksum: sha256("da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"),
  },
  {
    path: TOKENIZER_CONFIG_FILE,
    bytes: 366,
    checksum: sha256("9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3"),
  },
];

export const RUNTIME_VERSION = "1.31.1";
const PLATFORM = `${process.platform}/${process.arch}`;
const NATIVE_PLATFORMS = ["linux/x64", "linux/arm64", "darwin/arm64", "win32/x64", "win32/arm64"];

export const hasNativeBuild = (): boolean => NATIVE_PLATFORMS.includes(PLATFORM);

const COMMON_PACKAGE: NpmPackage = {
  name: "onnxruntime-common",
  bytes: 72_322,
  checksum: sha512("F+nnYNiQtmNJ95V6R/isBJqiVpdANCrsMEg1OaF+Bkbl3GAtzWLR7Ng17Ld0QtYtYJyotOHPJzOQn1Y6PLZjpg=="),
  keep: /^(package\.json|dist\/cjs\/.+\.js(on)?)$/,
};

export const RUNTIME_PACKAGES: Record<RuntimeKind, NpmPackage[]> = {
  native: [
    COMMON_PACKAGE,
    {
      name: RUNTIME_PACKAGE.native,
      bytes: 115_391_311,
      checksum: sha512("ijnSghbDHVWaQ2nDPmVccPlCHI8kH1Mx1aJ4a/qzRP16bBcVs4E3EqZQKZCkhWnbqN1tuQWxagimFtDpbPYYQw=="),
      keep: new RegExp(`^(package\\.json|dist/.+\\.js|bin/napi-v6/${PLATFORM}/.+)$`),
    },
  ],
  wasm: [
    COMMON_PACKAGE,
    {
      name: RUNTIME_PACKAGE.wasm,
      bytes: 34_586_352,
      checksum: sha512("5GeH+bWQ+HxM10z7erGlsWqryrwMbSvm/1tkIsKTT48g0fI19VXVVC435t4t7VsPdSQeS7NmuZPXrQ73k82URw=="),
      keep: /^(package\.json|dist\/ort\.node\.min\.js|dist\/ort-wasm-simd-threaded\.(mjs|wasm))$/,
    },
  ],
};

export const OPTIMIZED_GRAPH = "model.onnx";

/** Where everything lies that a model needs on one runtime. */
export interface InstallPlan {
  model: string;
  fromHub: boolean;
  modelFolder: string;
  runtime: Runtime;
  /** For the default model on the native runtime: a copy made here that loads faster, into less memory. */
  optimizedFolder: string | undefined;
  lock: string;
}

/** The folder that a model setting names, or undefined if it is a hub name. */
export function ownModelFolder(model: string): string | undefined {
  const folder = expandHome(model);
  return isAbsolute(folder) ? folder : undefined;
}

export function planInstall(model: string, kind: RuntimeKind): InstallPlan {
  const cache = userCacheDir();
  const isDefault = model === DEFAULT_MODEL;
  const ownFolder = ownModelFolder(model);
  const modelName = `${model.replace(/[^\w.-]/g, "--")}-${isDefault ? DEFAULT_MODEL_REVISION.slice(0, 8) : digest(model, 8)}`;
  const runtimeName = `${RUNTIME_VERSION}-${kind === "native" ? PLATFORM.replace("/", "-") : kind}`;
  return {
    model,
    fromHub: ownFolder === undefined,
    modelFolder: ownFolder ?? join(cache, "models", modelName),
    runtime: { kind, folder: join(cache, "runtimes", `onnxruntime-${runtimeName}`) },
    optimizedFolder: isDefault && kind === "native" ? join(cache, "models", `${modelName}-${runtimeName}`) : undefined,
    lock: join(cache, "install.lock"),
  };
}
