import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { errnoOf, KeryxError, messageOf } from "./errors.ts";

/** Resolves to the URL on loopback, which `host` must include. */
export async function listen(server: Server, port: number, host = "127.0.0.1"): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const reason = errnoOf(cause) === "EADDRINUSE" ? "another program is using it" : messageOf(cause);
    throw new KeryxError("conflict", `Cannot listen on port ${port}: ${reason}. Choose another, or 0 for a free one.`, {
      cause,
    });
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
