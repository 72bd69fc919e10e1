import type { Provider } from "../types.ts";

export interface Setup {
  url: string;
  options: Record<string, unknown>;
}

/** To the worker: run a hook, whose last argument gains a signal, or else fire that signal. */
export type Request =
  | { id: number; hook: Exclude<keyof Provider, "name">; args: unknown[]; call: object }
  | { id: number; hook?: undefined };

export type Reply = { id: number; value?: unknown; error?: string };
