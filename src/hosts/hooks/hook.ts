// The process that an agent starts for each event. It runs several times a turn, so it imports very little.
import { join } from "node:path";
import { replaceFile } from "../../base/files.ts";
import { homeAt } from "../../base/paths.ts";
import type { ApiInput, Client } from "../../client/client.ts";
import { maskSecrets } from "../../text/secrets.ts";
import { conversationOf, type Link } from "./link.ts";

/** The fields of an event that Keryx reads. */
export interface Payload {
  hook_event_name: string;
  session_id: string;
  cwd?: string;
  transcript_path?: string | null;
  /** Present within a subagent. */
  agent_id?: string;
  prompt_id?: string;
  turn_id?: string;
  source?: string;
  prompt?: string;
  last_assistant_message?: string | null;
  tool_name?: string;
  tool_input?: unknown;
  tool_response?: unknown;
}

/** Resolves to undefined if the server fails, or does not answer in time. */
export type Ask = <T>(work: (client: Client) => Promise<T>) => Promise<T | undefined>;

/** Resolves to what the model should get in place of a tool's result, if anything. */
export type Shorten = (payload: Payload, conversation: string, ask: Ask) => Promise<object | undefined>;

type Happening = ApiInput<"/v1/hooks/event">["happening"];

/** Long enough for a server that has gone idle to start again. */
const WAIT_SECONDS = 3;

/** Resolves to the event's `hookSpecificOutput`, if it has one. A request may still be under way, so the caller exits. */
export async function answer(link: Link, payload: Payload, shorten: Shorten): Promise<object | undefined> {
  const home = homeAt(link.dataFolder);
  const place = { agent: link.agent, session: payload.session_id, folder: payload.cwd };
  const turn = payload.prompt_id ?? payload.turn_id ?? "turn";
  const at = Date.now();

  const ask: Ask = (work) =>
    new Promise((resolve) => {
      setTimeout(() => resolve(undefined), 1000 * (Number(process.env.KERYX_HOOK_SECONDS) || WAIT_SECONDS));
      import("../../client/connect.ts")
        .then(({ connect }) => connect(home))
        .then(work)
        .then(resolve, () => resolve(undefined));
    });

  /** All that is to be stored goes through the spool, which a running server takes in at once. */
  function report(happening: Happening): void {
    const nanoseconds = `${Math.round((performance.timeOrigin + performance.now()) * 1000)}000`;
    const call = { path: "/v1/hooks/event", body: { ...place, at, happening } };
    replaceFile(join(home.spool, `${nanoseconds.padStart(20, "0")}-${process.pid}.json`), JSON.stringify(call));
  }

  // A subagent is not spoken to by the user, and may lack the tools that read an output back.
  if (payload.agent_id) return undefined;
  if (payload.hook_event_name === "PostToolUse")
    return shorten(payload, conversationOf(link.agent, place.session), ask);
  if (!link.memory) return undefined;
  switch (payload.hook_event_name) {
    case "SessionStart": {
      // A resumed conversation still holds its opening.
      if (payload.source === "resume") return undefined;
      const compacted = payload.source === "compact" && ({ kind: "compacted" } as const);
      const opening = await ask(async (client) => {
        // A question waits only briefly for the spool, and must not overtake this.
        if (compacted) await client.call("/v1/hooks/event", { ...place, at, happening: compacted });
        return client.call("/v1/hooks/opening", place);
      });
      if (!opening && compacted) report(compacted);
      if (!opening) report({ kind: "opening_lost" });
      return opening?.text ? { additionalContext: opening.text } : undefined;
    }
    case "UserPromptSubmit": {
      const { prompt = "" } = payload;
      const block = await ask((client) => client.call("/v1/hooks/recall", { ...place, at, prompt }));
      report({ kind: "prompt", turn, text: maskSecrets(prompt), recall_lost: !block });
      return block?.text ? { additionalContext: block.text } : undefined;
    }
    case "Stop":
      report({
        kind: "reply",
        turn,
        text: maskSecrets(payload.last_assistant_message ?? ""),
        transcript: payload.transcript_path,
      });
      return undefined;
    case "SessionEnd":
      report({ kind: "ended" });
      return undefined;
    default:
      return undefined;
  }
}
