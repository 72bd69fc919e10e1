import { messageOf, toKeryxError } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import type { ApiInput, ApiPath } from "../../client/client.ts";
import type { Step } from "../../consolidate/schemas.ts";
import type { Parcel } from "../../memory/export.ts";
import type { Imported, ImportOptions } from "../../memory/import.ts";
import type { Batch, ForgetInput } from "../../memory/schemas.ts";
import type { WindowName } from "../../memory/windows.ts";
import { DEFAULT_OWNER, type Message } from "../../store/records.ts";
import { maskSecrets } from "../../text/secrets.ts";
import type { Status } from "../admin.ts";
import type { History, Question } from "../engine.ts";
import type { Forgotten, Keeper } from "../forget/keeper.ts";
import type { Pauses } from "../pauses.ts";
import type { MirrorInput, WindowChange } from "../schemas.ts";
import type { ToolAnswer, ToolCall } from "../tools/tool.ts";
import { Peer } from "./peer.ts";

/** Less than the plugin waits, so that it hears why, and goes on shortening outputs. */
const TURN_MS = 1100;
const STATUS_MS = 5000;
const PAGE = 1000;
const ME = { owner: DEFAULT_OWNER };

const iso = (at: number | undefined): string | undefined => (at === undefined ? undefined : new Date(at).toISOString());

const sendable = ({ messages }: Batch): ApiInput<"/v1/history">["messages"] =>
  messages.map((message) => ({ ...message, text: maskSecrets(message.text), at: iso(message.at ?? Date.now()) }));

function goWithout(error: unknown): { text: string } {
  log("warn", "remote_recall_skipped", { reason: messageOf(error) });
  return { text: "" };
}

/** The memory as another server keeps it. Credentials are masked before they leave this machine. */
export class RemoteMemory implements Keeper {
  readonly #peer: Peer;

  constructor(settings: Peer["settings"], pauses: Pauses) {
    this.#peer = new Peer(settings, pauses);
  }

  forward(path: string, body: object): Promise<unknown> {
    return this.#peer.call(path as ApiPath, { ...ME, ...body } as never);
  }

  async opening(input: ApiInput<"/v1/agent/opening">): Promise<string> {
    return (await this.#peer.call("/v1/agent/opening", input, TURN_MS).catch(goWithout)).text;
  }

  async recall({ query, turn = "", known = [], ...question }: Question): Promise<string> {
    const body = { ...question, query: maskSecrets(query), turn, known };
    return (await this.#peer.call("/v1/agent/recall", body, TURN_MS).catch(goWithout)).text;
  }

  async capture(batch: Batch, beganAt: number | undefined, steps: Step[]): Promise<number> {
    if (beganAt === undefined)
      return (await this.#peer.deliver("/v1/messages", { ...batch, messages: sendable(batch) })).stored;
    const turn = {
      ...batch,
      began_at: beganAt,
      messages: batch.messages.flatMap(({ role, text, at = beganAt, ...message }) =>
        role === "user" || role === "assistant" ? { ...message, role, at, text: maskSecrets(text) } : [],
      ),
      steps: steps.map(({ tool, input, error }) => ({
        tool,
        input: input && maskSecrets(input),
        error: error && maskSecrets(error),
      })),
    };
    return (await this.#peer.deliver("/v1/agent/turn", turn)).stored;
  }

  async captureHistory(history: History): Promise<number> {
    return (await this.#peer.deliver("/v1/history", { ...history, messages: sendable(history) })).stored;
  }

  async end(window: WindowName): Promise<void> {
    await this.#peer.call("/v1/agent/end", window);
  }

  async changeWindow(input: WindowChange): Promise<void> {
    await this.#peer.call("/v1/agent/window", input, TURN_MS);
  }

  async messagesOf(window: WindowName): Promise<Message[]> {
    return (await this.#peer.call("/v1/agent/messages", window, TURN_MS)).messages;
  }

  async mirror({ origin, texts, at, ...input }: MirrorInput & { at: number }): Promise<number> {
    const notes = { origin: `${origin}@${this.#peer.settings.machine}`, texts: texts.map(maskSecrets) };
    return (await this.#peer.call("/v1/agent/mirror", { ...input, ...notes, at: Math.round(at) }, TURN_MS)).stored;
  }

  callTool({ hermesHome: _, ...call }: ToolCall): Promise<ToolAnswer> {
    return this.#peer.call("/v1/agent/tool", call);
  }

  owners(): ReturnType<Keeper["owners"]> {
    return this.#peer.owners();
  }

  async heldBy(owner: string, wanted: string[]): Promise<string[]> {
    const isLinked = (await this.owners()).links.some(({ account }) => account === owner);
    const held = new Set<string>();
    for (let offset = 0, total = 1; offset < total; offset += PAGE) {
      const page = await this.#peer.call("/v1/conversations", { owner, limit: PAGE, offset });
      for (const { id, owner: opener } of page.conversations) if (!isLinked || opener === owner) held.add(id);
      total = page.total;
    }
    return wanted.filter((conversation) => held.has(conversation));
  }

  forget(input: ForgetInput): Promise<Forgotten> {
    return this.#peer.call("/v1/forget", { ...input, from: iso(input.from), to: iso(input.to) });
  }

  forgottenTurns(owner: string, seen: number): ReturnType<Keeper["forgottenTurns"]> {
    return this.#peer.call("/v1/agent/forgotten", { owner, seen }, TURN_MS);
  }

  import(parcel: Parcel, options: ImportOptions): Promise<Imported> {
    return this.#peer.call("/v1/import", { parcel, ...options });
  }

  async flush(): Promise<void> {
    const call = { ...ME, conversation: "flush", name: "keryx_flush" };
    // Episodes also end by themselves.
    await this.#peer.call("/v1/agent/tool", call, STATUS_MS).catch(() => {});
  }

  async check(): Promise<void> {
    await this.#peer.call("/v1/agent/check", ME).catch((error) => {
      // A read-only token can show no more than that it reads.
      if (toKeryxError(error).code !== "forbidden") throw error;
      return this.#peer.call("/v1/agent/status", ME);
    });
  }

  async status(): Promise<Partial<Status>> {
    const there = await this.#peer.call("/v1/agent/status", ME, STATUS_MS).then(
      (status) => ({ reason: undefined, last_capture: undefined, ...status }),
      (error) => ({ embedder: "failed" as const, reason: messageOf(error), records: 0 }),
    );
    return { ...there, remote: this.#peer.settings.url };
  }
}
