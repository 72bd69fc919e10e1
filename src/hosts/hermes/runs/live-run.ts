import { setTimeout } from "node:timers/promises";
import { messageOf } from "../../../base/errors.ts";
import { log } from "../../../base/log.ts";
import type { Subject } from "../../../control/journal.ts";
import type { Ending, LiveRun, Recorder } from "../../../control/runs/driver.ts";
import type { Run } from "../../../control/schemas.ts";
import { maskSecrets } from "../../../text/secrets.ts";
import type { Gateway, GatewayEvent, GatewayRunState } from "../api/gateway.ts";
import { isDown, isRefusal } from "../api/http.ts";
import type { Channel, Report } from "./channel.ts";
import type { Progress } from "./prompts.ts";
import { Prompts } from "./prompts.ts";
import { noText, ReplyText } from "./reply-text.ts";

const POLL_MS = 500;
/** A first run waits while Hermes loads its tools and connects to MCP servers. */
const CONFIRM_MS = 180_000;
/** After this long, a run that was told to stop counts as stopped. The plugin lets it do nothing more. */
const STOP_MS = 20_000;
/** How long a gateway may fail to answer before its run counts as lost. */
const SILENCE_MS = 120_000;

/** Events that come only once the model has finished a reply. */
const AFTER_REPLY = ["reasoning.available", "tool.started", "approval.request", "run.completed"];

const UNCONFIRMED: Ending = {
  status: "refused",
  reason: "The Keryx plugin did not confirm the run's role and folder. Run `keryx connect`.",
};

const lost = (cause: string): Ending => ({ status: "lost", reason: cause });

function endingOf({ status, output, error }: GatewayRunState): Ending | undefined {
  if (status === "completed") return { status, output: maskSecrets(output ?? "") };
  if (status === "failed") return { status, reason: maskSecrets(error ?? "Hermes gave no reason.") };
  if (status === "cancelled" || status === "interrupted") return { status: "stopped", reason: "Hermes stopped it." };
  return status === "unknown" ? lost("Hermes does not know how the run ended.") : undefined;
}

/** Watches one run to its end, as the only reader of its stream and of the plugin's reports, and journals both. */
export class GatewayRun implements LiveRun {
  readonly subject: Subject;
  readonly progress: Progress;
  readonly #prompts: Prompts;
  readonly #text: ReplyText;
  readonly #done = new AbortController();
  #ending: Ending | undefined;
  #stoppingSince: number | undefined;

  constructor(
    private readonly run: Run,
    private readonly channel: Channel,
    private readonly recorder: Recorder,
    /** A client of the gateway. It starts nothing. */
    readonly gateway: () => Gateway,
    /** Starts the run in Hermes, and resolves to its id there. A run that an earlier server left has none. */
    private readonly launch?: () => Promise<string>,
  ) {
    this.subject = { run: run.id, task: run.task };
    this.progress = recorder.progress() as Progress;
    this.#prompts = new Prompts(this, recorder.approvals);
    if (this.progress.canResume) this.progress.text ??= noText();
    this.#text = new ReplyText(this.progress.text ?? noText());
  }

  async watch(): Promise<Ending | undefined> {
    const { signal } = this.#done;
    const tick = (): void => this.#guarded(() => this.#tick());
    const timer = setInterval(tick, POLL_MS);
    this.channel.watch(signal, tick);
    tick();
    void this.#follow().catch((error) => this.#fail(error));
    if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
    clearInterval(timer);
    return this.#ending;
  }

  halt(verdict: Ending): void {
    this.channel.revoke();
    this.progress.verdict ??= verdict;
    this.save();
    this.recorder.approvals.withdrawAllOf(this.run.id);
    this.#askToStop();
  }

  leave(): void {
    this.#done.abort();
  }

  save(): void {
    this.recorder.saveProgress(this.progress);
  }

  catchUp(): void {
    const { reports, offset } = this.channel.read(this.progress.offset);
    if (offset === this.progress.offset) return;
    this.recorder.atomically(() => {
      for (const report of reports) this.#takeReport(report);
      this.progress.offset = offset;
      this.save();
    });
  }

  async #follow(): Promise<void> {
    const { launch } = this;
    const { signal } = this.#done;
    if (launch) {
      const hermesRun = await launch();
      if (signal.aborted) return;
      this.progress.hermesRun = hermesRun;
      this.save();
    }
    const { hermesRun, canResume, verdict } = this.progress;
    if (!hermesRun) return this.#end(lost("Keryx stopped while it was starting the run."));
    if (verdict) this.halt(verdict);

    let heardAt = performance.now();
    for (let canStream = canResume || launch !== undefined; !signal.aborted; canStream = canResume) {
      if (canStream && (await this.#stream(hermesRun))) heardAt = performance.now();
      if (signal.aborted) return;
      try {
        this.#end(endingOf(await this.gateway().state(hermesRun)));
        heardAt = performance.now();
      } catch (error) {
        if (isDown(error)) this.#end(lost("Hermes's gateway ended during the run."));
        else if (isRefusal(error, 404)) this.#end(lost("Hermes's gateway no longer knows the run."));
        else if (performance.now() - heardAt > SILENCE_MS) this.#end(lost(messageOf(error)));
      }
      await setTimeout(POLL_MS, undefined, { ref: false });
    }
  }

  /** Reads the stream until it ends or breaks, and resolves to whether it gave anything. */
  async #stream(hermesRun: string): Promise<boolean> {
    let hasHeard = false;
    try {
      for await (const event of this.gateway().events(hermesRun, this.progress.seq, this.#done.signal)) {
        hasHeard = true;
        this.#guarded(() => this.#takeEvent(event));
      }
    } catch (error) {
      // Polling takes over.
      if (hasHeard && !this.#done.signal.aborted)
        log("warn", "stream_broke", { run: this.run.id, reason: messageOf(error) });
    }
    return hasHeard;
  }

  #takeEvent(event: GatewayEvent): void {
    const { event: name, seq, delta } = event;
    if (seq !== undefined && seq <= (this.progress.seq ?? -1)) return;
    if (AFTER_REPLY.includes(name)) this.#endReply();
    this.catchUp();
    if (name.startsWith("run.")) this.#end(endingOf({ ...event, status: name.slice("run.".length) }));
    if (this.#done.signal.aborted) return;
    const isWork = ["message.delta", "tool.started", "approval.request"].includes(name);
    if (isWork && !this.progress.isConfirmed) this.halt(UNCONFIRMED);
    this.recorder.atomically(() => {
      if (name === "message.delta" && delta) this.#say(this.#text.add(delta));
      if (name === "approval.request" && !this.progress.verdict) this.#prompts.streamed(event);
      if (seq !== undefined) this.progress.seq = seq;
      if (seq !== undefined || name === "approval.request") this.save();
    });
  }

  #takeReport(report: Report): void {
    const { role, folder, token_budget } = this.run;
    switch (report.kind) {
      case "confirmed":
        this.progress.isConfirmed = report.role === role && report.folder === folder;
        if (this.progress.isConfirmed) this.recorder.append("run.confirmed", { role, folder });
        else this.halt(UNCONFIRMED);
        break;
      case "refused":
        this.halt({ status: "refused", reason: report.reason });
        break;
      case "over_budget":
        this.halt({ status: "over_budget", reason: `It used up its budget of ${token_budget} tokens.` });
        break;
      case "usage": {
        const { kind: _, ...usage } = report;
        this.recorder.addUsage(usage);
        break;
      }
      case "tool_started":
      case "tool_ended": {
        const { kind, ...step } = report;
        // A report can overtake the end of the reply before it.
        if (kind === "tool_started" && !step.subagent) this.#say(this.#text.pause());
        this.recorder.append(kind === "tool_started" ? "tool.started" : "tool.ended", {
          ...step,
          preview: maskSecrets(step.preview),
        });
        break;
      }
      case "asked":
        if (!this.progress.verdict) this.#prompts.asked(report);
        break;
      case "answered":
        this.#prompts.answered(report);
    }
  }

  #tick(): void {
    this.catchUp();
    const { isConfirmed, verdict } = this.progress;
    if (!isConfirmed && !verdict && Date.now() - Date.parse(this.run.started_at) > CONFIRM_MS) this.halt(UNCONFIRMED);
    if (this.#stoppingSince !== undefined && performance.now() - this.#stoppingSince > STOP_MS) this.#end(verdict);
  }

  #askToStop(): void {
    const { hermesRun } = this.progress;
    if (!hermesRun || this.#stoppingSince !== undefined) return;
    this.#stoppingSince = performance.now();
    // If Hermes does not hear this, the revoked grant ends the run at its next step.
    void (async () => this.gateway().stop(hermesRun))().catch(() => {});
  }

  #end(ending: Ending | undefined): void {
    if (!ending || this.#done.signal.aborted) return;
    this.catchUp();
    this.#say(this.#text.pause());
    this.progress.text = undefined;
    this.save();
    const { verdict, isConfirmed } = this.progress;
    this.#ending = verdict ?? (ending.status === "completed" && !isConfirmed ? UNCONFIRMED : ending);
    this.#done.abort();
  }

  /** A run that cannot be recorded is not left to go on unseen. */
  #fail(error: unknown): void {
    if (this.#done.signal.aborted) return;
    this.#askToStop();
    this.#ending = { status: "failed", reason: messageOf(error) };
    this.#done.abort();
  }

  #guarded(work: () => void): void {
    try {
      if (!this.#done.signal.aborted) work();
    } catch (error) {
      this.#fail(error);
    }
  }

  #endReply(): void {
    this.recorder.atomically(() => {
      this.#say(this.#text.endReply());
      this.save();
    });
  }

  #say(text: string): void {
    if (text) this.recorder.append("run.text", { text });
  }
}
