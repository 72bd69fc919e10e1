import type { Ending } from "../../../control/runs/driver.ts";
import type { Binding } from "../api/gateway.ts";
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
