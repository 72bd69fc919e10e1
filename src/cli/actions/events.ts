import { setTimeout } from "node:timers/promises";
import { findServer } from "../../client/connect.ts";
import { followEvents } from "../../client/events.ts";
import type { JournalEvent } from "../../control/schemas.ts";
import type { Action } from "../context.ts";
import { cutAfter, localTime, oneLine } from "../render.ts";

const RETRY_MS = 500;
const SUMMARY_CHARS = 160;

/** The fields that say most about an event of any type, in the order that reads best. */
const TELLING = ["role", "status", "step", "tool", "title", "command", "reason", "preview", "text", "input", "output"];

/** A field that holds more fields is only named. `--json` shows it. */
const fieldsOf = (data: JournalEvent["data"]): string =>
  Object.entries(data)
    .map(([field, value]) => (typeof value === "object" ? field : `${field} ${value}`))
    .join(", ");

function describe({ id, at, type, run, task, data }: JournalEvent): string {
  const told = TELLING.flatMap((field) => (typeof data[field] === "string" ? [data[field]] : []));
  const summary = oneLine(told.length > 0 ? told.join(": ") : fieldsOf(data));
  const cut = cutAfter(summary, SUMMARY_CHARS);
  return [id, localTime(at), task ?? run ?? "-", type.padEnd(18), cut].join("  ");
}

interface Options {
  follow?: boolean;
  run?: string;
  task?: string;
  type?: string[];
  after?: number;
  limit?: number;
}

export const events: Action<Options> = async ({ options, home, operator, print }) => {
  const { run, task, after, limit = 50 } = options;
  const filter = { run, task, types: options.type?.flatMap((list) => list.split(",")) };
  const page = await (await operator()).call("/v1/events", { ...filter, after, limit });
  if (!options.follow) return print(page.events, (events) => events.map(describe).join("\n") || "No events.");

  let cursor = after ?? page.latest;
  const show = (event: JournalEvent): void => {
    process.stdout.write(`${options.json ? JSON.stringify(event) : describe(event)}\n`);
    cursor = Math.max(cursor, event.id);
  };
  page.events.forEach(show);
  for (; ; await setTimeout(RETRY_MS)) {
    // It waits for a server that was stopped, and does not start another.
    const client = (await findServer(home))?.client.asOperator();
    if (client) for await (const event of followEvents(client, filter, cursor)) show(event);
  }
};
