import { KeryxError } from "../../../base/errors.ts";
import type { Approvals, Asker } from "../../../control/approvals.ts";
import type { Subject } from "../../../control/journal.ts";
import type { Ending } from "../../../control/runs/driver.ts";
import type { Choice } from "../../../control/schemas.ts";
import { maskSecrets } from "../../../text/secrets.ts";
import { type Binding, bindingOf, type Gateway, type GatewayEvent } from "../api/gateway.ts";
import { HermesRefusal, isRefusal } from "../api/http.ts";
import type { Report } from "./channel.ts";
import type { TextState } from "./reply-text.ts";

/** All that watching a run needs to go on after a restart. It is saved with the events that changed it. */
export interface Progress {
  hermesRun?: string;
  canResume: boolean;
  /** Of the last event read from a gateway that can resume. */
  seq?: number;
  /** Where the text stood at that event. */
  text?: TextState | undefined;
  /** How many bytes of the plugin's reports are in the journal. */
  offset: number;
  isConfirmed: boolean;
  /** How the run ends, once Keryx has decided to end it. */
  verdict?: Ending;
  prompts: Prompt[];
}

/** One of Hermes's requests for approval. */
export interface Prompt {
  approval: string;
  /** The plugin's name for it. */
  ask?: string;
  /** Whether the gateway's stream has told of it too. */
  isStreamed?: boolean;
  binding?: Binding | undefined;
  /** Whether Hermes may still be waiting. That outlasts the request's time in the inbox. */
  isOpen: boolean;
  /** Whether an answer has left, and may have arrived. */
  isSent?: boolean;
}

/** A request leaves the inbox this long before Hermes gives up on it, so that no answer lands on the next one. */
const MARGIN_SECONDS = 10;

/** How long later releases wait, for a request that the plugin did not report. */
const STREAMED_SECONDS = 300;

const TO_HERMES = { once: "once", run: "session", deny: "deny" } as const;
const FROM_HERMES: Record<string, Choice> = { once: "once", session: "run", always: "run", deny: "deny" };

const deadline = (askedAt: number, seconds: number): number =>
  askedAt + 1000 * (seconds - Math.min(MARGIN_SECONDS, seconds / 2));

/** What the prompts need from the run they belong to. */
export interface PromptHost {
  subject: Subject;
  progress: Progress;
  gateway(): Gateway;
  /** Takes in what the plugin has reported so far. */
  catchUp(): void;
  save(): void;
}

/**
 * Puts one run's requests for approval in the inbox, and takes each answer to the request it was meant for.
 * The plugin reports them, even while the stream is broken. The stream adds an id in releases that have one.
 */
export class Prompts {
  constructor(
    private readonly host: PromptHost,
    private readonly approvals: Approvals,
  ) {
    for (const { approval } of this.#all)
      approvals.attach(
        approvals.get(approval),
        this.#asker(() => approval),
      );
  }

  get #all(): Prompt[] {
    return this.host.progress.prompts;
  }

  asked({ ask, command, reason, at, seconds }: Extract<Report, { kind: "asked" }>): void {
    this.#raise(command, reason, deadline(at * 1000, seconds)).ask = ask;
  }

  answered({ ask, choice }: Extract<Report, { kind: "answered" }>): void {
    const prompt = this.#all.find((candidate) => candidate.ask === ask);
    if (!prompt) return;
    prompt.isOpen = false;
    // Hermes reports a stopped run's request as denied.
    this.approvals.settle(
      prompt.approval,
      this.host.progress.verdict ? "withdrawn" : (FROM_HERMES[choice] ?? "expired"),
    );
  }

  /** The plugin's report is written before the event is sent, so it has been read by now if there is one. */
  streamed(event: GatewayEvent): void {
    const { command = "", description = "" } = event;
    const candidates = this.#all.filter(({ isStreamed }) => !isStreamed);
    const same = candidates.find(({ approval }) => this.approvals.get(approval).command === maskSecrets(command));
    // Hermes hides more of a command in the stream than it does from the plugin.
    const reported = same ?? (candidates.length === 1 ? candidates[0] : undefined);
    const binding = bindingOf(event);
    const prompt = reported ?? this.#raise(command, description, deadline(Date.now(), STREAMED_SECONDS));
    Object.assign(prompt, { isStreamed: true, binding });
  }

  #raise(command: string, reason: string, expiresAt: number): Prompt {
    const { id } = this.approvals.raise(
      { ...this.host.subject, command, reason },
      expiresAt,
      this.#asker((): string => id),
    );
    const prompt = { approval: id, isOpen: true };
    this.#all.push(prompt);
    return prompt;
  }

  #asker(approval: () => string): Asker {
    return { deliver: (choice) => this.#deliver(approval(), choice) };
  }

  async #deliver(approval: string, choice: Choice): Promise<void> {
    this.host.catchUp();
    const prompt = this.#all.find((candidate) => candidate.approval === approval);
    if (!prompt?.isOpen) throw this.approvals.tooLate(approval);
    const open = prompt.binding ? [prompt] : this.#all.filter(({ isOpen }) => isOpen);
    // With no id, Hermes gives an answer to whichever request is oldest. Only a no is safe wherever it lands.
    if (!prompt.binding && choice !== "deny" && (open.length > 1 || prompt.isSent)) {
      const doubt = prompt.isSent ? "An earlier answer may still reach Hermes" : "This run has several requests open";
      throw new KeryxError("conflict", `${doubt}, so a yes could release another command. Deny it, or stop the run.`);
    }
    prompt.isSent = true;
    this.host.save();
    try {
      const target = prompt.binding ?? { all: open.length > 1 };
      await this.host.gateway().answer(this.host.progress.hermesRun ?? "", { choice: TO_HERMES[choice], ...target });
      for (const answered of open) {
        answered.isOpen = false;
        this.approvals.settle(answered.approval, choice);
      }
    } catch (error) {
      if (error instanceof HermesRefusal && error.status < 500) prompt.isSent = false;
      if (!isRefusal(error, 404, 409, 410)) throw error;
      prompt.isOpen = false;
      this.approvals.settle(approval, "expired");
      throw this.approvals.tooLate(approval);
    } finally {
      this.host.save();
    }
  }
}
