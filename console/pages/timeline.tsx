import { Activity } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { EVENT_TYPES, type EventTopic } from "../../src/control/event-types.ts";
import type { JournalEvent } from "../../src/control/schemas.ts";
import { useApi, usePages } from "../api/queries.ts";
import { useAddress } from "../ui/address.ts";
import { Select } from "../ui/form.tsx";
import { capitalized, clockTime, counted, fullTime } from "../ui/format.ts";
import { Body, Empty, Facts, Loaded, More, Page } from "../ui/page.tsx";
import { Panel, Split } from "../ui/split.tsx";
import { Badge, type Tone } from "../ui/text.tsx";
import { TaskLink } from "./runs/approvals.tsx";

const PAGE = 100;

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

const TELLING_FIELDS = [
  "title",
  "status",
  "step",
  "tool",
  "command",
  "preview",
  "text",
  "input",
  "reason",
  "fault",
  "role",
];

function gistOf({ data }: JournalEvent): string {
  const telling = TELLING_FIELDS.flatMap((field) => data[field] ?? []).join(" · ");
  if (telling) return telling.slice(0, 200);
  return typeof data.tokens === "number" ? counted(data.tokens, "token") : Object.keys(data).join(", ");
}

function Inspector({ id }: { id: number }): ReactNode {
  const { hrefWith } = useAddress();
  const found = useApi("/v1/events", { after: id - 1, limit: 1 }, { costly: true });
  return (
    <Panel title={`Event ${id}`} closeHref={hrefWith({ event: undefined })}>
      <Loaded query={found}>
        {({ events: [event] }) =>
          event?.id !== id ? (
            <p className="muted">There is no such event.</p>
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
  const { params, adjust, hrefWith } = useAddress();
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
  const idField = (name: "task" | "run", label: string): ReactNode => (
    <input
      className="short"
      aria-label={label}
      placeholder={label}
      maxLength={64}
      value={params[name] ?? ""}
      onChange={({ target }) => adjust({ [name]: target.value })}
    />
  );
  return (
    <Page title="Timeline">
      <Split panel={chosen > 0 && <Inspector key={chosen} id={chosen} />}>
        <div className="toolbar">
          <Select label="Type" value={params.group} options={groups} onChange={(group) => adjust({ group })} />
          {idField("task", "Task id")}
          {idField("run", "Run id")}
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
                      <Link
                        key={event.id}
                        href={hrefWith({ event: event.id })}
                        className="row event"
                        aria-current={event.id === chosen}
                      >
                        <time className="meta" dateTime={event.at} title={fullTime(Date.parse(event.at))}>
                          {clockTime(Date.parse(event.at))}
                        </time>
                        <span className="event-type">
                          <Badge tone={Object.values(GROUPS).find(({ types }) => types.includes(event.type))?.tone}>
                            {event.type}
                          </Badge>
                        </span>
                        <span className="row-main one-line">{gistOf(event)}</span>
                        <span className="meta wide-only">{event.task}</span>
                      </Link>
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
