import type { Server } from "node:http";
import { KeryxError, messageOf } from "../base/errors.ts";
import { listen } from "../base/listen.ts";
import { log } from "../base/log.ts";
import { everosApp } from "../hosts/everos/app.ts";
import { protocolApp } from "../hosts/protocol/front.ts";
import { Sessions } from "../hosts/protocol/sessions.ts";
import { tencentdbApp } from "../hosts/tencentdb/app.ts";
import type { Protocol } from "../memory/namespaces.ts";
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

/** Starts a listener for each protocol that has a port, and adds it to `listeners`, which the caller closes. */
export async function serveProtocols(
  services: Services,
  { ports, hosts, listenAll, isOptional }: ProtocolOptions,
  listeners: Listener[],
): Promise<void> {
  const key = process.env.KERYX_PROTOCOL_KEY?.trim() || services.config.server.protocol_key;
  const sessions = await Sessions.open(services);

  async function start(protocol: Protocol, port: number): Promise<Listener> {
    if (services.remote)
      throw new KeryxError("invalid_config", `Another server keeps this memory. Give --${protocol}-port to that one.`);
    const app = APPS[protocol](protocolApp({ key, hosts: key ? hosts : [] }), services, sessions);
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
