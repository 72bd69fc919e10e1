// The program that Claude Code and Codex run as a hook. Its one argument is the agent's folder.
// Whatever happens it exits with 0, since any other status shows as an error in the agent, or blocks its turn.
import { readFileSync } from "node:fs";
import { shortenBash } from "../hosts/claude-code/output.ts";
import { answer, type Payload } from "../hosts/hooks/hook.ts";
import { readLink } from "../hosts/hooks/link.ts";

/** When Hermes runs the agent, the prompt is not the user's, and the reply may go to someone else. */
const isOff = process.env.KERYX_HOOKS === "off" || Boolean(process.env.HERMES_SESSION_ID);

async function output(): Promise<string> {
  const input = readFileSync(0, "utf8");
  const link = isOff ? undefined : readLink(process.argv[2] ?? "");
  if (!link) return "";
  const payload: Payload = JSON.parse(input);
  const fields = await answer(link, payload, shortenBash);
  return fields ? JSON.stringify({ hookSpecificOutput: { hookEventName: payload.hook_event_name, ...fields } }) : "";
}

const exit = (): never => process.exit(0);

output().then(
  (text) => (text ? process.stdout.on("error", exit).write(text, exit) : exit()),
  (error) => process.stderr.write(`keryx: ${error}\n`, exit),
);
