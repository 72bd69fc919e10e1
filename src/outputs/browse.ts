// A stored output as a person reads it: by page, or by the rows that hold a phrase. None of it counts as read back.
import type { z } from "zod";
import { KeryxError } from "../base/errors.ts";
import { escapeRegExp } from "../base/regexp.ts";
import { filesView } from "./intake.ts";
import type { rowsInput, rowsSchema, showInput, shownSchema } from "./schemas.ts";
import type { OutputStore } from "./store.ts";
import { plainText } from "./text/clean.ts";
import { Rows } from "./text/rows.ts";
import { viewIfWorthIt } from "./view/index.ts";

const PAGE_ROWS = 200;

/** A page that goes to a line starts this many rows above it. */
const ROWS_ABOVE = 8;

interface Opened {
  shown(): z.infer<typeof shownSchema>;
  rows: Rows;
}

/** The rows in which a phrase begins. It may run on into the next piece of a long line. */
function rowsHolding(rows: Rows, phrase: string): number[] {
  const pattern = new RegExp(escapeRegExp(phrase), "gi");
  const found: number[] = [];
  for (let row = 0, match = pattern.exec(rows.text); match; match = pattern.exec(rows.text)) {
    while (rows.start(row + 1) <= match.index) row++;
    found.push(row);
    pattern.lastIndex = rows.start(row + 1);
  }
  return found;
}

/** A line past the end stands for the last. */
function firstRowOf(rows: Rows, line: number): number {
  let row = 0;
  while (row < rows.count && rows.lineNumber(row) < Math.min(line, rows.lineCount)) row++;
  return row;
}

/** Keeps the latest output open, since each keystroke of a search asks about it again. */
export class Browser {
  #latest: (Opened & { handle: string }) | undefined;

  constructor(private readonly store: OutputStore) {}

  show({ handle }: z.output<typeof showInput>): z.infer<typeof shownSchema> {
    return this.#open(handle).shown();
  }

  rows({ handle, containing, line, offset: skipped }: z.output<typeof rowsInput>): z.infer<typeof rowsSchema> {
    const { rows } = this.#open(handle);
    const offset = line === undefined ? skipped : Math.max(0, firstRowOf(rows, line) - ROWS_ABOVE);
    const matches = containing && line === undefined ? rowsHolding(rows, containing) : undefined;
    const total = matches?.length ?? rows.count;
    const page = Array.from({ length: Math.min(PAGE_ROWS, total - offset) }, (_, index) => {
      const row = matches?.[offset + index] ?? offset + index;
      return { row, line: rows.lineNumber(row), text: rows.at(row) };
    });
    return { rows: page, total, offset, page_size: PAGE_ROWS };
  }

  #open(handle: string): Opened {
    const entry = this.store.entries().find((each) => each.handle === handle);
    const summary = entry && this.store.summary(entry);
    if (summary && this.#latest?.handle === handle) return this.#latest;
    const parts = summary && this.store.load(entry)?.parts;
    if (!parts) throw new KeryxError("not_found", "No stored output has that handle. It may have expired.");
    const whole = parts.map(({ name, text }) => (parts.length > 1 ? `==> ${name} <==\n${text}` : text)).join("\n");
    const rows = new Rows(plainText(whole));
    const { tool, label, exit_code: exitCode } = summary;
    const request = { tool, command: label === tool ? "" : label, exitCode, output: whole, handle };
    const view = (): string => {
      if (tool === "ctx_index") return filesView(handle, parts);
      return (!summary.whole && viewIfWorthIt(request, { fits: false }).view) || "[The model got this output whole.]";
    };
    const shown = (): z.infer<typeof shownSchema> => ({
      ...summary,
      view: view(),
      chars: whole.length,
      lines: rows.lineCount,
    });
    this.#latest = { handle, rows, shown };
    return this.#latest;
  }
}
