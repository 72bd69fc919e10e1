import { once } from "node:events";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import type { Client } from "../../src/client/client.ts";
import { RUN_SESSION_PREFIX } from "../../src/hosts/hermes/runs/identity.ts";

const KEY = "a-key-of-sixteen-characters";

/** One run on the stand-in. The test plays both Hermes and the plugin. */
export class StandInRun {
  state: object = { status: "running" };
  readonly events: object[] = [];
  readonly answers: object[] = [];
  /** The `Last-Event-ID` of each request for the stream. */
  readonly reads: (string | undefined)[] = [];
  /** What an answer gets: a status, or a dropped connection. */
  answerWith: number | "drop" = 200;
  stream: ServerResponse | undefined;

  constructor(
    private readonly channel: string,
    private readonly numbered: boolean,
  ) {}

  emit(event: object) {
    const sent = { ...event, ...(this.numbered && { seq: this.events.length + 1 }), unheard_of: true };
    this.events.push(sent);
    this.stream?.write(`data: ${JSON.stringify(sent)}\n\n`);
  }

  report(report: object) {
    appendFileSync(join(this.channel, "reports.jsonl"), `${JSON.stringify(report)}\n`);
  }

  confirm() {
    const { role, folder } = JSON.parse(readFileSync(join(this.channel, "grant.json"), "utf8"));
    this.report({ kind: "confirmed", role, folder });
  }

  end(status: string, output = "") {
    this.state = { status, output };
    this.emit({ event: `run.${status}`, output });
    this.stream?.end();
    this.stream = undefined;
  }

  breakStream() {
    this.stream?.destroy();
    this.stream = undefined;
  }
}

/** Plays Hermes's API server, for releases that cannot be installed and for faults that are hard to time. */
export class StandInGateway {
  readonly runs = new Map<string, StandInRun>();
  private readonly server = createServer((request, response) => void this.answer(request, response));

  constructor(
    private readonly dataFolder: string,
    /** As in releases with `run_unknown_resolution`: events are numbered, and can be read again. */
    private readonly resumes = false,
  ) {}

  /** Starts it, and connects Keryx to it as to the gateway of an existing profile. */
  async connect(operator: Client) {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    const hermes_home = dirname(this.dataFolder);
    mkdirSync(hermes_home, { recursive: true });
    writeFileSync(join(hermes_home, ".env"), `API_SERVER_KEY=${KEY}\n`);
    const gateway_url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    const options = { program: process.execPath, hermes_home, profile: "default", gateway_url, dashboard: false };
    return operator.call("/v1/connect", options);
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async answer(request: IncomingMessage, response: ServerResponse) {
    const send = (status: number, body: object = {}) => response.writeHead(status).end(JSON.stringify(body));
    const body = JSON.parse((await text(request)) || "{}");
    if (request.url === "/health") return send(200, { platform: "hermes-agent", version: "0.23.4" });
    if (request.headers.authorization !== `Bearer ${KEY}`) return send(401);
    if (request.url === "/v1/capabilities") return send(200, { features: { run_unknown_resolution: this.resumes } });
    if (request.url === "/v1/toolsets") return send(200, { data: [{ tools: ["keryx_propose_tasks"] }] });
    if (request.url === "/v1/runs") {
      const id = body.session_id.slice(RUN_SESSION_PREFIX.length);
      this.runs.set(id, new StandInRun(join(this.dataFolder, "runs", id), this.resumes));
      return send(202, { run_id: id });
    }
    const [, , , id = "", action] = request.url?.split("/") ?? [];
    const run = this.runs.get(id);
    if (!run) return send(404);
    if (action === "approval") {
      run.answers.push(body);
      return run.answerWith === "drop" ? response.destroy() : send(run.answerWith);
    }
    if (action === "stop") run.end("cancelled");
    if (action !== "events") return send(200, run.state);
    const after = request.headers["last-event-id"] as string | undefined;
    run.reads.push(after);
    run.stream = response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(": keepalive\n\n");
    // It repeats the last event that was read, which must not be journaled twice.
    for (const event of run.events.slice(Math.max(0, Number(after ?? 0) - 1)))
      response.write(`data: ${JSON.stringify(event)}\n\n`);
    return response;
  }
}
