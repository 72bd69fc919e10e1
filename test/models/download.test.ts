import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { dirname, join, relative } from "node:path";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import type { DownloadProgress } from "../../src/models/embedder.ts";
import { PINNED_MODELS } from "../../src/models/install/catalog.ts";
import { installationOf } from "../../src/models/install/installation.ts";
import { embeddingSettings, MINILM } from "../../src/models/settings.ts";
import { ensureModel } from "../../src/models/source.ts";
import { filesUnder, scratchFolder } from "../support/scratch.ts";
import { collect, INSTALLED, install, open, record, serve, until, writeTinyModel } from "./support.ts";

beforeAll(() => install(MINILM));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** The smaller of the pinned models. */
const settings = embeddingSettings.parse({ model: MINILM });

/** An empty home, with no proxy, registry or `PATH`, whose cache borrows one of the real cache's two folders. */
function freshHome(borrowed: "runtimes" | "models") {
  const home = scratchFolder();
  for (const name of Object.keys(process.env)) if (/^npm_config|_proxy$|^HF_/i.test(name)) vi.stubEnv(name, undefined);
  for (const name of ["HOME", "XDG_CACHE_HOME"]) vi.stubEnv(name, home);
  vi.stubEnv("PATH", "");
  mkdirSync(join(home, "keryx"));
  symlinkSync(join(dirname(INSTALLED.lock), borrowed), join(home, "keryx", borrowed));
  return { home, installation: installationOf(MINILM, "native") };
}

/** A mirror of MiniLM. `send` may spoil what it sends. */
async function mirror(send: (bytes: Buffer, response: ServerResponse) => unknown = (bytes) => bytes) {
  const requests: IncomingMessage[] = [];
  const { url } = await serve((request, _, response) => {
    requests.push(request);
    const file = request.url!.replace(`/${MINILM}/resolve/${PINNED_MODELS[MINILM]!.revision}/`, "");
    return send(readFileSync(join(INSTALLED.modelFolder, file)), response);
  });
  vi.stubEnv("HF_ENDPOINT", url);
  return { requests, url };
}

test("two callers fetch the model once, with progress; a copy is kept and a damaged one fetched again", async () => {
  const { home, installation } = freshHome("runtimes");
  const { requests } = await mirror();
  const seen: DownloadProgress[] = [];
  await Promise.all([0, 1].map(() => ensureModel(settings, (progress) => seen.push(progress))));

  expect(requests).toHaveLength(3);
  expect([seen[0], seen.at(-1)]).toEqual([0, 23_684_397].map((n) => ({ receivedBytes: n, totalBytes: 23_684_397 })));
  expect(filesUnder(join(home, "keryx/models")).filter((path) => statSync(path).mode & 0o077)).toEqual([]);

  cpSync(INSTALLED.modelFolder, installation.modelFolder, { recursive: true });
  await ensureModel(settings);
  expect(requests).toHaveLength(3);

  const graph = join(installation.modelFolder, "onnx/model_quantized.onnx");
  for (const path of [graph, join(installation.preparedFolder, "model.onnx_data")]) {
    writeFileSync(path, readFileSync(path).fill(0, 5000, 6000));
  }
  await ensureModel(settings);
  expect(requests).toHaveLength(6);
  expect(readFileSync(join(installation.preparedFolder, "model.onnx_data")).subarray(5000, 6000).some(Boolean)).toBe(
    true,
  );
});

test.each<[string, Parameters<typeof mirror>[0], RegExp]>([
  ["altered", (bytes) => bytes.fill(0, 100, 200), /checksum is wrong/],
  ["cut off", (bytes, response) => void response.write(bytes.subarray(0, 999), () => response.destroy()), /download/],
])("a download that is %s is refused, and leaves nothing", async (_, send, reason) => {
  const { home } = freshHome("runtimes");
  await mirror(send);
  await expect(ensureModel(settings)).rejects.toThrow(reason);
  expect(filesUnder(join(home, "keryx/models"))).toEqual([]);
});

test("a query does not wait for a download, and one that is interrupted heals", async () => {
  const { installation } = freshHome("runtimes");
  await mirror((bytes, response) => void response.write(bytes.subarray(0, 1_000_000)));
  const vectors = open(settings);
  expect(await vectors.embedQuery("why", 600_000)).toBeUndefined();
  await until(() => vectors.status().download?.receivedBytes);
  expect(vectors.status()).toMatchObject({ embedder: "loading", reason: expect.stringContaining("downloaded") });
  await vectors.close();
  expect(existsSync(installation.modelFolder)).toBe(false);

  await mirror();
  await ensureModel(settings);
  expect(existsSync(`${installation.modelFolder}.partial`)).toBe(false);
});

test("a failed download names the fix, and the server takes the model as soon as setup has fetched it", async () => {
  freshHome("runtimes");
  const { url } = await mirror(() => 503);
  const vectors = open(settings);
  await until(() => vectors.status().embedder === "failed");
  expect(vectors.status().reason).toMatch(/answer was 503.*HF_ENDPOINT.*keryx setup/);
  expect(vectors.status().reason).toContain(url);

  await mirror();
  // With the clock held back, the wait before a retry never ends.
  vi.spyOn(Date, "now").mockReturnValue(0);
  await ensureModel(settings);
  const { feed, received, done } = collect(vectors);
  await until(() => vectors.status().embedder === "ready");
  feed.want([record("a")]);
  await done();
  expect(received.get("a")).toHaveLength(1);
});

test("the runtime comes from the registry that .npmrc names, with its token, and is checked", async () => {
  const { home } = freshHome("models");
  const calls: unknown[] = [];
  const { url } = await serve((request) => {
    calls.push([request.url, request.headers.authorization]);
    return Buffer.from("not the package");
  });
  writeFileSync(join(home, ".npmrc"), `registry=${url}/npm\n${url.slice(5)}/npm/:_authToken=npm-secret\n`);
  const failure = await ensureModel(settings).catch((error) => error.message);

  expect(calls).toEqual([["/npm/onnxruntime-common/-/onnxruntime-common-1.31.1.tgz", "Bearer npm-secret"]]);
  expect(failure).toContain("checksum is wrong");
  expect(failure).not.toContain("npm-secret");
});

test.each(["the environment", ".npmrc"])("downloads go through the proxy that %s names", async (place) => {
  const { home } = freshHome("runtimes");
  const { requests, url } = await mirror();
  const proxy = await serve(() => 403);
  const tunnels: unknown[] = [];
  proxy.server.on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  if (place === ".npmrc") writeFileSync(join(home, ".npmrc"), `proxy=${proxy.url}\n`);
  else vi.stubEnv("HTTP_PROXY", proxy.url);

  await expect(ensureModel(settings)).rejects.toThrow("403");
  expect([tunnels, requests]).toEqual([[new URL(url).host], []]);
});

test("another model is fetched by its hub name, at one revision, from a listing of several pages, with only the files it needs", async () => {
  freshHome("runtimes");
  const weights = ["model.onnx.data", "model.onnx_data", "model.onnx_data_1"];
  const others = ["1_Pooling/config.json", "README.md", "model_fp16.onnx_data", ...weights];
  const source = writeTinyModel(scratchFolder(), Object.fromEntries(others.map((name) => [name, "{}"])));
  const tree = filesUnder(source).map((file) => {
    const bytes = readFileSync(file);
    const oid = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
    const lfs = file.endsWith(".onnx") ? { oid: createHash("sha256").update(bytes).digest("hex") } : undefined;
    return { path: relative(source, file), size: bytes.length, oid: lfs ? "0" : oid, lfs };
  });
  const fetched: string[] = [];
  const { url } = await serve(({ url }, _, response) => {
    if (url === "/api/models/acme/tiny") return { sha: "abc" };
    const listing = "/api/models/acme/tiny/tree/abc?recursive=true";
    if (url === `${listing}&cursor=2`) return tree.slice(2);
    if (url === listing) {
      response.setHeader("link", `<https://hub.invalid${listing}&cursor=2>; rel="next"`);
      return tree.slice(0, 2);
    }
    fetched.push(url!.replace("/acme/tiny/resolve/abc/", ""));
    return readFileSync(join(source, fetched.at(-1)!));
  });
  vi.stubEnv("HF_ENDPOINT", url);

  await ensureModel(embeddingSettings.parse({ model: "acme/tiny" }));
  expect(await open({ model: "acme/tiny" }).embedQuery("why", 50_000)).toHaveLength(2);
  expect(fetched.sort()).toEqual(["1_Pooling/config.json", "model.onnx", ...weights, "tokenizer.json"]);
});

test("only this platform's binaries are kept", () => {
  const binaries = filesUnder(INSTALLED.runtime.folder).filter((path) => path.includes("napi-v6"));
  expect(new Set(binaries.map((path) => dirname(path).split("napi-v6")[1]))).toEqual(
    new Set([join("/", process.platform, process.arch)]),
  );
});
