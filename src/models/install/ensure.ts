import { fork } from "node:child_process";
import { packageFile } from "../../base/paths.ts";
import { type Fault, fromFault } from "../../base/thread.ts";
import type { DownloadProgress, LoadOptions } from "../embedder.ts";
import { RUNTIME_FAULT } from "../onnx/runtime.ts";
import { type Installation, isInstalled } from "./installation.ts";

export type InstallerMessage = { progress?: DownloadProgress } | { fault: Fault };

/** How a native library that does not suit the machine ends its process. */
const CRASHES = ["SIGILL", "SIGSEGV", "SIGABRT", "SIGBUS"];

/**
 * Installs whatever the installation lacks. That happens in a process of its own, which spares the server the memory,
 * the unpacking, and a crash of the native library at its first use.
 */
export async function ensureInstalled(installation: Installation, { signal, onDownload }: LoadOptions): Promise<void> {
  if (isInstalled(installation)) return;
  signal.throwIfAborted();
  const installer = fork(packageFile("dist/models/install/installer.js"), [JSON.stringify(installation)], {
    execArgv: [],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    signal,
  });
  let fault: Fault | undefined;
  installer.on("message", (message: InstallerMessage) => {
    if ("fault" in message) fault = message.fault;
    else onDownload(message.progress);
  });
  await new Promise<void>((resolve, reject) => {
    installer.on("error", reject).on("close", (code, endedBy) => {
      if (code === 0) return resolve();
      const message = `The model's installer ended with ${endedBy ?? `code ${code}`}. Run \`keryx setup\` to try again.`;
      reject(fromFault(fault ?? { message, code: CRASHES.includes(endedBy ?? "") ? RUNTIME_FAULT : undefined }));
    });
  });
}
