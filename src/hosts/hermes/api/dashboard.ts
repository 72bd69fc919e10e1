import { KeryxError } from "../../../base/errors.ts";
import { type Call, isRefusal, send } from "./http.ts";

const SERVICE = "dashboard";
const PROBE_MS = 10_000;

const asProbe = (): Call => ({ signal: AbortSignal.timeout(PROBE_MS) });

/** A client of Hermes's dashboard, which holds the kanban board and the TUI. */
export class Dashboard {
  #token: string | undefined;

  constructor(readonly url: string) {}

  /** Needs no token. */
  async status(): Promise<{ version: string; auth_required?: boolean }> {
    const response = await send(SERVICE, `${this.url}/api/status`, asProbe());
    return (await response.json()) as { version: string };
  }

  /** Rejects with a `HermesRefusal` when the dashboard says no. */
  async request<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const attempt = (token: string): Promise<Response> =>
      send(SERVICE, this.url + path, { method, body, headers: { "x-hermes-session-token": token } });
    const response = await attempt(this.#token ?? (await this.renewToken())).catch(async (error) => {
      // Each start of the dashboard makes a new token.
      if (isRefusal(error, 401)) return attempt(await this.renewToken());
      throw error;
    });
    return (await response.json()) as Answer;
  }

  /** Reads the current token from the dashboard's front page. A WebSocket takes it as `?token=`. */
  async renewToken(): Promise<string> {
    const page = await send(SERVICE, `${this.url}/`, asProbe()).then(
      (response) => response.text(),
      (error) => (isRefusal(error, 302, 303, 307, 401) ? "" : Promise.reject(error)),
    );
    this.#token = /__HERMES_SESSION_TOKEN__\s*=\s*"([^"]+)"/.exec(page)?.[1];
    if (this.#token) return this.#token;
    const cause = (await this.status()).auth_required ? "asks for a login" : "gives no token on its front page";
    throw new KeryxError("unavailable", `Hermes's dashboard at ${this.url} ${cause}, so Keryx cannot use it.`);
  }
}
