import { setTimeout } from "node:timers/promises";
import { KeryxError, messageOf, toKeryxError } from "../../base/errors.ts";
import { type ApiInput, type ApiOutput, type ApiPath, Client } from "../../client/client.ts";
import { DEFAULT_OWNER } from "../../store/records.ts";
import type { Pauses } from "../pauses.ts";
import { covers, grantSchema } from "../rights.ts";
import type { RemoteSettings } from "./settings.ts";

const PATIENT_MS = 120_000;
const RETRY_MS = 1000;

/** A copy of a request or an answer with each owner's name changed. A tool's arguments name none. */
function renamed<T>(value: T, rename: (name: string) => string | undefined): T {
  if (Array.isArray(value)) return value.map((item) => renamed(item, rename)) as T;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => {
    const isName = ["owner", "account", "shared_with"].includes(key) && typeof item === "string";
    return [key, isName ? (rename(item) ?? item) : key === "args" ? item : renamed(item, rename)];
  });
  return Object.fromEntries(entries);
}

/** The server that holds the memory, called with the names that owners have on this machine. */
export class Peer {
  constructor(
    readonly settings: RemoteSettings & { url: string },
    private readonly pauses: Pauses,
  ) {}

  get #client(): Client {
    const { url, token } = this.settings;
    return new Client({ url: url.replace(/\/+$/, ""), token, paused: this.pauses.since !== undefined });
  }

  /** Whatever may pass, or be mended, is `unavailable`, so that a spooled call stays in the spool. */
  async call<Path extends ApiPath>(path: Path, body: ApiInput<Path>, timeoutMs = PATIENT_MS): Promise<ApiOutput<Path>> {
    const sent = renamed(body, (name) => this.#there(name));
    return renamed(await this.#persist(() => this.#client.call(path, sent, timeoutMs), timeoutMs), this.#here);
  }

  /**
   * As `call`, for what must not be lost. A refusal stands only if the token may never write for this owner. Any other,
   * as over a host name or a link, is for the server's operator to mend.
   */
  async deliver<Path extends ApiPath>(path: Path, body: ApiInput<Path> & { owner: string }): Promise<ApiOutput<Path>> {
    try {
      return await this.call(path, body);
    } catch (cause) {
      if (toKeryxError(cause).code !== "forbidden" || (await this.#mayNeverWrite(body.owner))) throw cause;
      throw this.#passing(cause);
    }
  }

  /** The owners and links of this profile, of all that the token reaches. */
  async owners(): Promise<Pick<ApiOutput<"/v1/owners">, "owners" | "links">> {
    const { owners, links } = await this.#persist(() => this.#client.get("/v1/owners"), PATIENT_MS);
    const own = links.filter(({ account, owner }) => this.#here(account) && this.#here(owner));
    return { owners: owners.flatMap((name) => this.#here(name) ?? []), links: renamed(own, this.#here) };
  }

  async #mayNeverWrite(owner: string): Promise<boolean> {
    const answer = await this.#client.get("/v1/ping", PATIENT_MS).catch(() => undefined);
    if (!answer?.reach) return false;
    const grant = grantSchema.parse(answer.reach);
    return grant.read_only || !covers(grant, this.#there(owner));
  }

  #passing(cause: unknown): KeryxError {
    return new KeryxError("unavailable", `${this.settings.url} refused: ${messageOf(cause)}`, { cause });
  }

  #there(name: string): string {
    const { prefix, owner } = this.settings;
    return (name === DEFAULT_OWNER && owner) || prefix + name;
  }

  readonly #here = (name: string): string | undefined => {
    const { prefix, owner } = this.settings;
    if (name === owner) return DEFAULT_OWNER;
    const rest = name.startsWith(prefix) ? name.slice(prefix.length) : undefined;
    return rest?.startsWith("profile:") ? undefined : rest;
  };

  async #persist<T>(send: () => Promise<T>, timeoutMs: number): Promise<T> {
    for (const deadline = performance.now() + timeoutMs; ; await setTimeout(RETRY_MS)) {
      try {
        return await send();
      } catch (cause) {
        const { code } = toKeryxError(cause);
        if (code === "rate_limited" && performance.now() + 2 * RETRY_MS < deadline) continue;
        if (code !== "rate_limited" && code !== "unauthorized") throw cause;
        throw this.#passing(cause);
      }
    }
  }
}
