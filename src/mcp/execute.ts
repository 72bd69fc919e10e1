import { z } from "zod";
import { KeryxError, messageOf } from "../base/errors.ts";
import { connect } from "../client/connect.ts";
import { optional } from "../memory/schemas.ts";
import type { ToolCommand } from "../outputs/command.ts";
import { VIEW_CHARS } from "../outputs/limits.ts";
import { plainText } from "../outputs/text/clean.ts";
import { viewIfWorthIt } from "../outputs/view/index.ts";
import { maskSecrets } from "../text/secrets.ts";
import type { Caller } from "./server.ts";

const DEFAULT_SECONDS = 120;

/** Each reads its script from standard input. */
const INTERPRETERS = { python: process.platform === "win32" ? "python" : "python3", javascript: process.execPath };

export const executeTool = {
  name: "ctx_execute",
  description:
    "Run a shell command, or a script, that may print a lot. Returns the exit code and a short view that leads with any failures; ctx_search and ctx_read reach the rest.",
  input: z.object({
    command: optional(z.string()),
    script: optional(z.string()),
    language: optional(z.enum(["shell", "python", "javascript"])).describe("Of the script. Default: shell."),
    timeout_seconds: optional(z.number().positive().max(3600)).describe(`Default: ${DEFAULT_SECONDS}.`),
  }),
};

/** The handle of the view that a caller's last command got, so that a rerun with a short output is counted too. */
const latestViews = new WeakMap<Caller, string>();

type Arguments = z.output<typeof executeTool.input>;

function commandOf({ command, script, language = "shell" }: Arguments): ToolCommand {
  if (command && !script) return { program: command, shell: true, input: "" };
  if (command || !script) throw new KeryxError("invalid_input", "Give either command or script.");
  return language === "shell"
    ? { program: script, shell: true, input: "" }
    : { program: INTERPRETERS[language], args: ["-"], input: script };
}

export async function execute(caller: Caller, args: Arguments, signal: AbortSignal): Promise<string> {
  // Hosts wait only briefly for a server to start, and this takes a quarter of that start.
  const { runCommand } = await import("../outputs/command.ts");
  const timeoutMs = (args.timeout_seconds ?? DEFAULT_SECONDS) * 1000;
  const { exitCode, output } = await runCommand({ ...commandOf(args), cwd: caller.folder, timeoutMs, signal });
  const whole = (): string => `[Exit code ${exitCode}.]\n${maskSecrets(plainText(output))}`;
  const ran = { tool: executeTool.name, command: args.command || args.script || "", output };
  const after = latestViews.get(caller);
  latestViews.delete(caller);
  try {
    if (output.length <= VIEW_CHARS) {
      const counts = after ? [{ after, command: ran.command, output_chars: output.length }] : undefined;
      if (counts) await (await connect(caller.home)).call("/v1/outputs/tally", { counts });
      return whole();
    }
    const request = { ...ran, conversation: caller.conversation, exit_code: exitCode };
    const { handle, view } = await (await connect(caller.home)).call("/v1/outputs", request);
    if (!view.includes(handle)) return whole();
    latestViews.set(caller, handle);
    return view;
  } catch (error) {
    // The command has run, and may not be safe to run again, so its outcome is still reported.
    const hint = `[The rest could not be stored: ${messageOf(error).slice(0, 200)}]`;
    return (
      viewIfWorthIt({ ...ran, output: maskSecrets(plainText(output)), exitCode, handle: "", hint }, {}).view ?? whole()
    );
  }
}
