import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { parseInput } from "../../base/input.ts";
import { visible } from "../../base/wording.ts";
import { existingFolder } from "../../control/runs/runs.ts";
import { runShell, viewOf } from "../../control/tasks/shell.ts";
import { Harness } from "../../plans/harness.ts";
import { planCallSchema, type Reply } from "../../plans/schemas.ts";
import { COMMAND_SECONDS } from "../../plans/verify.ts";
import { maskSecrets } from "../../text/secrets.ts";
import type { Action, Context } from "../context.ts";
import { confirm } from "../prompts.ts";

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

/** The result of Hermes's `terminal` tool. It gives no exit code, or -1, for a command that it did not run. */
const terminalSchema = z.object({
  exit_code: z.int().nullish(),
  output: z.string().nullish(),
  error: z.string().nullish(),
});

/**
 * Answers one `jsdp` call for the plugin, in lines of JSON. It reads the call, writes `{run, seconds}` and reads the
 * terminal's result for each command, and ends by writing `{reply}`. So it runs no command itself, and needs no server.
 */
export const answerTool: Action<{ dir: string }> = async ({ options }) => {
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const read = async (): Promise<unknown> => JSON.parse((await lines.next()).value);
  const write = (message: object): boolean => process.stdout.write(`${JSON.stringify(message)}\n`);

  const harness = new Harness(options.dir, async (command) => {
    const startedAt = performance.now();
    write({ run: command, seconds: COMMAND_SECONDS });
    const { exit_code, output, error } = parseInput(terminalSchema, await read());
    if (typeof exit_code !== "number" || exit_code === -1)
      return { refused: error || "Nobody could be asked to approve it." };
    return {
      ...{ command: maskSecrets(command), passed: exit_code === 0, exit_code },
      duration_ms: Math.round(performance.now() - startedAt),
      view: viewOf(command, exit_code, [output, error].filter(Boolean).join("\n")),
    };
  });
  write({ reply: await harness.call(parseInput(planCallSchema, await read())) });
  process.stdin.destroy();
};
