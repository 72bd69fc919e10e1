import { type ErrorCode, errnoOf, KeryxError, messageOf } from "../../../base/errors.ts";

const DEFAULT_TIMEOUT_MS = 30_000;

const CODES: Record<number, ErrorCode> = { 400: "invalid_input", 404: "not_found", 409: "conflict" };

/** Hermes answered, and said no. Any other failure leaves it unknown whether a request took effect. */
export class HermesRefusal extends KeryxError {
  constructor(
    service: string,
    readonly status: number,
    /** Hermes's own words. */
    readonly detail: string,
  ) {
    super(CODES[status] ?? "unavailable", `Hermes's ${service} answered ${status}: ${detail}`);
  }
}

export const isRefusal = (error: unknown, ...statuses: number[]): error is HermesRefusal =>
  error instanceof HermesRefusal && statuses.includes(error.status);

/** Whether nothing listens at the address, as opposed to something that is slow. */
export const isDown = (error: unknown): boolean =>
  error instanceof KeryxError && errnoOf(error.cause) === "ECONNREFUSED";

export interface Call {
  method?: string;
  headers?: Record<string, string>;
  body?: object | undefined;
  /** By default, a time limit. */
  signal?: AbortSignal | undefined;
}

/** Resolves to a successful response. Redirects are not followed, so credentials go nowhere else. */
export async function send(service: string, url: string, { method, headers, body, signal }: Call): Promise<Response> {
  const response = await fetch(url, {
    method: method ?? (body ? "POST" : "GET"),
    headers: { "content-type": "application/json", ...headers },
    body: body && JSON.stringify(body),
    redirect: "manual",
    signal: signal ?? AbortSignal.timeout(DEFAULT_TIMEOUT_MS),
  }).catch((error: Error) => {
    const cause = error.cause ?? error;
    const message = `Hermes's ${service} at ${new URL(url).origin} is not answering: ${messageOf(cause)}.`;
    throw new KeryxError("unavailable", message, { cause });
  });
  if (response.ok) return response;
  const answer = (await response.json().catch(() => null)) as { detail?: unknown; error?: { message?: string } } | null;
  const detail = answer?.error?.message ?? answer?.detail ?? response.statusText;
  throw new HermesRefusal(service, response.status, typeof detail === "string" ? detail : JSON.stringify(detail));
}
