import { z } from "zod";
import { parseInput } from "../../base/input.ts";
import type { Engine } from "../engine.ts";

/** Who is calling. A tool reaches only this owner's memory. */
export interface ToolContext {
  engine: Engine;
  owner: string;
  conversation: string;
  /** Set for a Hermes conversation, which shares outputs with its subagents and its continuations. */
  hermesHome?: string | undefined;
}

/** A tool for the model, defined once for every host. */
export interface Tool<Input extends z.ZodType = z.ZodType> {
  name: string;
  /** Sent with every model call, so each word costs. */
  description: string;
  input: Input;
  /** It is refused in a pause, and a host may leave it in the spool while the server is away. It must be safe to repeat. */
  stores?: boolean;
  /** In remote mode, the server that keeps the memory runs it. */
  runsWithMemory?: boolean;
  /** What the user has to agree to before the call runs, if anything. */
  approval?(args: z.output<Input>, context: ToolContext): Promise<string | undefined>;
  /** Resolves to the text for the model. */
  run(args: z.output<Input>, context: ToolContext): Promise<string>;
}

export const tool = <Input extends z.ZodType>(definition: Tool<Input>): Tool => definition;

export interface ToolSchema {
  name: string;
  description: string;
  parameters: object;
}

/** Drops what only costs characters, and what some model providers refuse: null for "not given", and a limit that is none. */
function trim({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  const [given, absent, ...others] = jsonSchema.anyOf ?? [];
  if (absent?.type === "null" && others.length === 0) delete Object.assign(jsonSchema, given).anyOf;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

/** The tool as a model is shown it. */
export function schemaOf({ name, description, input }: Omit<Tool, "run">): ToolSchema {
  const { $schema: _, ...parameters } = z.toJSONSchema(input, { io: "input", override: trim });
  return { name, description, parameters };
}

export interface ToolCall extends Omit<ToolContext, "engine"> {
  name: string;
  args?: unknown;
  /** Whether the user has agreed to what the same call last asked. */
  approved?: boolean | undefined;
}

export const toolAnswerSchema = z.union([z.object({ text: z.string() }), z.object({ approval: z.string() })]);
export type ToolAnswer = z.infer<typeof toolAnswerSchema>;

export async function runTool(
  called: Tool,
  { args, approved, ...call }: ToolCall,
  engine: Engine,
): Promise<ToolAnswer> {
  const [input, context] = [parseInput(called.input, args ?? {}), { ...call, engine }];
  const approval = approved ? undefined : await called.approval?.(input, context);
  return approval ? { approval } : { text: await called.run(input, context) };
}
