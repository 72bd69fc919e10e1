import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { errnoOf } from "../../src/base/errors.ts";

/**
 * A free port for a program that takes seconds to bind it. It lies below those that the system hands out by itself,
 * so that no other test's server is given it meanwhile.
 */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 30_000);
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    if (errnoOf(error) === "EADDRINUSE") return freePort();
    throw error;
  }
  await once(server.close(), "close");
  return port;
}
