import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Hermes } from "./hermes.ts";

import { freePort } from "./ports.ts";

export interface RunOptions {
  /** Continues this conversation, with its history. */
  session?: string;
  /** The caller's `X-Hermes-Session-Key`. */
  sessionKey?: string;
  /** Gives the answer to each request for approval. They are denied by default. */
  approve?: (request: { command: string; description: string }) => "once" | "deny";
}

/** A running `hermes gateway` with its API server on. It stops when its Hermes is closed. */
export class Gateway {
  readonly key = randomUUID();
  private process: ReturnType<Hermes["spawn"]> | undefined;

  private constructor(
    private readonly hermes: Hermes,
    readonly url: string,
  ) {}

  static async start(hermes: Hermes) {
    const port = await freePort();
    const gateway = new Gateway(hermes, `http://127.0.0.1:${port}`);
    appendFileSync(join(hermes.home, ".env"), `\nAPI_SERVER_KEY=${gateway.key}\nAPI_SERVER_PORT=${port}\n`);
    hermes.onClose(() => gateway.stop());
    await gateway.launch();
    return gateway;
  }

  get pid() {
    return this.process!.pid!;
  }

  /** Starts its process, again if it was stopped, and waits until it answers. */
  async launch() {
    const running = this.hermes.spawn("hermes", ["gateway", "run"], { reject: false });
    this.process = running;
    while (!(await fetch(`${this.url}/health`).catch(() => undefined))?.ok) {
      const ended = await Promise.race([running, setTimeout(100)]);
      if (ended) throw new Error(`The gateway ended:\n${ended.stdout}\n${ended.stderr}`);
    }
  }

  async stop() {
    this.process?.kill("SIGKILL");
    await this.process;
  }

  /** A GET, or with a body a POST, to Hermes's API. */
  async request(path: string, body?: object, headers: Record<string, string> = {}) {
    const response = await fetch(this.url + path, {
      headers: { authorization: `Bearer ${this.key}`, "content-type": "application/json", ...headers },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response;
  }

  /** One turn through `/v1/runs`. Hermes hands the turn to its memory provider shortly after this resolves. */
  chat(input: string, { session, sessionKey, approve = () => "deny" }: RunOptions = {}) {
    return this.hermes.turn(async () => {
      const session_id = session ?? randomUUID();
      const history: any = session && (await (await this.request(`/api/sessions/${session}/messages`)).json());
      const body = { input, session_id, conversation_history: history?.data };
      const started = await this.request("/v1/runs", body, sessionKey ? { "x-hermes-session-key": sessionKey } : {});
      const run = `/v1/runs/${((await started.json()) as any).run_id}`;
      for await (const event of this.events(run)) {
        if (event.event === "approval.request") await this.request(`${run}/approval`, { choice: approve(event) });
        if (event.event === "run.completed") return { reply: event.output, session: session_id };
        if (event.event === "run.failed") throw new Error(`The run failed: ${event.error}`);
      }
      throw new Error("The run's events ended early");
    });
  }

  private async *events(run: string) {
    let pending = "";
    for await (const chunk of (await this.request(`${run}/events`)).body!.pipeThrough(new TextDecoderStream())) {
      const lines = (pending + chunk).split("\n");
      pending = lines.pop()!;
      for (const line of lines) if (line.startsWith("data: ")) yield JSON.parse(line.slice("data: ".length));
    }
  }
}
