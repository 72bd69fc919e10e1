// Holds one provider module, so that its crash or endless loop is not the server's.
import { parentPort, workerData } from "node:worker_threads";
import { messageOf } from "../../base/errors.ts";
import type { Reply, Request, Setup } from "./messages.ts";

type Hooks = Partial<Record<string, (...args: unknown[]) => unknown>>;

async function load({ url, options }: Setup): Promise<Hooks> {
  const { default: exported } = await import(url);
  const provider = typeof exported === "function" ? await exported(options) : exported;
  if (typeof provider?.isAvailable === "function") return provider;
  throw new Error("Its default export is neither a provider with `isAvailable` nor a function that gives one.");
}

const loading = load(workerData);
const calls = new Map<number, AbortController>();
const reply = (message: Reply): void => parentPort?.postMessage(message);

parentPort?.on("message", async (request: Request) => {
  const { id } = request;
  if (request.hook === undefined) {
    calls.get(id)?.abort();
    return reply({ id, error: "It was cancelled." });
  }
  const controller = new AbortController();
  calls.set(id, controller);
  try {
    const value = await (await loading)[request.hook]?.(...request.args, {
      ...request.call,
      signal: controller.signal,
    });
    // What the other hooks resolve to is of no use, and may be something that cannot cross threads.
    reply({ id, value: request.hook.startsWith("on") ? undefined : value });
  } catch (error) {
    reply({ id, error: messageOf(error) });
  } finally {
    calls.delete(id);
  }
});
