import type { Client } from "../client/client.ts";
import type { Agent, Parts } from "./agent.ts";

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
