import { Activity, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { EVENT_TYPES, type EventTopic } from "../../../src/control/event-types.ts";
import type { JournalEvent } from "../../../src/control/schemas.ts";
import { useApi, usePages } from "../../api/queries.ts";
import { useAddress } from "../../ui/address.ts";
import { Select } from "../../ui/form.tsx";
import { capitalized, clockTime, fullTime, shortDay } from "../../ui/format.ts";
import { Body, Empty, Facts, Loaded, More, Page } from "../../ui/page.tsx";
import { Panel, Split } from "../../ui/split.tsx";
import { Badge, type Tone } from "../../ui/text.tsx";
import { TaskLink } from "../runs/approvals.tsx";
import { gistOf, outcomeOf } from "./summary.ts";

const PAGE = 100;
const LISTED = 500;
const LISTED_RUNS = 50;

const TONES: Record<EventTopic, Tone> = {
  tasks: "accent",
  runs: "good",
  steps: "neutral",
  text: "neutral",
  tokens: "neutral",
  approvals: "busy",
  proposals: "accent",
  board: "neutral",
};
const GROUPS: Record<string, { tone: Tone; types: string[] }> = Object.fromEntries(
  Object.entries(TONES).map(([topic, tone]) => [
    capitalized(topic),
    { tone, types: [...EVENT_TYPES[topic as EventTopic]] },
  ]),
);

function EventRow({ event, task }: { event: JournalEvent; task: string | undefined }): ReactNode {
  const { params, hrefWith } = useAddress();
  const at = Date.parse(event.at);
  const outcome = outcomeOf(event);
  return (
    <Link href={hrefWith({ event: event.id })} className="row event" aria-current={event.id === Number(params.event)}>
      <time className="meta" dateTime={event.at} title={fullTime(at)}>
        {shortDay(at)} {clockTime(at)}
      </time>
      <span className="event-type">
        <Badge tone={Object.values(GROUPS).find(({ types }) => types.includes(event.type))?.tone}>{event.type}</Badge>
      </span>
      {outcome && (
        <Badge tone={outcome.tone}>
          {outcome.tone === "bad" && <CircleX />}
          {outcome.title}
        </Badge>
      )}
      <span className="row-main one-line">{gistOf(event)}</span>
      {task && <span className="caption one-line event-task">{task}</span>}
    </Link>
  );
}

/** Titles by id. The chosen id is always among them, even if it is too old to be listed. */
const choices = (all: string, titles: [string, string][], chosen: string | undefined): Record<string, string> =>
  Object.fromEntries([["", all], ...(chosen ? [[chosen, chosen]] : []), ...titles]);

function Inspector({ id }: { id: number }): ReactNode {
  const { hrefWith } = useAddress();
  const found = useApi("/v1/events", { after: id - 1, limit: 1 });
  return (
    <Panel title={`Event ${id}`} closeHref={hrefWith({ event: undefined })}>
      <Loaded query={found}>
        {({ events: [event] }) =>
          event?.id !== id ? (
            <p className="muted">There is no such event. It may have been forgotten.</p>
          ) : (
            <>
              <Facts
                facts={{
                  When: fullTime(Date.parse(event.at)),
                  Task: event.task && <TaskLink id={event.task} />,
                  Run: event.run && <Link href={hrefWith({ run: event.run })}>{event.run}</Link>,
                }}
              />
              <pre>{JSON.stringify(event, null, 2)}</pre>
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}

export default function TimelinePage(): ReactNode {
  const { params, adjust } = useAddress();
  const chosen = Number(params.event);
  const filter = {
    types: GROUPS[params.group ?? ""]?.types,
    task: params.task?.trim() || undefined,
    run: params.run?.trim() || undefined,
  };
  const journal = usePages(
    "/v1/events",
    { ...filter, limit: PAGE },
    ({ events }) => (events.length === PAGE ? { before: events[0]?.id } : undefined),
    { steady: true },
  );
  const groups = { "": "All events", ...Object.fromEntries(Object.keys(GROUPS).map((name) => [name, name])) };
  const tasks = useApi("/v1/tasks/list", { limit: LISTED }).data?.tasks ?? [];
  const dropped = useApi("/v1/tasks/list", { limit: LISTED, dropped: true }).data?.tasks ?? [];
  const titles = new Map([...tasks, ...dropped].map(({ id, title }) => [id, title]));
  const runs = (useApi("/v1/runs/list", { task: filter.task, limit: LISTED_RUNS }).data?.runs ?? []).map(
    ({ id, task, input, started_at }): [string, string] => {
      const at = Date.parse(started_at);
      return [id, `${shortDay(at)} ${clockTime(at)} ${titles.get(task ?? "") ?? input.slice(0, 60)}`];
    },
  );
  return (
    <Page title="Timeline">
      <Split panel={chosen > 0 && <Inspector key={chosen} id={chosen} />}>
        <div className="toolbar">
          <Select label="Type" value={params.group} options={groups} onChange={(group) => adjust({ group })} />
          <Select
            label="Task"
            value={filter.task}
            options={choices("All tasks", [...titles], filter.task)}
            onChange={(task) => adjust({ task, run: undefined })}
          />
          <Select
            label="Run"
            value={filter.run}
            options={choices("All runs", runs, filter.run)}
            onChange={(run) => adjust({ run })}
          />
        </div>
        <Body wide>
          <Loaded query={journal}>
            {({ pages }) =>
              pages[0]?.events.length === 0 ? (
                <Empty icon={Activity} title="No events">
                  All that happens to tasks and runs is recorded here.
                </Empty>
              ) : (
                <div className="list">
                  {pages
                    .flatMap(({ events }) => events.toReversed())
                    .map((event) => (
                      <EventRow key={event.id} event={event} task={titles.get(event.task ?? "")} />
                    ))}
                </div>
              )
            }
          </Loaded>
          <More query={journal}>Show earlier events</More>
        </Body>
      </Split>
    </Page>
  );
}
