import { messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import { projectOf } from "../../consolidate/project.ts";
import type { Pauses } from "../../memory/pauses.ts";
import { maskSecrets } from "../../text/secrets.ts";
import type { Backend } from "../engine.ts";
import type { Peer } from "./peer.ts";

/** Less than the plugin waits, so that it hears why, and goes on shortening outputs. */
const TURN_MS = 1100;

function goWithout(error: unknown): { text: string } {
  log("warn", "remote_recall_skipped", { reason: messageOf(error) });
  return { text: "" };
}

/** Credentials are masked before they leave the machine. */
export function remoteBackend(peer: Peer, pauses: Pauses): Backend {
  return {
    async opening({ folder, ...input }) {
      const body = { ...input, project: projectOf(folder) };
      return (await peer.call("/v1/agent/opening", body, TURN_MS).catch(goWithout)).text;
    },
    async recall({ folder, query, ...input }) {
      const body = { ...input, project: projectOf(folder), query: maskSecrets(query) };
      return (await peer.call("/v1/agent/recall", body, TURN_MS).catch(goWithout)).text;
    },
    async capture(turn) {
      const messages = turn.messages.map((message) => ({ ...message, text: maskSecrets(message.text) }));
      const steps = turn.steps.map(({ tool, input, error }) => ({
        tool,
        input: input && maskSecrets(input),
        error: error && maskSecrets(error),
      }));
      return (await peer.deliver("/v1/agent/turn", { ...turn, messages, steps })).stored;
    },
    end: async (conversation) => void (await peer.call("/v1/agent/end", conversation)),
    changeWindow: async (input) => void (await peer.call("/v1/agent/window", input, TURN_MS)),
    messagesOf: async (conversation) => (await peer.call("/v1/agent/messages", conversation, TURN_MS)).messages,
    forget: async (owner, ids) => void (await peer.call("/v1/forget", { owner, ids }, TURN_MS)),
    async mirror({ owner, origin, texts, at = Date.now(), dry_run }) {
      const notes = { origin: `${origin}@${peer.settings.machine}`, texts: texts.map(maskSecrets) };
      const body = { owner, ...notes, at: Math.round(at), paused: pauses.covers(at), dry_run };
      return (await peer.call("/v1/agent/mirror", body, TURN_MS)).stored;
    },
  };
}
