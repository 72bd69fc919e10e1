import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { draftSkills } from "../../consolidate/agent/skills.ts";
import { conversationsOf } from "../../consolidate/conversations.ts";
import { lineageOf } from "../../consolidate/lineage.ts";
import { overviewOf } from "../../consolidate/overview.ts";
import {
  caseInput,
  conversationSchema,
  editInput,
  itemInput,
  lineageSchema,
  openingInput,
  skillDraftSchema,
} from "../../consolidate/schemas.ts";
import { forwardedRoute, machineRoute } from "../../http/route.ts";
import { toItem } from "../../memory/items.ts";
import { type Item, itemSchema, nameSchema, optional, ownerSchema, textSchema } from "../../memory/schemas.ts";
import type { MemoryRecord } from "../../store/records.ts";
import { describePeriod } from "../../text/dates.ts";

/** A caller of the API has no turn to keep to, and would rather have its latest messages read. */
const OPENING_WAIT_MS = 10_000;

const ofOwner = z.object({ owner: ownerSchema });
const profile = z.object({ text: z.string().describe("Markdown; empty while there is nothing to say.") });
const toItems = (records: MemoryRecord[]): Item[] => records.map((record) => toItem(record));

export const consolidationRoutes = [
  forwardedRoute({
    path: "/v1/opening",
    summary:
      "Get the opening context for a system prompt: who the person is, their rules and plans, and where a project was left.",
    input: openingInput,
    output: z.object({ text: z.string().describe("Empty when nothing is known."), results: z.array(itemSchema) }),
    async handle(input, { engine }) {
      const { text, notes } = await engine.opening(input, { waitMs: OPENING_WAIT_MS });
      return { text, results: toItems(notes) };
    },
  }),
  forwardedRoute({
    path: "/v1/briefing",
    summary: "Get the opening context, the values that have changed with their history, and the plans that lie ahead.",
    input: openingInput.pick({ owner: true, project: true, at: true }),
    output: z.object({
      opening: z.string(),
      values: z.array(z.object({ current: itemSchema, earlier: z.array(itemSchema).describe("Newest first.") })),
      upcoming: z.array(z.object({ item: itemSchema, date: z.string().describe("A day, a month, or two days.") })),
    }),
    async handle(input, { engine }) {
      const { text } = await engine.opening(input, { waitMs: OPENING_WAIT_MS });
      const { values, upcoming } = await engine.read(input.owner, (person) =>
        overviewOf(person, input.at ?? Date.now()),
      );
      return {
        opening: text,
        values: values.map(({ current, earlier }) => ({ current: toItem(current), earlier: toItems(earlier) })),
        upcoming: upcoming.map(({ note, when }) => ({ item: toItem(note), date: describePeriod(when) })),
      };
    },
  }),
  forwardedRoute({
    path: "/v1/conversations",
    summary: "List an owner's conversations, latest first.",
    input: ofOwner.extend({ limit: z.int().min(1).max(1000).default(20), offset: z.int().min(0).default(0) }),
    output: z.object({ conversations: z.array(conversationSchema), total: z.number() }),
    handle: ({ owner, limit, offset }, { engine }) =>
      engine.read(owner, (person) => conversationsOf(person, offset, limit)),
  }),
  forwardedRoute({
    path: "/v1/conversations/end",
    summary: "Say that a conversation is over for now, which ends its episode.",
    input: ofOwner.extend({ conversation: nameSchema }),
    output: z.object({}),
    spooled: true,
    handle: (window, { engine }) => engine.end(window).then(() => ({})),
  }),
  forwardedRoute({
    path: "/v1/show",
    summary: "Get a record with its sources, what it replaced, and what came of it.",
    input: itemInput,
    output: lineageSchema,
    async handle({ owner, id }, { engine }) {
      const found = await engine.read(owner, (person) => lineageOf(person, id));
      return {
        item: toItem(found.item),
        sources: toItems(found.sources),
        replaced: toItems(found.replaced),
        replaced_by: toItems(found.replaced_by),
        derived: toItems(found.derived),
      };
    },
  }),
  forwardedRoute({
    path: "/v1/edit",
    summary: "Correct a record's text, change a note's type, or close or reopen it.",
    input: editInput,
    output: itemSchema,
    handle: async (input, { engine }) => toItem(await engine.edit(input)),
  }),
  forwardedRoute({
    path: "/v1/profile",
    summary: "Read an owner's profile. Each linked account has its own.",
    input: ofOwner,
    output: profile,
    handle: async ({ owner }, { engine }) => ({
      text: await engine.reading(owner, ({ consolidator }) => consolidator.profile(owner)),
    }),
  }),
  forwardedRoute({
    path: "/v1/profile/edit",
    summary: "Save an owner's profile, as an editor would save its file.",
    input: ofOwner.extend({
      text: textSchema,
      base: optional(textSchema).describe(
        "The text that was edited. If the profile is no longer that, nothing is saved.",
      ),
    }),
    output: profile,
    handle: async ({ owner, ...edit }, { engine }) => ({
      text: await engine.writing(owner, ({ consolidator }) => consolidator.profile(owner, edit)),
    }),
  }),
  forwardedRoute({
    path: "/v1/reflect",
    summary: "Merge the episodes on one topic into a single one, and archive the originals.",
    input: ofOwner.extend({ dry_run: optional(z.boolean()).describe("Only show the merges.") }),
    output: z.object({
      merges: z.array(
        z.object({ account: itemSchema.describe("The merged episode."), originals: z.array(itemSchema) }),
      ),
    }),
    async handle({ owner, dry_run: isDryRun }, { engine }) {
      const merges = await engine.writing(owner, ({ consolidator }) =>
        consolidator.reflection.run(owner, { isDryRun }),
      );
      return {
        merges: merges.map(({ merged, originals }) => ({ account: toItem(merged), originals: toItems(originals) })),
      };
    },
  }),
  forwardedRoute({
    path: "/v1/reflect/undo",
    summary: "Take back the latest reflection.",
    input: ofOwner,
    output: z.object({ undone: z.array(itemSchema).describe("The merged episodes that were removed.") }),
    handle: async ({ owner }, { engine }) => ({
      undone: toItems(await engine.writing(owner, ({ consolidator }) => consolidator.reflection.undo(owner))),
    }),
  }),
  forwardedRoute({
    path: "/v1/cases",
    summary: "Report a stored turn's tool calls. With several, it becomes a case.",
    input: caseInput,
    output: z.object({ case: itemSchema.optional() }),
    spooled: true,
    async handle(input, { engine }) {
      const added = await engine.writing(input.owner, ({ consolidator }) => consolidator.addCase(input));
      return { case: added && toItem(added) };
    },
  }),
  forwardedRoute({
    path: "/v1/skills",
    summary: "Draft a skill for each task that the agent has solved more than once.",
    input: ofOwner,
    output: z.object({ skills: z.array(skillDraftSchema) }),
    handle: ({ owner }, { engine }) =>
      engine.read(owner, async (person) => ({
        skills: await draftSkills(person.statements().filter((record) => record.kind === "case")),
      })),
  }),
  machineRoute({
    path: "/v1/summarize",
    summary: "Estimate what it takes to have the language model read past episodes, or queue them for it.",
    input: ofOwner.extend({ send: optional(z.boolean()).describe("Without it, nothing is sent.") }),
    output: z.object({ episodes: z.number(), tokens: z.number(), model: z.string(), daily_tokens: z.number() }),
    remote: "refuse",
    handle: ({ owner, send = false }, { engine }) =>
      engine.writing(owner, async ({ consolidator }) => {
        const { llm } = consolidator;
        if (!llm) throw new KeryxError("conflict", "No language model is set up. Name one under [llm] in config.toml.");
        await consolidator.catchUp(owner);
        const { model, daily_tokens } = llm.status();
        return { ...(await llm.history(owner, send)), model, daily_tokens };
      }),
  }),
] as const;
