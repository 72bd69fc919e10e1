import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import type { Services } from "../services.ts";

const TERMINAL = /^\/v1\/terminal\?attach=([\w-]{8,64})$/;

/**
 * Has the server read a request again, without its `Upgrade` header. Once anything listens for upgrades, Node 20 gives
 * it every such request, even those of clients that merely offer HTTP/2.
 */
function answerPlainly(server: Server, request: IncomingMessage, socket: Duplex, head: Buffer): void {
  const headers = Object.entries(request.headersDistinct)
    .filter(([name]) => name !== "upgrade")
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  const start = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${headers.join("")}\r\n`;
  socket.unshift(Buffer.concat([Buffer.from(start, "latin1"), head]));
  server.emit("connection", socket);
}

/** Opens the terminal's WebSocket for the console. Any other request gets the answer, or refusal, of a plain one. */
export function serveTerminal(server: Server, services: Services): void {
  /** The terminal that a request may attach to. */
  function terminalOf(request: IncomingMessage): string | undefined {
    const attach = TERMINAL.exec(request.url ?? "")?.[1];
    try {
      return attach && services.signIn.admits(request) ? attach : undefined;
    } catch {
      return undefined;
    }
  }

  // Later Nodes ask first. From 26 on they must, since they read an upgrade's body themselves.
  Object.assign(server, { shouldUpgradeCallback: (request: IncomingMessage) => terminalOf(request) !== undefined });
  server.on("upgrade", (request, socket, head) => {
    const attach = terminalOf(request);
    if (!attach) return answerPlainly(server, request, socket, head);
    socket.on("error", () => socket.destroy());
    import("./terminal.ts")
      .then(({ relayTerminal }) => relayTerminal(services, attach, request, socket, head))
      .catch((error) => {
        log("error", "terminal_failed", { reason: messageOf(error) });
        socket.destroy();
      });
  });
}
