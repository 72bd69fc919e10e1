import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { userCacheDir } from "../../src/base/paths.ts";
import { installationOf } from "../../src/models/install/installation.ts";
import { modelHub } from "../../src/models/install/remote.ts";
import { isUntouched, writeVerifiedFolder } from "../../src/models/install/verified-folder.ts";
import { GRANITE, MINILM } from "../../src/models/settings.ts";
import { scratchFolder } from "../support/scratch.ts";
import { dot, INSTALLED, install, open } from "./support.ts";

beforeAll(async () => {
  for (const model of [GRANITE, MINILM]) await install(model);
});

// The example on granite's model card, and the cosines that the card gives for it.
const QUERIES = [
  "What is the tallest mountain in Japan?",
  "Wer hat das Lied Achy Breaky Heart geschrieben?",
  "ドイツの首都はどこですか？",
];
const PASSAGES = [
  "富士山は、静岡県と山梨県にまたがる活火山で、標高3776.12 mで日本最高峰の独立峰である。",
  "Achy Breaky Heart is a country song written by Don Von Tress. Originally titled Don't Tell My Heart and performed by The Marcy Brothers in 1991.",
  "Berlin ist die Hauptstadt und ein Land der Bundesrepublik Deutschland. Die Stadt ist mit rund 3,7 Millionen Einwohnern die bevölkerungsreichste Kommune Deutschlands.",
];
const COSINES = [0.8869, 0.6658, 0.7213, 0.6792, 0.9577, 0.642, 0.7534, 0.6771, 0.9112];

async function embed(settings: object, texts: string[]) {
  const vectors = open(settings);
  return (await Promise.all(texts.map((text) => vectors.embedQuery(text, 50_000)))) as Float32Array[];
}

test("granite's graph gives the cosines on its model card", async () => {
  const vectors = await embed({ model: GRANITE }, [...QUERIES, ...PASSAGES]);
  const cosines = vectors.slice(0, 3).flatMap((query) => vectors.slice(3).map((passage) => dot(query, passage)));
  expect(Math.max(...cosines.map((cosine, i) => Math.abs(cosine - COSINES[i]!)))).toBeLessThan(0.012);
});

test("granite's graph keeps to the local attention window in a text that is longer than it", async () => {
  const [long, ...queries] = await embed({ model: GRANITE }, [PASSAGES.join(" "), ...QUERIES]);
  // From a run in full precision. Without the window, the last would be 0.848.
  const expected = [0.8443, 0.8134, 0.8234];
  expect(Math.max(...queries.map((query, i) => Math.abs(dot(query, long!) - expected[i]!)))).toBeLessThan(0.012);
});

/** The weights that MiniLM's ONNX export was made from, kept in the real user cache. */
async function miniLmSafetensors() {
  const folder = join(userCacheDir(), "models", "test-minilm-safetensors");
  if (isUntouched(folder)) return folder;
  await writeVerifiedFolder(folder, async (draft) => {
    const path =
      "sentence-transformers/all-MiniLM-L6-v2/resolve/1110a243fdf4706b3f48f1d95db1a4f5529b4d41/model.safetensors";
    const checksum = {
      algorithm: "sha256",
      hex: "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
    } as const;
    await modelHub(undefined).download({ path, bytes: 90868376, checksum }, join(draft, "model.safetensors"), () => {});
    copyFileSync(join(INSTALLED.modelFolder, "tokenizer.json"), join(draft, "tokenizer.json"));
    const sizes = { hidden_size: 384, num_hidden_layers: 6, num_attention_heads: 12 };
    const config = { model_type: "bert", ...sizes, hidden_act: "gelu", layer_norm_eps: 1e-12 };
    writeFileSync(join(draft, "config.json"), JSON.stringify(config));
  });
  return folder;
}

test("a BERT model's graph gives the vectors of its published ONNX export", async () => {
  const model = await miniLmSafetensors();
  await install(model);
  const texts = [...QUERIES, ...PASSAGES, PASSAGES.join(" ")];
  const [built, exported] = [await embed({ model }, texts), await embed({ model: MINILM }, texts)];
  expect(Math.min(...built.map((vector, i) => dot(vector, exported[i]!)))).toBeGreaterThan(0.98);
});

const header = (json: string) =>
  Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), Buffer.from(json)]);
const norm = (dtype: string) =>
  header(JSON.stringify({ "embeddings.norm.weight": { dtype, shape: [384], data_offsets: [0, 768] } }));

test.each([
  ["of another architecture", { model_type: "t5" }, norm("BF16"), /no BERT or ModernBERT/],
  ["that are something else", {}, "version https://git-lfs.github.com/spec/v1", /is not a safetensors file/],
  ["in float16", {}, norm("F16"), /no float32 or bfloat16 embeddings\.norm/],
  ["that are cut short", {}, norm("BF16"), /is cut short/],
])("safetensors %s are reported, and leave nothing", async (_, change, weights, reason) => {
  const model = scratchFolder();
  const config = JSON.parse(readFileSync(join(installationOf(GRANITE, "native").modelFolder, "config.json"), "utf8"));
  writeFileSync(join(model, "config.json"), JSON.stringify({ ...config, ...change }));
  writeFileSync(join(model, "tokenizer.json"), "{}");
  writeFileSync(join(model, "model.safetensors"), weights);
  await expect(install(model)).rejects.toThrow(reason);
  expect(existsSync(installationOf(model, "native").preparedFolder)).toBe(false);
});
