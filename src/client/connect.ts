import { errnoOf, KeryxError } from "../base/errors.ts";
import type { Home } from "../base/paths.ts";
import { isOlder } from "../base/version.ts";
import { type Address, readAddress } from "./address.ts";
import { Client } from "./client.ts";

const PING_TIMEOUT_MS = 10_000;

/** The folder's server, if one is running. Throws when it is there but frozen. */
export async function findServer(home: Home): Promise<{ client: Client; address: Address } | undefined> {
  const address = readAddress(home);
  if (!address) return undefined;
  const client = new Client(address);
  try {
    await client.get("/v1/ping", PING_TIMEOUT_MS);
    return { client, address };
  } catch (error) {
    if (errnoOf((error as Error).cause) !== "ETIMEDOUT") return undefined;
    throw new KeryxError(
      "unavailable",
      `The Keryx server (process ${address.pid}) is not answering. Run \`keryx stop\` to end it.`,
    );
  }
}

/** A client of the folder's server, which is started if need be, and replaced if it is of an older Keryx. */
export async function connect(home: Home): Promise<Client> {
  const found = await findServer(home);
  if (found && !isOlder(found.address.version)) return found.client;
  const { startServer, stopServer } = await import("./lifecycle.ts");
  if (found) await stopServer(home);
  return startServer(home);
}
