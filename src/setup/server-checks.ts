import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Client } from "../client/client.ts";
import { type Check, type Outcome, ok, type Subject } from "../hosts/agent.ts";
import { describeProblem } from "../store/store.ts";

/** How long a model that is on disk may take to load. */
const LOAD_WAIT_MS = 30_000;

const ofServer = (name: string, run: (client: Client, subject: Subject) => Promise<Outcome[]>): Check => ({
  name,
  run: (subject) => (subject.client ? run(subject.client, subject) : []),
});

const memory = ofServer("Memory", async (client, { agent }) => {
  const { problems } = await client.call("/v1/check", {});
  const { paused_since: pausedSince } = await client.get("/v1/status");
  const unreadable = problems.map(
    (problem): Outcome => ({
      status: "warning",
      message: describeProblem(problem),
      fix: "Repair the file, or move it out of the memory folder. Keryx does not write to it meanwhile.",
    }),
  );
  const paused: Outcome = {
    status: "note",
    message: "It is paused.",
    fix: `${agent.commandFor("resume")} ends that.`,
  };
  return [...ok("stored, recalled and erased a test message"), ...unreadable, ...(pausedSince ? [paused] : [])];
});

const model = ofServer("Model", async (client, { agent, parts }) => {
  if (!parts.memory) return [];
  const deadline = performance.now() + LOAD_WAIT_MS;
  let status = await client.get("/v1/status");
  while (status.embedder === "loading" && !status.download && performance.now() < deadline) {
    await setTimeout(50);
    status = await client.get("/v1/status");
  }
  const { embedder, reason, pending } = status;
  if (embedder === "off") return [{ status: "note", message: "It is switched off, so recall works by words alone." }];
  if (embedder === "ready" && (await client.call("/v1/check/model", {})).embeds) {
    return ok(`${status.model}${pending > 0 ? `, with ${pending} items still to embed` : ""}`);
  }
  const cause = { ready: "It gave no answer to a test question.", loading: "It is not ready yet.", failed: reason };
  const message = `${cause[embedder]} Meanwhile recall works by words alone.`;
  return [{ status: "warning", message, fix: `${agent.commandFor("setup")} fetches and tries it again.` }];
});

const spool = ofServer("Spool", async (client, { agent }) => {
  const { stalled, waiting, refused } = (await client.call("/v1/flush", {})).spool;
  const outcomes = refused.map(
    ({ path, reason }): Outcome => ({
      status: "warning",
      message: `${path} was refused: ${reason}`,
      fix: `Delete it, or repair it and move it up into ${dirname(dirname(path))}.`,
    }),
  );
  if (stalled) {
    const fix = `Mend that, then run ${agent.commandFor("flush")}. Nothing is lost meanwhile.`;
    outcomes.push({ status: "fault", message: `Turns cannot be taken in (${waiting} waiting): ${stalled}`, fix });
  }
  return outcomes.length > 0 ? outcomes : ok("nothing waits");
});

const outputs = ofServer("Tool output", async (client, { parts }) => {
  if (!parts.outputs) return [];
  await client.call("/v1/outputs/check", {});
  return ok("stored, searched and erased a test output");
});

const providers = ofServer("Provider", async (client, { agent }) =>
  (await client.call("/v1/providers/check", {})).providers.flatMap(({ name, fault, waiting }): Outcome[] => {
    if (!fault) return ok(`${name} is available`);
    const kept = waiting > 0 ? ` Deliveries kept for it: ${waiting}.` : "";
    const fix = `Mend it, or its entry in ${agent.home.config}, and then run ${agent.commandFor("stop")}.`;
    return [{ status: "warning", message: `${name} failed in ${fault.hook}: ${fault.message}${kept}`, fix }];
  }),
);

export const SERVER_CHECKS: Check[] = [memory, outputs, model, spool, providers];
