import { LRUCache } from "lru-cache";
import { EXTRA_CALL_CHARS } from "./limits.ts";
import type { Savings } from "./savings.ts";
import type { OutputKind } from "./schemas.ts";

/** An output that has reached the model, as a view or whole. */
export interface Delivery {
  kind: OutputKind;
  conversation: string;
  command: string;
  chars: number;
  /** The handle of its view. Absent if it passed whole. */
  viewed?: string | undefined;
}

type Followed = Delivery & { wasRead?: boolean; wasRerun?: boolean };

/** A view is read back soon or never, so only the latest are remembered, and only while the server runs. */
const REMEMBERED_VIEWS = 1000;

/** The command whose output it is, without the filters and redirections after it. */
const sourceOf = (command: string): string => command.replace(/\s*(?:\d?>|\|(?!\|)).*/s, "").trim();

/** Counts how often each kind of view is followed by a read or a rerun, and charges those to the savings. */
export class ReadBacks {
  readonly #byHandle = new LRUCache<string, Followed>({ max: REMEMBERED_VIEWS });
  readonly #latest = new LRUCache<string, Followed>({ max: REMEMBERED_VIEWS });

  constructor(private readonly savings: Savings) {}

  noteDelivery(delivery: Delivery): void {
    const { kind, conversation, viewed } = delivery;
    this.savings.count(kind, viewed ? "shortened" : "whole");
    if (!viewed) return void this.#latest.delete(conversation);
    const view = { ...delivery };
    this.#byHandle.set(viewed, view);
    this.#latest.set(conversation, view);
  }

  /** The handle of the view that a conversation was last given, unless an output has passed whole since. */
  latestIn(conversation: string): string | undefined {
    return this.#latest.get(conversation)?.viewed;
  }

  /** A search that names no handle is put down to the conversation's latest view. */
  noteRead({ handle, conversation = "" }: { handle?: string | undefined; conversation?: string | undefined }): void {
    const view = this.#byHandle.get(handle || (this.latestIn(conversation) ?? ""));
    if (!view) return;
    if (!view.wasRead) this.savings.count(view.kind, "read");
    view.wasRead = true;
    this.savings.add({ extra_call_chars: EXTRA_CALL_CHARS });
  }

  /**
   * Told of the command that came next after a view. It is a rerun if it filters the same command in another way, or
   * gets an output of the same length. Otherwise something has changed, and the run was needed anyway.
   */
  noteNextCommand(handle: string | undefined, command: string, chars: number): void {
    const view = this.#byHandle.get(handle ?? "");
    if (!view || view.wasRerun || command === "" || sourceOf(command) !== sourceOf(view.command)) return;
    if (command.trim() === view.command && chars !== view.chars) return;
    view.wasRerun = true;
    this.savings.count(view.kind, "rerun");
    this.savings.add({ extra_call_chars: EXTRA_CALL_CHARS });
  }
}
