import { createInterface } from "node:readline";
import { z } from "zod";
import { parseInput } from "../../base/input.ts";
import { viewOf } from "../../control/tasks/shell.ts";
import { Harness } from "../../plans/harness.ts";
import { planCallSchema } from "../../plans/schemas.ts";
import { COMMAND_SECONDS } from "../../plans/verify.ts";
import { maskSecrets } from "../../text/secrets.ts";
import type { Action } from "../context.ts";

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
