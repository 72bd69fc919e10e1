import type { Progress } from "../base/pace.ts";
import type { Home } from "../base/paths.ts";
import type { Client } from "../client/client.ts";

/** The halves of Keryx, each of which can be switched off for an agent. */
export interface Parts {
  memory: boolean;
  outputs: boolean;
}

/** What a host is told of Keryx's own config. */
export interface AgentSettings {
  outputs: { enabled: boolean };
}

/** One installed agent that Keryx can serve, such as a Hermes profile. Setup and doctor know a host only by this. */
export interface Agent {
  name: string;
  /** The agent's own folder of settings. */
  folder: string;
  home: Home;
  /** A `keryx` command as the user must type it to act on this agent. */
  commandFor(command: string): string;
  parts(settings: AgentSettings): Parts;
  usesKeryx(): boolean;
  /** The command with which the agent starts Keryx's server, if it has one that is up to date. */
  serverCommand(): string[] | undefined;
  /** Points what is installed in the agent at a new copy of Keryx, and changes none of its settings. */
  refresh(command: string[]): void;
  /** Where its memory was kept when it was last set up, which may be another folder than `home`. */
  formerHome(): Home;
  /** Drives the agent itself, in a scratch copy of its settings, to prove that each part works. It takes seconds. */
  prove(parts: Parts): Promise<Finding[]>;
  /** What doctor looks at in the agent. `server` are the checks of Keryx's own server, to be placed among them. */
  checks(server: Check[]): Check[];
}

/** Runs one step of the work, under a label and with a way to report its progress. */
export type Track = <T>(label: string, work: (report: Progress) => Promise<T>) => Promise<T>;

/** A host's part in setting one agent up, in the order in which setup calls it. */
export interface Installer<Report extends object> {
  /** Throws if installing would fail. It changes nothing. */
  validate(): void;
  /** `command` starts the installed copy of Keryx. */
  install(command: string[]): void;
  /** The steps that need the server, such as importing history. */
  finish(client: Client, track: Track): Promise<Report & { findings: Finding[] }>;
}

export interface Outcome {
  /** A `note` is for information. With a `warning` Keryx works, but not as it should. With a `fault` it does not. */
  status: "ok" | "note" | "warning" | "fault";
  message: string;
  /** Left out when the message itself names it. */
  fix?: string | undefined;
}

export interface Finding extends Outcome {
  check: string;
}

export interface Subject {
  agent: Agent;
  parts: Parts;
  /** Undefined when the server cannot be reached, which another check has reported. */
  client: Client | undefined;
}

/** One thing that doctor looks at. It changes nothing. If it throws, that is a fault. */
export interface Check {
  name: string;
  run(subject: Subject): Outcome[] | Promise<Outcome[]>;
}

export const ok = (message: string): Outcome[] => [{ status: "ok", message }];

export const isWell = ({ status }: Outcome): boolean => status === "ok" || status === "note";
