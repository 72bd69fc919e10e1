import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { installationOf } from "../../src/models/install/installation.ts";
import { writeVerifiedFolder } from "../../src/models/install/verified-folder.ts";
import { GRANITE, MINILM } from "../../src/models/settings.ts";
import { MODEL_ENV } from "../support/model.ts";
import { filesUnder, makeFolder, removeFolder } from "../support/scratch.ts";
import { dot, INSTALLED, install, open, runWithVectors } from "./support.ts";

const TEXT = "My cat is called Biscuit and sleeps all day.";
const cache = makeFolder();
const inCache = (path: string) => join(cache, relative(MODEL_ENV.XDG_CACHE_HOME, path));

beforeAll(async () => {
  for (const model of [GRANITE, MINILM]) {
    await install(model);
    const { modelFolder } = installationOf(model, "native");
    cpSync(modelFolder, inCache(modelFolder), { recursive: true, preserveTimestamps: true });
  }
});
afterAll(() => removeFolder(cache));

/** Embeds as a query and in the backlog, with no `PATH`, and compares both with the native runtime's vector. */
async function expectSameVectors(model: string, before?: string) {
  const { stdout, stderr } = await runWithVectors(
    model,
    `const text = ${JSON.stringify(TEXT)};
     if (vectors.status().embedder !== "ready") throw new Error(vectors.status().reason);
     const query = await vectors.embedQuery(text, 60_000);
     const [{ values, scale }] = await new Promise((resolve) =>
       vectors.openFeed(["me"], (_, packed) => resolve(packed))
         .want([{ id: "a", owner: "me", fingerprint: "", priority: 0, passages: () => [text] }]));
     console.log(JSON.stringify([[...query], [...values].map((value) => value * scale)]));
     await vectors.close();`,
    { ...process.env, XDG_CACHE_HOME: cache, PATH: "" },
    before,
  );
  const native = (await open({ model }).embedQuery(TEXT, 60_000))!;
  for (const vector of JSON.parse(stdout)) expect(dot(native, vector)).toBeGreaterThan(0.99);
  return stderr;
}

test.each([GRANITE, MINILM])("a platform with no native build runs %s on WebAssembly", async (model) => {
  await expectSameVectors(model, `Object.defineProperty(process, "arch", { value: "riscv64" });`);
  expect(existsSync(inCache(INSTALLED.runtime.folder))).toBe(false);
});

test.each([
  ["does not load", "onnxruntime_binding.node", "built for another system"],
  ["crashes", "binding.js", 'process.kill(process.pid, "SIGILL");'],
])("a native build that %s gives way to WebAssembly", async (_, name, content) => {
  await writeVerifiedFolder(inCache(INSTALLED.runtime.folder), async (draft) => {
    cpSync(join(INSTALLED.runtime.folder, "node_modules"), join(draft, "node_modules"), { recursive: true });
    writeFileSync(filesUnder(draft).find((path) => path.endsWith(name))!, content);
  });
  expect(await expectSameVectors(GRANITE)).toContain("native_runtime_unusable");
});
