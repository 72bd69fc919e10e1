import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocket, WebSocketServer } from "ws";
import { messageOf } from "../../base/errors.ts";
import type { Services } from "../services.ts";

const MAX_PASTE_BYTES = 2 ** 20;
/** Proxies drop a connection that stays silent. */
const PING_MS = 15_000;
/** Closes the browser's socket when the TUI cannot be had. From 4400 up, the codes are Hermes's own. */
const UNAVAILABLE = 4000;

const sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: MAX_PASTE_BYTES });

/** Passes frames on, reading no faster than the other side takes them. */
function forward(from: WebSocket, to: WebSocket): void {
  from.on("message", (data, binary) => {
    from.pause();
    to.send(data, { binary }, () => from.resume());
  });
}

/** Joins a browser to the dashboard's `/api/pty`, whose token stays here. The same `attach` finds the same TUI. */
export function relayTerminal(
  { control, signIn }: Services,
  attach: string,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): void {
  async function join(browser: WebSocket): Promise<void> {
    const dashboard = await (await control.open()).connection.readyDashboard();
    const query = new URLSearchParams({ token: await dashboard.renewToken(), attach });
    if (browser.readyState !== WebSocket.OPEN) return;
    const tui = new WebSocket(`${dashboard.url.replace(/^http/, "ws")}/api/pty?${query}`);
    browser.on("close", () => tui.terminate());
    // A fault ends in `close`, which tells the browser.
    tui.on("error", () => {});
    forward(tui, browser);
    await once(tui, "open");
    tui.on("close", (code) => browser.close(code >= 4400 || code === 1011 ? code : 1001));
    forward(browser, tui);
  }

  sockets.handleUpgrade(request, socket, head, (browser) => {
    const end = (): void => browser.terminate();
    const ping = setInterval(() => browser.ping(), PING_MS);
    const endings = [control.stopping, signIn.signedOut];
    for (const ending of endings) ending.addEventListener("abort", end);
    browser.on("error", end).on("close", () => {
      clearInterval(ping);
      for (const ending of endings) ending.removeEventListener("abort", end);
    });
    // What is typed while the dashboard starts waits in the socket.
    browser.pause();
    join(browser)
      .catch((error) => {
        browser.send(`${messageOf(error)}\r\n`);
        browser.close(UNAVAILABLE);
      })
      .finally(() => browser.resume());
  });
}
