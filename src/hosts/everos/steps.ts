import { z } from "zod";
import { jsonIn } from "../../base/json.ts";
import type { Step } from "../../consolidate/schemas.ts";
import { stepsIn } from "../hermes/steps.ts";
import type { WireMessage } from "./schemas.ts";

export const textOf = ({ content }: WireMessage): string => content.flatMap(({ text }) => text || []).join("\n");

const PLAIN_FAILURE = /^\s*(?:<tool_use_error>|error\b|traceback\b|fatal:|exit code [1-9])/i;
const ARGUMENT_CHARS = 200;

const resultSchema = z.object({
  exit_code: z.number().optional().catch(undefined),
  error: z.string().catch(""),
  output: z.string().catch(""),
});

const objectIn = (json: string): object => Object(jsonIn(json));

/** The steps of a case, from a turn's tool calls and their results. */
export function stepsOfTurn(messages: WireMessage[]): Step[] {
  const results = new Map(messages.map((message) => [message.tool_call_id, textOf(message)]));
  const calls = messages.flatMap((message) => message.tool_calls ?? []);
  return stepsIn(
    calls.map(({ id, function: call }) => {
      const texts = Object.entries(objectIn(call.arguments)).filter(([, value]) => typeof value === "string");
      // Other agents' tools name their arguments in their own ways. The first short one usually says what was done.
      const name = texts.find(([, value]) => value.length <= ARGUMENT_CHARS && !value.includes("\n"))?.[1];
      const said = results.get(id) ?? "";
      const result = PLAIN_FAILURE.test(said) ? { exit_code: 1, output: said } : { ...objectIn(said) };
      const { exit_code: code, ...words } = resultSchema.parse(result);
      return { tool: call.name, args: { name, ...Object.fromEntries(texts) }, exit_code: code, ...words };
    }),
  );
}
