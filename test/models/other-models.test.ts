import { rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { embeddingSettings, MINILM } from "../../src/models/settings.ts";
import { ensureModel } from "../../src/models/source.ts";
import { normalize } from "../../src/models/vector-math.ts";
import { scratchFolder } from "../support/scratch.ts";
import { collect, dot, embedAll, install, open, record, tokenVector, unpack, writeTinyModel } from "./support.ts";

beforeAll(() => install(MINILM));

const [CLS, HELLO, SEP] = [101, 7592, 102];
const CLS_POOLING = { "1_Pooling/config.json": '{"pooling_mode_cls_token": true}' };

const meanOf = (ids: number[]) =>
  normalize(Float32Array.from([0, 1], (axis) => ids.reduce((sum, id) => sum + tokenVector(id)[axis]!, 0)));

test.each([
  ["the mean by default", {}, {}, [CLS, HELLO, SEP]],
  ["what its files say", CLS_POOLING, {}, [CLS]],
  ["what the settings say", CLS_POOLING, { pooling: "last" }, [SEP]],
])("a model in a folder pools by %s", async (_, files, settings, ids) => {
  const vectors = open({ model: writeTinyModel(scratchFolder(), files), ...settings });
  const { received } = await embedAll(vectors, [record("hello")]);
  expect(dot((await vectors.embedQuery("hello", 50_000))!, meanOf(ids))).toBeCloseTo(1, 5);
  expect(dot(unpack(received.get("hello")![0]!), meanOf(ids))).toBeCloseTo(1, 3);
  expect(vectors.englishOnly).toBe(false);
});

test("replacing the model in a folder embeds everything again", async () => {
  const [model, cacheDir] = [writeTinyModel(scratchFolder()), scratchFolder()];
  const first = open({ model }, cacheDir);
  await embedAll(first, [record("hello")]);
  await first.close();
  utimesSync(join(model, "model.onnx"), 0, 0);

  const { feed } = collect(open({ model }, cacheDir));
  feed.want([record("hello")]);
  expect(feed.pending).toBe(1);
});

test.each<[string, (folder: string) => unknown, RegExp]>([
  ["is missing", (folder) => rmSync(folder, { recursive: true }), /has no model\.onnx/],
  ["has no tokenizer", (folder) => rmSync(join(folder, "tokenizer.json")), /has no tokenizer\.json/],
  ["has a broken tokenizer", (folder) => writeFileSync(join(folder, "tokenizer.json"), "{"), /cannot be read as JSON/],
  ["is not ONNX", (folder) => writeFileSync(join(folder, "model.onnx"), "text"), /model\.onnx does not load/],
  ["is not for text", (folder) => writeTinyModel(folder, {}, "pixels"), /needs an input named pixels/],
])("a model that %s is reported", async (_, spoil, reason) => {
  const model = writeTinyModel(scratchFolder());
  spoil(model);
  await expect(ensureModel(embeddingSettings.parse({ model }))).rejects.toThrow(reason);
});
