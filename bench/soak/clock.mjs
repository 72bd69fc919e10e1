// Preloaded into the server under soak. It shifts `Date` in the main thread by as much as the parent last said.
let shiftMs = Number(process.env.CLOCK_SHIFT_MS);
process.on("message", (ms) => {
  shiftMs = Number(ms);
});
process.channel?.unref();

const trueNow = Date.now;
Date.now = () => trueNow() + shiftMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
});
