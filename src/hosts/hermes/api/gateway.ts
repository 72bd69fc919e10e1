import { z } from "zod";
import { jsonAs } from "../../../base/json.ts";
import { serverSentEvents } from "../../../client/events.ts";
import { type Call, send } from "./http.ts";

const SERVICE = "gateway";
const QUICK_TIMEOUT_MS = 5000;

const text = z.string().optional().catch(undefined);

/** The fields that Keryx reads, of any event. Later releases add events and fields, which are ignored. */
const eventSchema = z.object({
  event: z.string(),
  seq: z.number().optional().catch(undefined),
  delta: text,
  output: text,
  error: text,
  command: text,
  description: text,
  request_id: text,
  prompt_id: text,
  execution_generation: z.union([z.number(), z.string()]).optional().catch(undefined),
});
export type GatewayEvent = z.infer<typeof eventSchema>;

const stateSchema = z.object({ status: z.string(), output: text, error: text });
export type GatewayRunState = z.infer<typeof stateSchema>;

/** What ties an answer to one request for approval. Hermes 0.19 has none, and gives an answer to the oldest. */
export interface Binding {
  request_id: string;
  execution_generation?: number | string;
}

export function bindingOf({ request_id, prompt_id, execution_generation }: GatewayEvent): Binding | undefined {
  if (prompt_id && execution_generation !== undefined) return { request_id: prompt_id, execution_generation };
  return request_id ? { request_id } : undefined;
}

export interface GatewayRunRequest {
  input: string;
  session_id: string;
  instructions: string;
  conversation_history: { role: "user" | "assistant"; content: string }[];
}

/** A client of the API server in Hermes's gateway. */
export class Gateway {
  readonly #key: string;

  constructor(
    readonly url: string,
    key: string,
  ) {
    this.#key = key;
  }

  /** Hermes's version, or undefined when some other program answers. It does not send the key. */
  async version(): Promise<string | undefined> {
    const response = await send(SERVICE, `${this.url}/health`, { signal: AbortSignal.timeout(QUICK_TIMEOUT_MS) });
    const health = z.object({ platform: z.literal("hermes-agent"), version: z.string() });
    return health.safeParse(await response.json().catch(() => undefined)).data?.version;
  }

  /** Whether a run's events can be read again after a break. */
  async canResume(): Promise<boolean> {
    const { features } = await this.#json<{ features?: Record<string, unknown> }>("/v1/capabilities");
    return Boolean(features?.run_unknown_resolution);
  }

  /** Every tool that the gateway's process has loaded. */
  async tools(): Promise<string[]> {
    return (await this.#json<{ data: { tools: string[] }[] }>("/v1/toolsets")).data.flatMap(({ tools }) => tools);
  }

  /** Resolves to Hermes's id for the run. */
  async start(body: GatewayRunRequest, sessionKey: string): Promise<string> {
    const headers = { "x-hermes-session-key": sessionKey, "idempotency-key": body.session_id };
    return (await this.#json<{ run_id: string }>("/v1/runs", { body, headers })).run_id;
  }

  /** Unless the gateway can resume, a run's events can be read only once. */
  async *events(run: string, afterSeq: number | undefined, signal: AbortSignal): AsyncGenerator<GatewayEvent> {
    const headers: Record<string, string> = afterSeq === undefined ? {} : { "last-event-id": String(afterSeq) };
    const response = await this.#send(`/v1/runs/${run}/events`, { headers, signal });
    for await (const { data } of serverSentEvents(response)) {
      // What cannot be read is passed over, since the events after it could not be fetched again.
      const event = jsonAs(eventSchema, data);
      if (event) yield event;
    }
  }

  async state(run: string): Promise<GatewayRunState> {
    return stateSchema.parse(await this.#json(`/v1/runs/${run}`, { signal: AbortSignal.timeout(QUICK_TIMEOUT_MS) }));
  }

  async answer(
    run: string,
    body: { choice: "once" | "session" | "deny" } & (Binding | { all: boolean }),
  ): Promise<void> {
    await this.#json(`/v1/runs/${run}/approval`, { body, signal: AbortSignal.timeout(QUICK_TIMEOUT_MS) });
  }

  async stop(run: string): Promise<void> {
    await this.#json(`/v1/runs/${run}/stop`, { body: {}, signal: AbortSignal.timeout(QUICK_TIMEOUT_MS) });
  }

  async #json<Answer>(path: string, call: Call = {}): Promise<Answer> {
    return (await (await this.#send(path, call)).json()) as Answer;
  }

  #send(path: string, call: Call): Promise<Response> {
    const headers = { ...call.headers, authorization: `Bearer ${this.#key}` };
    return send(SERVICE, this.url + path, { ...call, headers });
  }
}
