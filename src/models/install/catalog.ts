// What Keryx downloads, with the version and checksum of each file.
import { CONFIG_FILE, POOLING_FILE, SAFETENSORS_FILE, TOKENIZER_CONFIG_FILE, TOKENIZER_FILE } from "../onnx/layout.ts";
import { RUNTIME_PACKAGE, type RuntimeKind } from "../onnx/runtime.ts";
import { GRANITE, MINILM } from "../settings.ts";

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

export interface ModelRevision {
  revision: string;
  files: RemoteFile[];
}

const file = (path: string, bytes: number, hex: string): RemoteFile => ({
  path,
  bytes,
  checksum: { algorithm: "sha256", hex },
});

/** From the `dist.integrity` that npm lists. */
const sha512 = (base64: string): Checksum => ({
  algorithm: "sha512",
  hex: Buffer.from(base64, "base64").toString("hex"),
});

/** The models that are fetched at a fixed revision, and are known to be quick. */
export const PINNED_MODELS: Record<string, ModelRevision | undefined> = {
  [GRANITE]: {
    revision: "d0638e6c9b1f30388df3fd3187951b547c422883",
    files: [
      file(SAFETENSORS_FILE, 194_889_568, "f3ea88b230492811046145513710e76b4cc8c2ad49e8708da0e7247e548903be"),
      file(TOKENIZER_FILE, 25_301_672, "4f2842d568e2724370aec203652a42ac783c7937f8347a1a2cc7506d71f1582f"),
      file(CONFIG_FILE, 1_216, "de948b0bdc6f356afad7a84b276d8dd7e7fe10fb9add1bb5e610621c28e41ebc"),
      file(POOLING_FILE, 313, "8bc5c9a40814fcf48d2fbe7cfeff4bee6736c3c2a823ba0ce098985c59d12ab7"),
    ],
  },
  [MINILM]: {
    revision: "751bff37182d3f1213fa05d7196b954e230abad9",
    files: [
      file("onnx/model_quantized.onnx", 22_972_370, "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"),
      file(TOKENIZER_FILE, 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"),
      file(TOKENIZER_CONFIG_FILE, 366, "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3"),
    ],
  },
};

export const RUNTIME_VERSION = "1.31.1";
export const PLATFORM = `${process.platform}/${process.arch}`;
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
