import { rmSync, statSync, truncateSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { KeryxError } from "../../base/errors.ts";
import { makePrivateFolder } from "../../base/files.ts";
import { type Lock, tryLock } from "../../base/lock.ts";
import type { Home } from "../../base/paths.ts";
import { makeNewFilesPrivate } from "../../base/processes.ts";
import { isOlder } from "../../base/version.ts";
import { readAddress } from "../../client/address.ts";
import { keepHeapSmall } from "../../server/heap.ts";
import type { Action } from "../context.ts";

const LOCK_WAIT_MS = 30_000;
const MAX_LOG_BYTES = 1_000_000;

/**
 * A holder with no address is on its way in or out: wait to see which, so that a turn during an idle exit gets a server.
 * The server of an older Keryx is replaced.
 */
async function lockUnlessServed(home: Home): Promise<Lock | undefined> {
  for (const deadline = performance.now() + LOCK_WAIT_MS; performance.now() < deadline; await setTimeout(20)) {
    const lock = tryLock(home.lock);
    if (lock) return lock;
    const address = readAddress(home);
    if (!address) continue;
    if (!isOlder(address.version)) return undefined;
    await (await import("../../client/lifecycle.ts")).stopServer(home);
  }
  return undefined;
}

interface Flags {
  port?: number;
  everosPort?: number;
  tencentdbPort?: number;
  onDemand?: boolean;
  listenAll?: boolean;
  allowHost?: string[];
}

export const serve: Action<Flags> = async ({ home, options, print }) => {
  if (options.listenAll && !options.allowHost)
    throw new KeryxError("invalid_input", "--listen-all needs --allow-host, with the names that clients will use.");
  makeNewFilesPrivate();
  makePrivateFolder(home.root);
  const lock = await lockUnlessServed(home);
  if (!lock) {
    if (options.onDemand) return;
    throw new KeryxError("conflict", `A server already runs on ${home.root}. \`keryx stop\` ends it.`);
  }
  rmSync(home.address, { force: true });
  if ((statSync(home.log, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES) truncateSync(home.log);
  // A log that cannot be written, as on a full disk, must not end the server.
  process.stderr.on("error", () => {});

  keepHeapSmall();
  const server = await import("../../server/serve.ts");
  await server.serve(home, {
    port: options.port,
    everosPort: options.everosPort,
    tencentdbPort: options.tencentdbPort,
    listenAll: options.listenAll,
    allowedHosts: options.allowHost,
    exitWhenIdle: options.onDemand === true,
    onReady: ({ url, pid }, protocols) => {
      const others = Object.entries(protocols).map(([protocol, at]) => `\nAnswering ${protocol} clients at ${at}`);
      void print({ url, pid, ...protocols }, () => `Serving ${home.root} at ${url}${others.join("")}`);
    },
  });
  lock.release();
};
