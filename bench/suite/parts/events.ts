import { setTimeout } from "node:timers/promises";
import { followEvents } from "../../../src/client/events.ts";
import type { EventFilter } from "../../../src/control/schemas.ts";
import { StandInGateway } from "../../../test/support/stand-in-gateway.ts";
import { repeat, type Timed, timed } from "../../measure.ts";
import { fillControl } from "../control.ts";
import type { Part, Site } from "../site.ts";

const RUNS = 100;
const EVENTS_PER_RUN = 1000;
const LIVE_ROUNDS = 200;

/** 100,000 events, or ten times as many. */
const fillEvents = (site: Site): Promise<void> =>
  fillControl(site, (journal) => {
    const printed = site.inputs.testRun(600);
    for (let run = 0; run < RUNS * site.scale; run++) {
      const subject = { run: `r${run}`, task: `t${run >> 2}` };
      for (let index = 1; index < EVENTS_PER_RUN; index++) {
        if (index % 10 === 0) journal.append("tool.ended", subject, { text: printed });
        else journal.append("run.text", subject, { text: `the ${site.inputs.thing()} ` });
      }
      journal.append("run.ended", subject);
    }
  });

async function nextOf(events: AsyncGenerator<unknown>): Promise<void> {
  if ((await events.next()).done) throw new Error("The stream of events ended");
}

/** From the request to the first event, on a new connection. */
async function replay(site: Site, filter: EventFilter, after = 0): Promise<Timed> {
  const [client, leave] = [await site.client(), new AbortController()];
  const first = await timed(() => nextOf(followEvents(client, filter, after, leave.signal)));
  leave.abort();
  await setTimeout(30);
  return first;
}

/** From the moment that a stand-in for Hermes sends an event, to its arrival at a client. */
async function timeLive(site: Site): Promise<void> {
  const client = await site.client();
  const gateway = new StandInGateway(site.home.root);
  const leave = new AbortController();
  try {
    await gateway.connect(client);
    const { id } = await client.call("/v1/runs/start", { folder: site.project, message: "Go" });
    while (!gateway.runs.get(id)?.stream) await setTimeout(10);
    const run = gateway.runs.get(id);
    const types = ["run.confirmed", "run.text", "tool.started", "run.ended"];
    const events = followEvents(client, { run: id, types }, 0, leave.signal);
    run?.confirm();
    await nextOf(events);
    const step = { kind: "tool_started", call: "1", tool: "terminal", preview: "make test", subagent: false };
    const sources = {
      "A run's text reaches a client": () => run?.emit({ event: "message.delta", delta: "a few words " }),
      "A run's step reaches a client": () => run?.report(step),
    };
    for (const [feature, send] of Object.entries(sources)) {
      const times = await repeat(LIVE_ROUNDS, async () => {
        await setTimeout(5);
        const sentAt = performance.now();
        send();
        await nextOf(events);
        return performance.now() - sentAt;
      });
      site.spread(feature, "HTTP", times, 20);
    }
    run?.end("completed");
    await nextOf(events);
  } finally {
    leave.abort();
    gateway.close();
  }
}

export const events: Part = async (site) => {
  await fillEvents(site);
  await site.time("List the latest events", {
    CLI: () => site.cli("events"),
    HTTP: () => site.http("/v1/events", {}),
    Console: () => site.load("/timeline", "a.event"),
  });
  const lastRun = RUNS * site.scale - 1;
  const replays: Record<string, [EventFilter, number?]> = {
    "from the start": [{}],
    "from the middle": [{}, (lastRun * EVENTS_PER_RUN) >> 1],
    "one late run": [{ run: `r${lastRun}` }],
    "one task's ends": [{ task: `t${lastRun >> 2}`, types: ["run.ended"] }],
    "two types": [{ types: ["run.text", "run.ended"] }],
  };
  for (const [name, [filter, after]] of Object.entries(replays))
    await site.time(
      `Replay ${name}`,
      { HTTP: () => replay(site, filter, after) },
      { rounds: 11, targets: { HTTP: 100 } },
    );
  await timeLive(site);
};
