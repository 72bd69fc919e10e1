import { realpathSync } from "node:fs";
import { text as readAll } from "node:stream/consumers";
import { KeryxError } from "../../base/errors.ts";
import { isFolder } from "../../base/files.ts";
import { counted, visible } from "../../base/wording.ts";
import { followEvents } from "../../client/events.ts";
import type { JournalEvent, Proposal, Run } from "../../control/schemas.ts";
import type { Action, Context } from "../context.ts";
import { confirm, isInteractive } from "../prompts.ts";
import { indented, oneLine } from "../render.ts";

/** Long enough for a stopped gateway to start. */
const START_TIMEOUT_MS = 180_000;

type Chat = Context<{ dir?: string; continue?: boolean; budget?: number }>;

/** A run's events to its end, across restarts of the server. */
async function* eventsOf(chat: Chat, run: string): AsyncGenerator<JournalEvent> {
  for (let cursor = 0; ; ) {
    for await (const event of followEvents(await chat.operator(), { run }, cursor)) {
      cursor = event.id;
      yield event;
      if (event.type === "run.ended") return;
    }
  }
}

/** Prints the reply as it comes, with the manager's steps on standard error. */
function replyPrinter(): (event: JournalEvent) => void {
  let said = "";
  const write = (text: string): void => {
    const piece = said ? text : text.trimStart();
    said += piece;
    process.stdout.write(visible(piece));
  };
  const endParagraph = (): void => {
    if (said) process.stdout.write("\n");
    said = "";
  };
  return ({ type, data }) => {
    if (type === "run.text") write(String(data.text));
    if (type === "tool.started") {
      endParagraph();
      process.stderr.write(`  · ${oneLine(`${data.tool} ${data.preview}`).slice(0, 100).toWellFormed()}\n`);
    }
    if (type !== "run.ended") return;
    // Text that was sent while the stream was broken is only in the final reply.
    const reply = String(data.output ?? "").trim();
    if (!said.trim().endsWith(reply)) {
      endParagraph();
      write(reply);
    }
    endParagraph();
  };
}

/** Check commands are shown whole, since accepting a task lets Keryx run them. */
function describe({ id, tasks }: Proposal): string {
  const entries = tasks.map(({ title, body, criteria, checks, after }, index) => {
    const details = [body, ...criteria.map((line) => `Done when: ${line}`), ...checks.map((line) => `Check: ${line}`)];
    const heading = `${index + 1}. ${oneLine(title)}${after.length > 0 ? ` (after ${after.join(", ")})` : ""}`;
    return [heading, ...details.filter(Boolean).map(indented)].join("\n");
  });
  return [`\nProposal ${id}:`, ...entries].join("\n");
}

async function offer(chat: Chat, proposal: Proposal): Promise<void> {
  const say = (text: string): void => void process.stdout.write(`${text}\n`);
  say(describe(proposal));
  if (!isInteractive() || !(await confirm(`Add ${counted(proposal.tasks.length, "task")}?`, {})))
    return say(`\`keryx task accept ${proposal.id}\` adds them.`);
  const { tasks } = await (await chat.operator()).call("/v1/proposals/accept", { id: proposal.id });
  say([...tasks.map(({ id, title }) => `${id}  ${oneLine(title)}`), "`keryx task run ID` starts one."].join("\n"));
}

/** One message and its reply. Ctrl-C stops the reply. */
async function exchange(chat: Chat, folder: string, last: Run | undefined, message: string): Promise<Run> {
  const client = await chat.operator();
  const request = { message, token_budget: chat.options.budget };
  const { id } = await (last
    ? client.call("/v1/runs/continue", { ...request, id: last.id }, START_TIMEOUT_MS)
    : client.call("/v1/runs/start", { ...request, folder }, START_TIMEOUT_MS));
  // If this fails, the reply goes on, and a second Ctrl-C exits.
  const stop = (): void =>
    void chat
      .operator()
      .then((current) => current.call("/v1/runs/stop", { id }))
      .catch(() => {});
  process.once("SIGINT", stop);
  const show = replyPrinter();
  const proposals: Proposal[] = [];
  for await (const event of eventsOf(chat, id)) {
    if (event.type === "proposal.made") proposals.push(event.data as Proposal);
    if (!chat.options.json) show(event);
  }
  process.off("SIGINT", stop);

  const run = await (await chat.operator()).call("/v1/runs/get", { id });
  if (chat.options.json) await chat.print({ run, proposals }, String);
  else for (const proposal of proposals) await offer(chat, proposal);
  if (run.status !== "completed") process.stderr.write(`keryx: The reply ended early. ${oneLine(run.reason ?? "")}\n`);
  return run;
}

export const chat: Action<Chat["options"]> = async (context) => {
  const { args, options } = context;
  const { dir = "." } = options;
  if (!isFolder(dir)) throw new KeryxError("invalid_input", `${dir} is not a folder.`);
  const folder = realpathSync(dir);
  let last: Run | undefined;
  if (options.continue) {
    [last] = (await (await context.operator()).call("/v1/runs/list", { role: "manager", folder, limit: 1 })).runs;
    if (!last) throw new KeryxError("not_found", `There is no conversation about ${folder} to continue.`);
  }
  if (args.length > 0 || !isInteractive()) {
    const { status } = await exchange(context, folder, last, args.join(" ") || (await readAll(process.stdin)));
    process.exitCode = status === "completed" ? 0 : 1;
    return;
  }
  const prompts = await import("@clack/prompts");
  for (;;) {
    const message = await prompts.text({ message: "You", placeholder: "Esc leaves" });
    if (prompts.isCancel(message)) return;
    if (message?.trim()) last = await exchange(context, folder, last, message);
  }
};
