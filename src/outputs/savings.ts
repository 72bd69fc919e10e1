import { z } from "zod";
import { messageOf } from "../base/errors.ts";
import { readTextIfPresent, replaceFile } from "../base/files.ts";
import { log } from "../base/log.ts";
import { localIsoString } from "../base/time.ts";
import { kindSchema, type OutputKind } from "./schemas.ts";

const tallySchema = z.object({
  shortened: z.number().describe("How many outputs were replaced by a view."),
  without_keryx_chars: z.number().describe("What Hermes would have sent of them, after its own cuts."),
  view_chars: z.number(),
  read_back_chars: z.number().describe("The answers of the ctx_ tools."),
  overhead_chars: z.number().describe("The schemas of those tools, once for each conversation, and resume notes."),
  extra_call_chars: z.number().describe("60,000 for each call that read a view back or ran its command again."),
});

type Tally = z.infer<typeof tallySchema>;

const balanceSchema = tallySchema.extend({
  saved_chars: z.number().describe("without_keryx_chars less the other four. It may be negative."),
});

const countsSchema = z.object({
  whole: z.number().describe("How many outputs passed whole."),
  shortened: z.number(),
  read: z.number().describe("How many of the views were followed by a read or a search."),
  rerun: z.number().describe("How many were followed by the same command again."),
});

type Counts = z.infer<typeof countsSchema>;

/** Days that were saved by the first release have neither of the added fields. */
const daySchema = tallySchema.extend({
  extra_call_chars: z.number().default(0),
  kinds: z.partialRecord(kindSchema, countsSchema).default({}),
});

type Day = z.infer<typeof daySchema>;

export const savingsSchema = z.object({
  total: balanceSchema,
  days: z.array(balanceSchema.extend({ day: z.iso.date() })).describe("Oldest first, in local time."),
  kinds: z.array(countsSchema.extend({ kind: kindSchema })).describe("Each kind of output that has occurred."),
});

export type SavingsReport = z.infer<typeof savingsSchema>;

const NOTHING: Tally = {
  shortened: 0,
  without_keryx_chars: 0,
  view_chars: 0,
  read_back_chars: 0,
  overhead_chars: 0,
  extra_call_chars: 0,
};

const NO_COUNTS: Counts = { whole: 0, shortened: 0, read: 0, rerun: 0 };

/** Hermes moves a result past a limit to a file, and sends a preview of this length. */
const SPILL_PREVIEW_CHARS = 1500;

/** What Hermes sends of a result. Its limit is 100,000 characters, or 15% of a small context at four to the token. */
export function sentByHermes(chars: number, contextTokens = Number.POSITIVE_INFINITY): number {
  return chars > Math.min(100_000, contextTokens * 0.6) ? SPILL_PREVIEW_CHARS : chars;
}

const SAVE_DELAY_MS = 1000;

/** Adds the figures that `sum` has keys for. */
function plus<Key extends string>(
  sum: Record<Key, number>,
  more: Partial<Record<NoInfer<Key>, number>>,
): Record<Key, number> {
  const result = { ...sum };
  for (const key in result) result[key] += more[key] ?? 0;
  return result;
}

const balanceOf = (tally: Tally): SavingsReport["total"] => ({
  ...tally,
  saved_chars:
    tally.without_keryx_chars -
    tally.view_chars -
    tally.read_back_chars -
    tally.overhead_chars -
    tally.extra_call_chars,
});

const today = (): string => localIsoString(new Date()).slice(0, 10);

/** Characters kept out of the context and characters spent on that, by day. Each text counts once. */
export class Savings {
  #loaded: Record<string, Day> | undefined;
  #unsaved: NodeJS.Timeout | undefined;

  constructor(private readonly path: string) {}

  add(more: Partial<Tally>): void {
    const day = this.#changeToday();
    Object.assign(day, plus(plus(NOTHING, day), more));
  }

  count(kind: OutputKind, what: keyof Counts): void {
    const { kinds } = this.#changeToday();
    kinds[kind] = plus(kinds[kind] ?? NO_COUNTS, { [what]: 1 });
  }

  addShortened(without_keryx_chars: number, view_chars: number): void {
    this.add({ shortened: 1, without_keryx_chars, view_chars });
  }

  report(): SavingsReport {
    const days = Object.entries(this.#days).sort(([one], [other]) => one.localeCompare(other));
    return {
      total: balanceOf(days.reduce((sum, [, tally]) => plus(sum, tally), NOTHING)),
      days: days.map(([day, tally]) => ({ day, ...balanceOf(plus(NOTHING, tally)) })),
      kinds: kindSchema.options.flatMap((kind) => {
        const daily = days.flatMap(([, { kinds }]) => kinds[kind] ?? []);
        return daily.length > 0 ? { kind, ...daily.reduce<Counts>(plus, NO_COUNTS) } : [];
      }),
    };
  }

  save(): void {
    if (!this.#unsaved) return;
    clearTimeout(this.#unsaved);
    this.#unsaved = undefined;
    try {
      replaceFile(this.path, `${JSON.stringify(this.#days)}\n`);
    } catch (error) {
      // The figures stay in memory, and go out with the next ones.
      log("warn", "savings_not_saved", { reason: messageOf(error) });
    }
  }

  /** Today's figures, which are saved shortly. */
  #changeToday(): Day {
    const day = this.#days[today()] ?? { ...NOTHING, kinds: {} };
    this.#days[today()] = day;
    this.#unsaved ??= setTimeout(() => this.save(), SAVE_DELAY_MS).unref();
    return day;
  }

  get #days(): Record<string, Day> {
    try {
      this.#loaded ??= z.record(z.iso.date(), daySchema).parse(JSON.parse(readTextIfPresent(this.path) ?? "{}"));
    } catch {
      // Damaged statistics are no reason to fail a tool call.
      log("warn", "savings_reset", { path: this.path });
      this.#loaded = {};
    }
    return this.#loaded;
  }
}
