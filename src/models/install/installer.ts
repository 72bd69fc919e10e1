// The entry point of the process that fills the user's cache. Its one argument is an `InstallPlan` as JSON.
import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { errnoOf, messageOf } from "../../base/errors.ts";
import { waitForLock } from "../../base/lock.ts";
import { toFault } from "../../base/thread.ts";
import { buildGraph } from "../convert/encoders.ts";
import { packVocabulary } from "../onnx/granite-tokenizer.ts";
import { SAFETENSORS_FILE } from "../onnx/layout.ts";
import { loadRuntime } from "../onnx/runtime.ts";
import { ONE_THREAD, openSession } from "../onnx/session.ts";
import { GRANITE } from "../settings.ts";
import { type Download, modelDownload, runtimeDownload, totalBytes } from "./downloads.ts";
import type { InstallerMessage } from "./ensure.ts";
import { type InstallPlan, needsPreparing, PREPARED_GRAPH, PREPARED_VOCABULARY, weightsOf } from "./plan.ts";
import { isUntouched, verifyChecksums, writeVerifiedFolder } from "./verified-folder.ts";

const PROGRESS_STEPS = 200;

const tell = (message: InstallerMessage): Promise<unknown> =>
  new Promise((resolve) => process.send?.(message, resolve));

const isWhole = async (folder: string): Promise<boolean> => isUntouched(folder) || verifyChecksums(folder);

async function downloadMissing(plan: InstallPlan): Promise<void> {
  const downloads: (Download & { folder: string })[] = [];
  if (plan.fromHub && !(await isWhole(plan.modelFolder))) {
    void tell({});
    // What was prepared may come from an older revision than the one that is fetched now.
    rmSync(plan.preparedFolder, { recursive: true, force: true });
    downloads.push({ ...(await modelDownload(plan.model)), folder: plan.modelFolder });
  }
  if (!(await isWhole(plan.runtime.folder))) {
    downloads.push({ ...runtimeDownload(plan.runtime.kind), folder: plan.runtime.folder });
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
async function optimize(plan: InstallPlan, draft: string): Promise<void> {
  const session = await loadRuntime(plan.runtime).InferenceSession.create(join(plan.modelFolder, weightsOf(plan)), {
    ...ONE_THREAD,
    // The level above this one ties the result to the processor.
    graphOptimizationLevel: "extended",
    optimizedModelFilePath: join(draft, PREPARED_GRAPH),
    extra: { session: { optimized_model_external_initializers_file_name: `${PREPARED_GRAPH}_data` } },
  });
  await session.release();
}

async function convert({ model, modelFolder, runtime }: InstallPlan, draft: string): Promise<void> {
  // A runtime that does not suit the machine fails before the work rather than after it.
  loadRuntime(runtime);
  const graph = join(draft, PREPARED_GRAPH);
  buildGraph(modelFolder, graph);
  if (model === GRANITE) packVocabulary(modelFolder, join(draft, PREPARED_VOCABULARY));
  // If the first run crashes, it ends this process and not the server.
  const safetensors = join(modelFolder, SAFETENSORS_FILE);
  const session = await openSession({ runtime, graph, safetensors, optimized: true, pooling: "mean" });
  await session.embed([[0, 1]]);
  await session.close();
}

async function install(plan: InstallPlan): Promise<void> {
  process.umask(0o077);
  mkdirSync(dirname(plan.lock), { recursive: true });
  // npm's configuration is then the user's, whichever project the server was started in.
  process.chdir(dirname(plan.lock));
  await waitForLock(plan.lock, () => tell({}));
  await downloadMissing(plan);
  if (needsPreparing(plan) && !(await isWhole(plan.preparedFolder))) {
    void tell({});
    const prepare = weightsOf(plan) === SAFETENSORS_FILE ? convert : optimize;
    await writeVerifiedFolder(plan.preparedFolder, (draft) => prepare(plan, draft));
  }
}

process.on("disconnect", () => process.exit(1));
const plan: InstallPlan = JSON.parse(process.argv[2] as string);
try {
  await install(plan);
  process.exit(0);
} catch (error) {
  const fault = toFault(error);
  if (/^E[A-Z]+$/.test(errnoOf(error) ?? "")) {
    fault.message = `The model cannot be saved (${messageOf(error)}). Make room in ${dirname(plan.lock)}, or set XDG_CACHE_HOME to a writable folder.`;
  }
  await tell({ fault });
  process.exit(1);
}
