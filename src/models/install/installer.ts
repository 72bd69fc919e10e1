// The entry point of the process that fills the user's cache. Its one argument is an `Installation` as JSON.
import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { errnoOf, messageOf } from "../../base/errors.ts";
import { waitForLock } from "../../base/lock.ts";
import { toFault } from "../../base/thread.ts";
import { buildGraph } from "../convert/encoders.ts";
import { ONE_THREAD, openEncoder } from "../onnx/encoder.ts";
import { packVocabulary } from "../onnx/granite-tokenizer.ts";
import { SAFETENSORS_FILE } from "../onnx/layout.ts";
import { loadRuntime } from "../onnx/runtime.ts";
import { GRANITE } from "../settings.ts";
import { type Download, modelDownload, runtimeDownload, totalBytes } from "./downloads.ts";
import type { InstallerMessage } from "./ensure.ts";
import { type Installation, needsPreparing, PREPARED_GRAPH, PREPARED_VOCABULARY, weightsOf } from "./installation.ts";
import { isUntouched, verifyChecksums, writeVerifiedFolder } from "./verified-folder.ts";

const PROGRESS_STEPS = 200;

const tell = (message: InstallerMessage): Promise<unknown> =>
  new Promise((resolve) => process.send?.(message, resolve));

const isWhole = async (folder: string): Promise<boolean> => isUntouched(folder) || verifyChecksums(folder);

async function downloadMissing(installation: Installation): Promise<void> {
  const downloads: (Download & { folder: string })[] = [];
  if (installation.fromHub && !(await isWhole(installation.modelFolder))) {
    void tell({});
    // What was prepared may come from an older revision than the one that is fetched now.
    rmSync(installation.preparedFolder, { recursive: true, force: true });
    downloads.push({ ...(await modelDownload(installation.model)), folder: installation.modelFolder });
  }
  if (!(await isWhole(installation.runtime.folder))) {
    downloads.push({ ...runtimeDownload(installation.runtime.kind), folder: installation.runtime.folder });
  }
  const progress = { receivedBytes: 0, totalBytes: totalBytes(downloads) };
  let toldStep = -1;
  function advance(count: number): void {
    progress.receivedBytes += count;
    const step = Math.floor((progress.receivedBytes * PROGRESS_STEPS) / progress.totalBytes);
    if (step > toldStep) void tell({ progress });
    toldStep = step;
  }
  for (const download of downloads) {
    advance(0);
    await writeVerifiedFolder(download.folder, (draft) => download.into(draft, advance));
  }
}

/** Saves the graph as the runtime rewrites it, with its weights in a file that sessions map rather than copy. */
async function optimize(installation: Installation, draft: string): Promise<void> {
  const session = await loadRuntime(installation.runtime).InferenceSession.create(
    join(installation.modelFolder, weightsOf(installation)),
    {
      ...ONE_THREAD,
      // The level above this one ties the result to the processor.
      graphOptimizationLevel: "extended",
      optimizedModelFilePath: join(draft, PREPARED_GRAPH),
      extra: { session: { optimized_model_external_initializers_file_name: `${PREPARED_GRAPH}_data` } },
    },
  );
  await session.release();
}

async function convert({ model, modelFolder, runtime }: Installation, draft: string): Promise<void> {
  // A runtime that does not suit the machine fails before the work rather than after it.
  loadRuntime(runtime);
  const graph = join(draft, PREPARED_GRAPH);
  buildGraph(modelFolder, graph);
  if (model === GRANITE) packVocabulary(modelFolder, join(draft, PREPARED_VOCABULARY));
  // If the first run crashes, it ends this process and not the server.
  const safetensors = join(modelFolder, SAFETENSORS_FILE);
  const encoder = await openEncoder({ runtime, graph, safetensors, optimized: true, pooling: "mean" });
  await encoder.embed([[0, 1]]);
  await encoder.close();
}

async function install(installation: Installation): Promise<void> {
  process.umask(0o077);
  mkdirSync(dirname(installation.lock), { recursive: true });
  // npm's configuration is then the user's, whichever project the server was started in.
  process.chdir(dirname(installation.lock));
  await waitForLock(installation.lock, () => tell({}));
  await downloadMissing(installation);
  if (needsPreparing(installation) && !(await isWhole(installation.preparedFolder))) {
    void tell({});
    const prepare = weightsOf(installation) === SAFETENSORS_FILE ? convert : optimize;
    await writeVerifiedFolder(installation.preparedFolder, (draft) => prepare(installation, draft));
  }
}

process.on("disconnect", () => process.exit(1));
const installation: Installation = JSON.parse(process.argv[2] as string);
try {
  await install(installation);
  process.exit(0);
} catch (error) {
  const fault = toFault(error);
  if (/^E[A-Z]+$/.test(errnoOf(error) ?? "")) {
    fault.message = `The model cannot be saved (${messageOf(error)}). Make room in ${dirname(installation.lock)}, or set XDG_CACHE_HOME to a writable folder.`;
  }
  await tell({ fault });
  process.exit(1);
}
