import { z } from "zod";
import { KeryxError, messageOf } from "../base/errors.ts";
import { jsonIn } from "../base/json.ts";
import { MASK, maskSecrets } from "../text/secrets.ts";
import type { EndpointSettings } from "./settings.ts";

/** Settings that name an address, and so a model too. */
export type Endpoint = EndpointSettings & { base_url: string; model: string };

/** A service that may have no model to name. */
type Service = EndpointSettings & { base_url: string };

interface Request<T> {
  /** Under the address. */
  path: string;
  query?: Record<string, string> | undefined;
  answer: z.ZodType<T>;
  signal: AbortSignal;
}

export const isEndpoint = <T extends EndpointSettings>(settings: T): settings is T & Endpoint =>
  settings.base_url !== undefined && settings.model !== undefined;

/** A failed call. Its message holds neither the key nor the text that was sent, so it may be logged. */
export class EndpointError extends KeryxError {
  constructor(
    message: string,
    /** The HTTP status, when the endpoint refused the call. */
    readonly status?: number,
    /** How long its `Retry-After` header asked to wait. */
    readonly retryAfterMs?: number,
  ) {
    super("unavailable", message);
  }
}

const ADVICE: Record<number, string> = {
  401: "Check api_key or api_key_env.",
  402: "Its credit is used up.",
  403: "Check api_key or api_key_env.",
  429: "Its rate limit or quota is used up.",
};

/** A router such as OpenRouter answers 200 at once, and so reports a later failure in the body. */
const lateFailure = z.object({ error: z.object({ code: z.int().min(400).max(599) }) });

const REASON_CHARS = 300;
/** A stretch of this length that was also in the request is taken for a quotation of the user's text. */
const QUOTED_CHARS = 16;

/** Where OpenAI, Google, Ollama, vLLM and FastAPI put the cause. */
const reasonSchema: z.ZodType<string> = z.lazy(() =>
  z.union([
    z.string(),
    z.array(reasonSchema).transform((reasons) => reasons.join("; ")),
    ...["error", "message", "detail", "msg"].map((key) =>
      z.object({ [key]: reasonSchema }).transform((fields) => fields[key] ?? ""),
    ),
  ]),
);

/** An endpoint's own words for a refusal, fit for a log: without credentials, `keys`, or quotations of `sent`. */
function reasonIn(answer: string, keys: string[], sent: string): string {
  const parsed = jsonIn(answer);
  const words =
    parsed === undefined ? (/^\s*</.test(answer) ? "" : answer) : (reasonSchema.safeParse(parsed).data ?? "");
  const withoutKeys = keys.reduce((text, key) => text.replaceAll(key, MASK), words);
  const reason = maskSecrets(withoutKeys)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, REASON_CHARS);
  const shown = reason.split("");
  for (let start = 0; start + QUOTED_CHARS <= reason.length; start++)
    if (sent.includes(reason.slice(start, start + QUOTED_CHARS))) shown.fill("…", start, start + QUOTED_CHARS);
  return shown.join("").replace(/…+/g, "…").toWellFormed();
}

/** What went wrong beneath fetch's own "fetch failed". */
export const rootCause = (error: unknown): string =>
  error instanceof Error && error.cause ? rootCause(error.cause) : messageOf(error) || "the connection failed";

function keyOf({ api_key, api_key_env }: Service): string | undefined {
  const key = api_key_env ? process.env[api_key_env]?.trim() : api_key;
  if (api_key_env && !key) {
    throw new EndpointError("The variable that api_key_env names is not set for the server. Set it, or use api_key.");
  }
  // Checked here because fetch would quote the key in its own error.
  if (key && /[^ -~]/.test(key)) throw new EndpointError("The API key holds a character that HTTP cannot carry.");
  return key;
}

/** The header holds seconds or a date. */
export const retryAfterMs = (header: string): number =>
  (/^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;

/** Posts JSON to `path` under the endpoint's address, and checks the answer's form. Throws only `EndpointError`. */
export const postJson = <T>(endpoint: Service, request: Request<T> & { body: unknown }): Promise<T> =>
  exchange(endpoint, request, { method: "POST", body: JSON.stringify(request.body) });

/** As `postJson`, with no body. */
export const getJson = <T>(endpoint: Service, request: Request<T>): Promise<T> => exchange(endpoint, request, {});

async function exchange<T>(endpoint: Service, request: Request<T>, init: RequestInit): Promise<T> {
  const url = new URL(endpoint.base_url);
  // People paste the full address as often as its base.
  const base = url.pathname.replace(/\/+$/, "");
  url.pathname = base.endsWith(request.path) ? base : base + request.path;
  for (const [name, value] of Object.entries(request.query ?? {})) url.searchParams.set(name, value);
  const checkAddress = endpoint.model ? "Check base_url and model." : "Check base_url.";
  const place = url.origin + url.pathname;
  const key = keyOf(endpoint);
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  function refusal(status: number, { headers }: Response, answer: string): EndpointError {
    const keys = [key ?? "", ...url.searchParams.values()].filter(Boolean);
    const reason = reasonIn(answer, keys, String(init.body ?? "").replace(endpoint.model ?? "", ""));
    const advice = ADVICE[status] ?? (status === 404 ? checkAddress : reason ? "" : "See its log.");
    const waitMs = retryAfterMs(headers.get("retry-after") ?? "");
    return new EndpointError(
      `${place} answered ${status}${reason && ` (${reason})`}. ${advice}`.trim(),
      status,
      waitMs,
    );
  }
  try {
    const response = await fetch(url, { ...init, headers, signal: request.signal });
    if (!response.ok) throw refusal(response.status, response, await response.text().catch(() => ""));
    const body = await response.json();
    const failure = lateFailure.safeParse(body).data;
    if (failure) throw refusal(failure.error.code, response, JSON.stringify(body));
    const answer = request.answer.safeParse(body);
    if (answer.success) return answer.data;
    throw new EndpointError(`${place} answered in an unexpected form. ${checkAddress}`);
  } catch (error) {
    if (error instanceof EndpointError) throw error;
    if (error instanceof SyntaxError) throw new EndpointError(`${place} did not answer with JSON. Check base_url.`);
    if (request.signal.aborted) throw new EndpointError(`${place} did not answer in time.`);
    throw new EndpointError(`${place} cannot be reached (${rootCause(error)}). Start it, or check base_url.`);
  }
}
