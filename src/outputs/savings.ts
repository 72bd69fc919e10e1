import { z } from "zod";
import { messageOf } from "../base/errors.ts";
import { readTextIfPresent, replaceFile } from "../base/files.ts";
import { log } from "../base/log.ts";
import { localIsoString } from "../base/time.ts";

const tallySchema = z.object({
  shortened: z.number().describe("How many outputs were replaced by a view."),
  without_keryx_chars: z.number().describe("What Hermes would have sent of them, after its own cuts."),
  view_chars: z.number(),
  read_back_chars: z.number().describe("The answers of the ctx_ tools."),
  overhead_chars: z.number().describe("The schemas of those tools, once for each conversation, and resume notes."),
});

type Tally = z.infer<typeof tallySchema>;

const balanceSchema = tallySchema.extend({
  saved_chars: z.number().describe("without_keryx_chars less the other three. It may be negative."),
});

export const savingsSchema = z.object({
  total: balanceSchema,
  days: z.array(balanceSchema.extend({ day: z.iso.date() })).describe("Oldest first, in local time."),
});

export type SavingsReport = z.infer<typeof savingsSchema>;

const NOTHING: Tally = { shortened: 0, without_keryx_chars: 0, view_chars: 0, read_back_chars: 0, overhead_chars: 0 };

/** Hermes's own cut of a command's output, by default. */
export const HERMES_CUT_CHARS = 50_000;

/** Hermes moves a result past a limit to a file, and sends a preview of this length. */
const SPILL_PREVIEW_CHARS = 1500;

/** What Hermes sends of a result. Its limit is 100,000 characters, or 15% of a small context at four to the token. */
export function sentByHermes(chars: number, contextTokens = Number.POSITIVE_INFINITY): number {
  return chars > Math.min(100_000, contextTokens * 0.6) ? SPILL_PREVIEW_CHARS : chars;
}

const SAVE_DELAY_MS = 1000;

function plus(tally: Tally, more: Partial<Tally>): Tally {
  const sum = { ...tally };
  for (const key of tallySchema.keyof().options) sum[key] += more[key] ?? 0;
  return sum;
}

const balanceOf = (tally: Tally): SavingsReport["total"] => ({
  ...tally,
  saved_chars: tally.without_keryx_chars - tally.view_chars - tally.read_back_chars - tally.overhead_chars,
});

const today = (): string => localIsoString(new Date()).slice(0, 10);

/** Characters kept out of the context and characters spent on that, by day. Each text counts once. */
export class Savings {
  #loaded: Record<string, Tally> | undefined;
  #unsaved: NodeJS.Timeout | undefined;

  constructor(private readonly path: string) {}

  add(more: Partial<Tally>): void {
    const day = today();
    this.#days[day] = plus(this.#days[day] ?? NOTHING, more);
    this.#unsaved ??= setTimeout(() => this.save(), SAVE_DELAY_MS).unref();
  }

  addShortened(without_keryx_chars: number, view_chars: number): void {
    this.add({ shortened: 1, without_keryx_chars, view_chars });
  }

  report(): SavingsReport {
    const days = Object.entries(this.#days).sort(([one], [other]) => one.localeCompare(other));
    return {
      total: balanceOf(days.reduce((sum, [, tally]) => plus(sum, tally), NOTHING)),
      days: days.map(([day, tally]) => ({ day, ...balanceOf(tally) })),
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

  get #days(): Record<string, Tally> {
    try {
      this.#loaded ??= z.record(z.iso.date(), tallySchema).parse(JSON.parse(readTextIfPresent(this.path) ?? "{}"));
    } catch {
      // Damaged statistics are no reason to fail a tool call.
      log("warn", "savings_reset", { path: this.path });
      this.#loaded = {};
    }
    return this.#loaded;
  }
}
