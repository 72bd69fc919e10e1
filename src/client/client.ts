import http from "node:http";
import type { z } from "zod";
import { type ErrorCode, KeryxError, messageOf } from "../base/errors.ts";
import { readOperatorToken } from "../control/paths.ts";
import type { AnyRoute } from "../server/routes/index.ts";

type At<Path> = Extract<AnyRoute, { path: Path }>;
export type ApiPath = AnyRoute["path"];
export type ApiInput<Path extends ApiPath> = z.input<At<Path>["input"]>;
export type ApiOutput<Path extends ApiPath> = z.input<At<Path>["output"]>;

export interface Endpoint {
  url: string;
  token: string;
  /** The data folder that the server must own. */
  home?: string | undefined;
  /** Says that the caller is in a pause, so that the server neither records its questions nor passes them on. */
  paused?: boolean | undefined;
}

const DEFAULT_TIMEOUT_MS = 120_000;

/** A typed client of the HTTP API. It uses `node:http`, which loads in a fraction of the time that `fetch` takes. */
export class Client {
  constructor(readonly endpoint: Endpoint) {}

  /** The same server, called with the operator's token from its data folder. */
  asOperator(): Client {
    const token = this.endpoint.home && readOperatorToken(this.endpoint.home);
    if (!token) throw new KeryxError("unauthorized", "The operator's token is missing. `keryx stop` has it made anew.");
    return new Client({ ...this.endpoint, token });
  }

  get<Path extends ApiPath>(path: Path, timeoutMs = DEFAULT_TIMEOUT_MS): Promise<ApiOutput<Path>> {
    return this.#send(path, undefined, timeoutMs) as Promise<ApiOutput<Path>>;
  }

  /** Rejects with the server's own `KeryxError`, or one with the code `unavailable` when it does not answer. */
  call<Path extends ApiPath>(
    path: Path,
    body: ApiInput<Path>,
    timeoutMs = DEFAULT_TIMEOUT_MS,
  ): Promise<ApiOutput<Path>> {
    return this.#send(path, JSON.stringify(body), timeoutMs) as Promise<ApiOutput<Path>>;
  }

  async #send(path: string, body: string | undefined, timeoutMs: number): Promise<unknown> {
    const { url, token, home, paused } = this.endpoint;
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
      ...(home === undefined ? {} : { "x-keryx-home": encodeURIComponent(home) }),
      ...(paused ? { "x-keryx-paused": "1" } : {}),
    };
    const { request } = url.startsWith("https:") ? await import("node:https") : http;
    let status: number | undefined;
    let answer: { error?: { code: ErrorCode; message: string } };
    try {
      const text = await new Promise<string>((resolve, reject) => {
        const sent = request(
          url + path,
          { method: body === undefined ? "GET" : "POST", headers, timeout: timeoutMs },
          (response) => {
            status = response.statusCode;
            const chunks: Buffer[] = [];
            response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
            response.on("end", () => resolve(Buffer.concat(chunks).toString()));
          },
        );
        sent.on("timeout", () =>
          sent.destroy(Object.assign(new Error(`no answer in ${timeoutMs / 1000} s`), { code: "ETIMEDOUT" })),
        );
        sent.on("error", reject).end(body);
      });
      answer = JSON.parse(text);
    } catch (cause) {
      throw new KeryxError("unavailable", `The Keryx server at ${url} is not answering: ${messageOf(cause)}.`, {
        cause,
      });
    }
    if (status === 200) return answer;
    throw new KeryxError(
      answer.error?.code ?? "unavailable",
      answer.error?.message ?? `The server at ${url} answered ${status}.`,
    );
  }
}
