// What Hermes's provider asks of the memory, which may be on another machine. Times are epoch milliseconds.
import { z } from "zod";
import type { Consolidator } from "../consolidate/consolidator.ts";
import type { Memory } from "../memory/memory.ts";
import { dryRunSchema, nameSchema, ownerSchema, projectSchema, textSchema } from "../memory/schemas.ts";
import type { WindowName } from "../memory/windows.ts";
import type { Providers } from "../providers/host/providers.ts";
import type { Message } from "../store/records.ts";

const time = z.int().min(0).max(1e14);

export const placeInput = z.object({ owner: ownerSchema, conversation: nameSchema, project: projectSchema.optional() });
export const startInput = placeInput.extend({ fresh: z.boolean() });
export const askInput = placeInput.extend({
  query: textSchema,
  turn: nameSchema,
  known: z.array(z.string()).describe("Statements that the model's prompt already holds."),
  opened_with: z.string().optional().describe("The opening context that was used when none came in time."),
  view: z.object({ empty: z.boolean(), blocks: z.array(z.string()) }).optional(),
});
export const captureInput = placeInput.extend({
  began_at: time,
  messages: z.array(
    z.object({
      id: nameSchema,
      role: z.enum(["user", "assistant"]),
      text: textSchema,
      name: z.string().max(1024).optional(),
      at: time,
    }),
  ),
  steps: z.array(z.object({ tool: z.string(), input: z.string().optional(), error: z.string().optional() })),
});
export const windowInput = placeInput.extend({
  change: z.union([
    z.object({ voided: nameSchema }),
    z.object({ parent: z.string(), at: z.number() }),
    z.object({ kept: z.array(z.string()), at: z.number() }),
  ]),
});
export const mirrorInput = z.object({
  owner: ownerSchema,
  origin: nameSchema,
  texts: z.array(textSchema),
  at: time.optional(),
  paused: z.boolean().optional().describe("Whether the caller's own pause covers that time."),
  dry_run: dryRunSchema,
});

/** Only the machine on which the agent works can tell which project its folder lies in. */
export type InFolder<Schema extends z.ZodType> = z.output<Schema> & { folder?: string | null | undefined };

export interface Backend {
  opening(input: InFolder<typeof startInput>): Promise<string>;
  recall(input: InFolder<typeof askInput>): Promise<string>;
  /** Resolves to the number of messages that were new. */
  capture(input: z.output<typeof captureInput>): Promise<number>;
  end(conversation: WindowName): Promise<void>;
  changeWindow(input: z.output<typeof windowInput>): Promise<void>;
  messagesOf(conversation: WindowName): Promise<Message[]>;
  forget(owner: string, ids: string[]): Promise<void>;
  /** Resolves to the number of notes that were new. */
  mirror(input: z.output<typeof mirrorInput>): Promise<number>;
  /** Absent where a copy could not be kept current. */
  keepCopy?(name: string, owner: string, project?: string): Promise<void>;
}

export function localBackend(memory: Memory, consolidator: Consolidator, providers: Providers): Backend {
  return {
    async opening({ fresh, ...conversation }) {
      await memory.refresh();
      return providers.sessionContext(conversation, { fresh });
    },
    async recall({ query, turn, known, view, opened_with: openedWith, ...conversation }) {
      await memory.refresh();
      if (openedWith !== undefined) await consolidator.adoptOpening(conversation, openedWith);
      return providers.turnContext(conversation, query, { turn, known, view });
    },
    async capture({ began_at: beganAt, steps, ...batch }) {
      await memory.refresh();
      // The sender knows only of the pauses on its own machine.
      if (memory.pauses.covers(beganAt)) return 0;
      const stored = await memory.addMessages(batch, beganAt);
      providers.addTurn(batch, stored);
      await consolidator.addCase({ ...batch, messages: batch.messages.map(({ id }) => id), steps });
      return stored.length;
    },
    end: async (conversation) => providers.end(conversation),
    changeWindow({ change, ...name }) {
      if ("voided" in change) return memory.windows.void(name, change.voided);
      if ("parent" in change) return memory.windows.branch(name, change.parent, change.at);
      return memory.windows.clear(name, change.at, change.kept);
    },
    messagesOf: ({ owner, conversation }) => memory.change(owner, async (person) => person.messagesOf(conversation)),
    forget: async (owner, ids) => void (await memory.forget({ owner, ids })),
    mirror: async ({ owner, origin, texts, at, paused: isSenderPaused, dry_run: isDryRun }) =>
      (await memory.mirrorNotes(owner, origin, texts, at, { isSenderPaused, isDryRun })).added,
    keepCopy: (name, owner, project) => consolidator.keepCopy(name, owner, project),
  };
}
