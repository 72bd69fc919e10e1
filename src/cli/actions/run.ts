import { messageOf } from "../../base/errors.ts";
import { untilStopped } from "../../base/processes.ts";
import { MAX_TIMER_MS } from "../../base/time.ts";
import { runCommand } from "../../outputs/command.ts";
import { VIEW_CHARS } from "../../outputs/limits.ts";
import type { Action } from "../context.ts";

/** What a shell exits with when it cannot start a program. */
const NOT_STARTED = 127;

export const run: Action<{ timeout?: number }> = async ({ args: words, options, connect, print }) => {
  const [program = "", ...args] = words;
  const timeoutMs = options.timeout ? Math.min(options.timeout * 1000, MAX_TIMER_MS) : undefined;
  const { exitCode, output } = await runCommand({ program, args, timeoutMs, signal: untilStopped() }).catch((error) => {
    process.stderr.write(`keryx: ${messageOf(error)}\n`);
    return { exitCode: NOT_STARTED, output: "" };
  });
  process.exitCode = exitCode;

  const request = { conversation: "shell", tool: "terminal", command: words.join(" "), exit_code: exitCode, output };
  const stored =
    output.length > VIEW_CHARS &&
    (await connect()
      .then((client) => client.call("/v1/outputs", { ...request, shell: true }))
      .catch((error) => void process.stderr.write(`keryx: not stored, so printed whole. ${messageOf(error)}\n`)));
  if (stored) await print({ exit_code: exitCode, ...stored }, ({ view }) => view.replace(/\n$/, ""));
  else if (options.json) await print({ exit_code: exitCode, view: output }, String);
  else process.stdout.write(output);
};
