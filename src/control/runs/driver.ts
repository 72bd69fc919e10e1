import type { Approvals } from "../approvals.ts";
import type { EventType } from "../event-types.ts";
import type { Run } from "../schemas.ts";

/** How runs reach the agent that carries them out. */
export interface RunDriver {
  /**
   * Makes the agent ready for a run, or rejects with the cause. `isIdle` says whether it may be restarted for that.
   * Resolves to the progress that a new run begins with.
   */
  ready(isIdle?: () => boolean): Promise<object>;
  /** Called in the transaction that records the run, so if it throws there is no run. Watching the run launches it. */
  start(run: Run, brief: Brief, recorder: Recorder): LiveRun;
  /** Picks up a run that an earlier server left. */
  resume(run: Run, recorder: Recorder): LiveRun;
  /** Takes every right from a run that has ended, and removes what was kept for it. Safe to repeat. */
  cleanUp(run: Run): void;
}

/** What the agent is told. Unlike the stored run, `input` is not masked. */
export interface Brief {
  input: string;
  /** The end of the system prompt. */
  instructions: string;
  history: { role: "user" | "assistant"; content: string }[];
}

export interface Ending {
  status: Exclude<Run["status"], "running">;
  reason?: string | undefined;
  output?: string | undefined;
}

export interface LiveRun {
  /** Resolves to how the run ended, or to undefined if it was left first. */
  watch(): Promise<Ending | undefined>;
  /** Ends the run. The first verdict stands. */
  halt(verdict: Ending): void;
  /** Stops watching, and leaves the run to the next server. */
  leave(): void;
}

export interface Usage {
  input_tokens: number;
  output_tokens: number;
  estimated: boolean;
}

/** Where a driver records what one run does. */
export interface Recorder {
  approvals: Approvals;
  /** The driver's own JSON, as last saved: all that it needs to go on watching after a restart. */
  progress(): unknown;
  saveProgress(progress: object): void;
  append(type: EventType, data: object): void;
  addUsage(usage: Usage): void;
  /** Records all that `work` does, or none of it. */
  atomically(work: () => void): void;
}
