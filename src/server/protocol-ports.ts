import type { Server } from "node:http";
import { KeryxError, messageOf } from "../base/errors.ts";
import { listen } from "../base/listen.ts";
import { log } from "../base/log.ts";
import type { Limits } from "../engine/rights.ts";
import { everosApp } from "../hosts/everos/app.ts";
import { protocolApp } from "../hosts/protocol/front.ts";
import type { Protocol } from "../hosts/protocol/names.ts";
import { ClientSessions } from "../hosts/protocol/sessions.ts";
import { tencentdbApp } from "../hosts/tencentdb/app.ts";
import { serverFor } from "./http.ts";
import type { Services } from "./services.ts";

export interface ProtocolOptions {
  ports: Record<Protocol, number | undefined>;
  /** The names by which other machines may call. They count only with a key. */
  hosts: string[];
  listenAll: boolean;
  /** Log a listener that cannot start, and go on: Hermes must not lose its memory over a port in use. */
  isOptional: boolean;
}

export interface Listener {
  protocol: Protocol;
  url: string;
  server: Server;
}

const APPS = { everos: everosApp, tencentdb: tencentdbApp };

/** Any user of this machine can call a port that has no key, so it reaches no memory that is linked beyond its own. */
const keylessRights = (protocol: Protocol): Limits => ({
  holder: "With no `server.protocol_key` in config.toml, this port",
  owners: [protocol],
  prefixes: [`${protocol}:`],
  read_only: false,
});

/** Starts a listener for each protocol that has a port, and adds it to `listeners`, which the caller closes. */
export async function serveProtocols(
  services: Services,
  { ports, hosts, listenAll, isOptional }: ProtocolOptions,
  listeners: Listener[],
): Promise<void> {
  const key = process.env.KERYX_PROTOCOL_KEY?.trim() || services.config.server.protocol_key;
  const sessions = await ClientSessions.open(services.engine, services.home.cache);

  async function start(protocol: Protocol, port: number): Promise<Listener> {
    if (services.config.remote.url)
      throw new KeryxError("invalid_config", `Another server keeps this memory. Give --${protocol}-port to that one.`);
    const engine = key ? services.engine : services.engine.as(keylessRights(protocol));
    const app = APPS[protocol](protocolApp({ key, hosts: key ? hosts : [] }), engine, sessions, services.lackingRoutes);
    const server = serverFor(app);
    if (listenAll && !key) log("warn", "protocol_on_loopback", { protocol, reason: "server.protocol_key is not set" });
    return { protocol, server, url: await listen(server, port, listenAll && key ? "0.0.0.0" : undefined) };
  }

  for (const protocol of Object.keys(APPS) as Protocol[]) {
    const port = ports[protocol];
    try {
      if (port !== undefined) listeners.push(await start(protocol, port));
    } catch (error) {
      if (!isOptional) throw error;
      log("error", "protocol_not_served", { protocol, reason: messageOf(error) });
    }
  }
}
