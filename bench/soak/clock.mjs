// Preloaded into the server under soak. It shifts `Date`, in every thread, by as much as the parent last said.
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";

if (isMainThread) setEnvironmentData("clock", new SharedArrayBuffer(8));
const shiftMs = new Float64Array(/** @type {SharedArrayBuffer} */ (getEnvironmentData("clock")));

if (isMainThread) {
  shiftMs[0] = Number(process.env.CLOCK_SHIFT_MS);
  process.on("message", (ms) => shiftMs.set([Number(ms)]));
  process.channel?.unref();
}

const trueNow = Date.now;
Date.now = () => trueNow() + (shiftMs[0] ?? 0);
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
});
