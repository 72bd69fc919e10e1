import { z } from "zod";
import { KeryxError } from "../../base/errors.ts";
import { briefly } from "../../base/pace.ts";
import { counted } from "../../base/wording.ts";
import { isQuote, quoteLine } from "../../folders/quotes.ts";
import { type Filters, type Item, listInput, noteInput, optional, textSchema } from "../../memory/schemas.ts";
import { HANDLE_PREFIX } from "../../outputs/store.ts";
import { formatLine } from "../../recall/block/line.ts";
import { METHODS } from "../../recall/types.ts";
import { KINDS, type MemoryRecord, type State } from "../../store/records.ts";
import { head, inert } from "../../text/cut.ts";
import { periodNamed } from "../../text/dates.ts";
import { amountOf } from "../forget/wording.ts";
import { type Tool, tool } from "./tool.ts";

/** A web page can talk the model into a call, so one call can erase only so much. */
const MAX_FORGOTTEN = 10;

const FLUSH_WAIT_MS = 500;
const SEARCH_CHARS = 800;
const WHEN_CHARS = 100;
const LIST_CHARS = 200;
const APPROVAL_CHARS = 100;

const NO_MATCH = "Nothing matches these filters.";

const memories = (count: number): string => counted(count, "memory", "memories");

const briefLine = ({ id, at, text }: Item): string => `${id} [${at.slice(0, 10)}] ${inert(head(text, APPROVAL_CHARS))}`;

/** As recall shows it, with its id in place of the bullet. */
const lineOf = (record: MemoryRecord, maxChars: number, query = "", state?: State): string =>
  record.id + formatLine(record, query, maxChars, state).slice("-".length);

const limitSchema = optional(z.int().min(1).max(50));
const kindSchema = optional(z.enum(KINDS)).describe("A case is a task that you solved.");

const filterSchemas = {
  kind: kindSchema,
  project: optional(z.string()).describe("A repository's name."),
  when: optional(z.string()).describe('Such as "yesterday", "last week" or "2027-01-31".'),
};

function filtersOf({ kind, project, when }: z.output<z.ZodObject<typeof filterSchemas>>): Filters {
  const period = when ? periodNamed(head(when, WHEN_CHARS), Date.now()) : undefined;
  if (when && !period)
    throw new KeryxError(
      "invalid_input",
      'when must name one day, week or month, as "yesterday" or "2027-01-31" does.',
    );
  return { kinds: kind && [kind], project: project || undefined, from: period?.start, to: period?.end };
}

export const memoryTools: Tool[] = [
  tool({
    name: "keryx_search",
    description: "Search earlier conversations and notes, when what was recalled is not enough.",
    input: z.object({ query: textSchema, ...filterSchemas, limit: limitSchema, method: optional(z.enum(METHODS)) }),
    runsWithMemory: true,
    async run({ query, limit = 8, method, ...given }, { engine, owner, conversation }) {
      const filters = filtersOf(given);
      const isFiltered = Object.values(given).some(Boolean);
      const [{ hits, relevant }, elsewhere] = await Promise.all([
        engine.search({ owner, query, ...filters, limit, method }),
        isFiltered ? "" : engine.searchOutside({ owner, conversation }, query),
      ]);
      const lines = relevant
        ? hits.map((hit) =>
            isQuote(hit) ? `File ${quoteLine(hit)}` : lineOf(hit.record, SEARCH_CHARS, query, hit.state),
          )
        : [];
      const none = isFiltered ? NO_MATCH : "Nothing about this is stored. Rephrasing the search will not help.";
      return [...lines, elsewhere].join("\n").trim() || none;
    },
  }),
  tool({
    name: "keryx_list",
    description: "List memories, newest first.",
    input: z.object({ ...filterSchemas, limit: limitSchema, cursor: listInput.shape.cursor }),
    runsWithMemory: true,
    async run({ limit, cursor, ...given }, { engine, owner }) {
      const { records, total, next } = await engine.reading(owner, ({ memory }) =>
        memory.list({ owner, ...filtersOf(given), limit, cursor }),
      );
      if (total === 0) return given.project || given.when ? NO_MATCH : "Nothing is stored.";
      const footer = `${records.length} of ${memories(total)}.${next ? ` For more, pass cursor ${next}` : ""}`;
      return [...records.map((record) => lineOf(record, LIST_CHARS)), footer].join("\n");
    },
  }),
  tool({
    name: "keryx_add",
    description: "Save one self-contained statement as a note. The conversation itself is saved without this.",
    input: z.object({ content: noteInput.shape.text }),
    stores: true,
    runsWithMemory: true,
    run: async ({ content }, { engine, owner, conversation }) =>
      `Saved as ${(await engine.addNote({ owner, text: content }, "agent", conversation)).id}.`,
  }),
  tool({
    name: "keryx_forget",
    description: "Erase memories for good, only when the user asks. Take the ids from keryx_search or keryx_list.",
    input: z.object({ ids: z.array(z.string()).min(1).max(MAX_FORGOTTEN) }),
    async approval({ ids }, { engine, owner }) {
      const covered = await engine.forget({ owner, ids, dry_run: true });
      if (covered.forgotten === 0 && !covered.outputs) return undefined;
      return [`Erase ${amountOf(covered, memories)} for good:`, ...(covered.items ?? []).map(briefLine)].join("\n");
    },
    async run({ ids }, { engine, owner, conversation }) {
      const { items = [] } = await engine.forget({ owner, ids, dry_run: true });
      const { similar = [], copies = [], ...gone } = await engine.forget({ owner, ids, asked_in: conversation });
      const missing = ids.filter(
        (id) => !items.some((item) => item.id === id) && !(gone.outputs && id.startsWith(HANDLE_PREFIX)),
      );
      return [
        `Forgot ${amountOf(gone, memories)}.${missing.length > 0 ? ` Not found: ${JSON.stringify(missing)}` : ""}`,
        ...(similar.length > 0 ? ["These may repeat it. Ask the user which should go too:"] : []),
        ...similar.slice(0, MAX_FORGOTTEN).map(briefLine),
        ...(copies.length > 0 ? ["Tell the user of the copies that Keryx cannot erase:", ...copies] : []),
      ].join("\n");
    },
  }),
  tool({
    name: "keryx_flush",
    description: "Store now whatever still waits to be stored.",
    input: z.object({}),
    runsWithMemory: true,
    async run(_, { engine, owner }) {
      await engine.reading(owner, () =>
        engine.writing(owner, ({ consolidator }) => briefly(consolidator.catchUp(owner, true), FLUSH_WAIT_MS)),
      );
      const waiting = engine.admin.spooled;
      return waiting === 0 ? "All finished turns are stored." : `Still storing ${waiting} more; they are safe on disk.`;
    },
  }),
];
