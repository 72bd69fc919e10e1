import { once } from "node:events";
import { existsSync, realpathSync, rmSync, watch } from "node:fs";
import { newSecret } from "../base/credentials.ts";
import { KeryxError } from "../base/errors.ts";
import { makePrivateFolder, replaceFile } from "../base/files.ts";
import { listen } from "../base/listen.ts";
import type { Home } from "../base/paths.ts";
import { untilStopped } from "../base/processes.ts";
import { withReserve } from "../base/reserve.ts";
import { VERSION } from "../base/version.ts";
import type { Address } from "../client/address.ts";
import { loadConfig } from "../config.ts";
import { allowedHost } from "../http/host-header.ts";
import { createApp } from "./app.ts";
import { serveTerminal } from "./console/upgrade.ts";
import { createGuard } from "./guard.ts";
import { closeServer, serverFor } from "./http.ts";
import type { Listener } from "./protocol-ports.ts";
import { dispatch } from "./route.ts";
import { routes } from "./routes/index.ts";
import { openServices, type Services } from "./services.ts";

export interface ServeOptions {
  port?: number | undefined;
  everosPort?: number | undefined;
  tencentdbPort?: number | undefined;
  /** Listen beyond loopback. */
  listenAll?: boolean | undefined;
  /** Besides loopback. */
  allowedHosts?: string[] | undefined;
  /** Exit after `server.idle_minutes` with nothing to do, unless another protocol is answered. */
  exitWhenIdle: boolean;
  /** `protocols` has the URL of each other protocol that is answered. */
  onReady(address: Address, protocols: Record<string, string>): void;
}

/** Serves a data folder whose lock the caller holds. Resolves once the server has been stopped and has closed. */
export async function serve(home: Home, options: ServeOptions): Promise<void> {
  const config = loadConfig(home.config);
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  untilStopped(stopping);

  const hosts = (options.allowedHosts ?? []).map(allowedHost);
  makePrivateFolder(home.cache);
  const services = await openServices(home, config, stop);
  const token = newSecret();
  const guard = createGuard(token, home.root, services.tokens, hosts);
  const server = serverFor(createApp(services, guard, hosts.length > 0));
  serveTerminal(server, services);
  const listeners: Listener[] = [];
  try {
    // First, so that a free port taken for Keryx's own protocol is never one of these.
    await startProtocols(services, options, hosts, listeners);
    const protocols = Object.fromEntries(listeners.map(({ protocol, url }) => [protocol, url]));
    const port = options.port ?? config.server.port;
    // A console that is open in a browser can find this server only where the last one was.
    const lastPort = port === 0 && services.signIn.port;
    const listenOn = (wanted: number): Promise<string> =>
      listen(server, wanted, options.listenAll ? "0.0.0.0" : undefined);
    const url = await (lastPort ? listenOn(lastPort).catch(() => listenOn(0)) : listenOn(port));
    const address: Address = { url, token, pid: process.pid, home: realpathSync(home.root), version: VERSION };
    await publish(home, { ...address, ...protocols }, stopping.signal, stop);
    services.start((path, body) => replay(path, body, services));
    services.control.resume(stopping.signal);
    // Those clients cannot start a server.
    if (options.exitWhenIdle && listeners.length === 0)
      services.activity.whenIdleFor(config.server.idle_minutes * 60_000, stop);
    options.onReady(address, protocols);
    if (!stopping.signal.aborted) await once(stopping.signal, "abort");
  } finally {
    stop();
    rmSync(home.address, { force: true });
    await Promise.all([server, ...listeners.map((listener) => listener.server)].map(closeServer));
    await services.close();
  }
}

async function startProtocols(
  services: Services,
  options: ServeOptions,
  hosts: string[],
  listeners: Listener[],
): Promise<void> {
  const { everos_port, tencentdb_port } = services.config.server;
  const ports = { everos: options.everosPort ?? everos_port, tencentdb: options.tencentdbPort ?? tencentdb_port };
  if (ports.everos === undefined && ports.tencentdb === undefined) return;
  const { serveProtocols } = await import("./protocol-ports.ts");
  const listenAll = options.listenAll === true;
  await serveProtocols(services, { ports, hosts, listenAll, isOptional: options.exitWhenIdle }, listeners);
}

/** Writes `server.json` and keeps it there. With its lock file gone the server no longer owns the folder, and stops. */
async function publish(home: Home, address: Address, signal: AbortSignal, stop: () => void): Promise<void> {
  const write = (): void => replaceFile(home.address, `${JSON.stringify(address)}\n`);
  await withReserve(home.reserve, write);
  const check = (): void => {
    if (signal.aborted) return;
    try {
      if (!existsSync(home.lock)) stop();
      else if (!existsSync(home.address)) write();
    } catch {
      stop();
    }
  };
  // The wait lets a deletion of the whole folder finish first.
  watch(home.root, { persistent: false, signal }, () => setTimeout(check, 500).unref()).on("error", stop);
}

function replay(path: string, body: unknown, services: Services): Promise<unknown> {
  const target = routes.find((route) => route.spooled && route.path === path);
  if (!target) throw new KeryxError("not_found", "The spool does not take calls to that path.");
  return services.activity.during(() => dispatch(target, body, services));
}
