import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { parseInput } from "../../base/input.ts";
import { existingFolder } from "../../control/runs/runs.ts";
import { runShell } from "../../control/tasks/shell.ts";
import { Harness } from "../../plans/harness.ts";
import { planCallSchema, type Reply } from "../../plans/schemas.ts";
import { COMMAND_SECONDS } from "../../plans/verify.ts";
import type { Action, Context } from "../context.ts";
import { confirm } from "../prompts.ts";
import { visible } from "../visible.ts";

interface Options {
  dir?: string;
  horizon?: number;
  yes?: boolean;
}

function describe({ phase, operator_summary, agent_next_call, errors = [], prompt, context }: Reply): string {
  const next = /action="(\w+)"/.exec(agent_next_call ?? "")?.[1];
  const parts = [
    [`[${phase}] ${operator_summary}`, ...errors.map((error) => `- ${error}`)].join("\n"),
    prompt,
    context && JSON.stringify(context, null, 2),
    next && `Next: keryx plan ${next}`,
  ];
  return visible(parts.filter(Boolean).join("\n\n"));
}

async function call({ options, print }: Context<Options>, fields: object): Promise<void> {
  const folder = existingFolder(resolve(options.dir ?? "."));
  const harness = new Harness(folder, async (command) =>
    (await confirm(`Run the plan's command \`${visible(command)}\`?`, options))
      ? runShell(command, { folder, seconds: COMMAND_SECONDS })
      : { refused: "You declined." },
  );
  const reply = await harness.call(parseInput(planCallSchema, { ...fields, horizon: options.horizon }));
  await print(reply, describe);
  if (reply.errors) process.exitCode = 1;
}

export const start: Action<Options> = (context) => call(context, { action: "start", goal: context.args.join(" ") });

export const apply: Action<Options> = async (context) => {
  const [file = "-"] = context.args;
  await call(context, {
    action: "apply",
    proposal_json: await text(file === "-" ? process.stdin : createReadStream(file)),
  });
};

export const advance: Action<Options> = (context) => call(context, { action: "advance" });
export const guide: Action<Options> = (context) => call(context, { action: "guide" });
