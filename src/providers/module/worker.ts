// Holds one provider module, so that its crash or endless loop is not the server's.
import { workerData } from "node:worker_threads";
import { answerCalls } from "../../base/thread.ts";
import type { HookRequest, ModuleSetup } from "./provider.ts";

type Hooks = Partial<Record<string, (...args: unknown[]) => unknown>>;

async function load({ url, options }: ModuleSetup): Promise<Hooks> {
  const { default: exported } = await import(url);
  const provider = typeof exported === "function" ? await exported(options) : exported;
  if (typeof provider?.isAvailable === "function") return provider;
  throw new Error("Its default export is neither a provider with `isAvailable` nor a function that gives one.");
}

const loading = load(workerData);

answerCalls(async ({ hook, args, call }: HookRequest, signal) => {
  const value = await (await loading)[hook]?.(...args, { ...call, signal });
  // What the `on` hooks resolve to is of no use, and may be something that cannot cross threads.
  return hook.startsWith("on") ? undefined : value;
});
