import { execFile } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { onTestFinished, vi } from "vitest";
import { installationOf } from "../../src/models/install/installation.ts";
import { embeddingSettings, MINILM } from "../../src/models/settings.ts";
import { ensureModel } from "../../src/models/source.ts";
import type { Embeddable, PackedVector, Vectors } from "../../src/models/types.ts";
import { openVectors } from "../../src/models/vectors.ts";
import { bundleOf } from "../support/bundle.ts";
import { scratchFolder } from "../support/scratch.ts";

/** MiniLM's place in the real user cache. */
export const INSTALLED = installationOf(MINILM, "native");

/** Makes sure that a model and its runtime are in the real user cache. */
export const install = (model: string) => ensureModel(embeddingSettings.parse({ model }));

export const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 50_000, interval: 5 });

export function open(settings: object = {}, cacheDir = scratchFolder()) {
  const vectors = openVectors({ cacheDir, settings: embeddingSettings.parse(settings) });
  onTestFinished(() => vectors.close());
  return vectors;
}

export const record = (id: string, text = id, more: Partial<Embeddable> = {}): Embeddable => ({
  id,
  owner: "me",
  fingerprint: text,
  passages: () => [text],
  priority: 0,
  ...more,
});

/** A feed, and all that its sink has received. */
export function collect(vectors: Vectors, owners = ["me"]) {
  const received = new Map<string, PackedVector[]>();
  const feed = vectors.openFeed(owners, (id, packed) => received.set(id, packed));
  return { feed, received, done: () => until(() => feed.pending === 0) };
}

export async function embedAll(vectors: Vectors, records: Embeddable[]) {
  const collected = collect(vectors);
  collected.feed.want(records);
  await collected.done();
  return collected;
}

export const unpack = ({ values, scale }: PackedVector) => Float32Array.from(values, (value) => value * scale);

export const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, value, i) => sum + value * b[i]!, 0);

/** A server on loopback for the current test. What the handler returns is sent as JSON, a number as a status. */
export async function serve(handle: (request: IncomingMessage, body: any, response: ServerResponse) => unknown) {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const answer = await handle(request, body && JSON.parse(body), response);
    if (typeof answer === "number") response.writeHead(answer).end();
    else if (answer !== undefined) response.end(Buffer.isBuffer(answer) ? answer : JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Runs code in a new process, in which `vectors` is open on the built package, and gives what it printed. */
export async function runWithVectors(model: string, code: string, env: NodeJS.ProcessEnv, before = "") {
  const script = `${before}
    const { openVectors, embeddingSettings } = await import(${bundleOf("models/vectors.ts", "models/settings.ts")});
    const vectors = openVectors({ cacheDir: ${JSON.stringify(scratchFolder())}, settings: embeddingSettings.parse(${JSON.stringify({ model })}) });
    while (vectors.status().embedder === "loading") await new Promise((resolve) => setTimeout(resolve, 10));
    ${code}`;
  return promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { env });
}

const varint = (n: number): number[] => (n < 128 ? [n] : [(n % 128) + 128, ...varint(Math.floor(n / 128))]);

function field(number: number, ...value: (number | string | Buffer)[]) {
  if (typeof value[0] === "number") return Buffer.from([number * 8, ...varint(value[0])]);
  const bytes = Buffer.concat(value.map((part) => Buffer.from(part as Buffer)));
  return Buffer.concat([Buffer.from([number * 8 + 2, ...varint(bytes.length)]), bytes]);
}

/** The vector that the tiny model gives a token. */
export const tokenVector = (id: number) => [Math.cos(id), Math.sin(id)];

/** Writes an ONNX model that looks each token up in a table. It takes 32-bit ids, and no other input. */
export function writeTinyModel(folder: string, files: Record<string, string> = {}, input = "input_ids") {
  const [FLOAT, INT32, VOCABULARY] = [1, 6, 30522];
  const table = Float32Array.from(Array.from({ length: VOCABULARY }, (_, id) => tokenVector(id)).flat());
  const port = (name: string, type: number) => [field(1, name), field(2, field(1, field(1, type)))];
  const graph = [
    field(1, field(1, "table"), field(1, input), field(2, "tokens"), field(4, "Gather")),
    field(2, "tiny"),
    field(
      5,
      field(1, VOCABULARY),
      field(1, 2),
      field(2, FLOAT),
      field(8, "table"),
      field(9, Buffer.from(table.buffer)),
    ),
    field(11, ...port(input, INT32)),
    field(12, ...port("tokens", FLOAT)),
  ];
  writeFileSync(join(folder, "model.onnx"), Buffer.concat([field(1, 8), field(7, ...graph), field(8, field(2, 13))]));
  copyFileSync(join(INSTALLED.modelFolder, "tokenizer.json"), join(folder, "tokenizer.json"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
