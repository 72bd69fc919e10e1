import { z } from "zod";
import { type Chat, withRoomToThink } from "../../models/chat.ts";
import { EndpointError, retryAfterMs } from "../../models/endpoint.ts";

/** The subcommand that Keryx's plugin adds to `hermes`. Its answer is the last line that starts so. */
const COMMAND = "keryx-model";
const ANSWER_START = '{"keryx":';

const answerSchema = z.object({
  keryx: z.union([
    z.object({ text: z.string(), tokens: z.number().min(0) }),
    z.object({ error: z.string(), status: z.number().nullable(), retry_after: z.string().nullable() }),
  ]),
});

/** The model that Hermes uses, reached through Hermes itself, which holds the key. */
export function hermesChat(hermesHome: string, findProgram: () => Promise<string | undefined>): Chat {
  return withRoomToThink({
    model: "Hermes's own",
    async complete({ messages, maxTokens, signal }) {
      const [{ execa }, program] = await Promise.all([import("execa"), findProgram()]);
      if (!program) throw new EndpointError("The `hermes` command cannot be found. Put it on the PATH.");
      const { stdout } = await execa(program, [COMMAND], {
        input: JSON.stringify({ messages, max_tokens: maxTokens }),
        env: { HERMES_HOME: hermesHome },
        cancelSignal: signal,
        reject: false,
      });
      if (signal.aborted) throw new EndpointError("Hermes's model did not answer in time.");
      const line = (stdout ?? "").split("\n").findLast((text) => text.startsWith(ANSWER_START));
      if (!line) throw new EndpointError(`\`hermes ${COMMAND}\` gave no answer. Run \`keryx doctor\`.`);
      const answer = answerSchema.parse(JSON.parse(line)).keryx;
      // Hermes does not say why a reply ended.
      if ("text" in answer) return { ...answer, ranOutThinking: answer.text.trim() ? undefined : true };
      const message = `Hermes's model failed (${answer.error}). Check that \`hermes chat\` works.`;
      throw new EndpointError(message, answer.status ?? undefined, retryAfterMs(answer.retry_after ?? ""));
    },
  });
}
