// Reports in words, which hold figures and never any stored text.

import { counted, numeral } from "../base/wording.ts";
import type { SavingsReport } from "./savings.ts";
import type { OutputKind, Usage } from "./schemas.ts";

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;

export const describeUsage = ({ stored, bytes }: Usage): string =>
  `${counted(stored, "output")} kept, ${megabytes(bytes)}.`;

export const KIND_NAMES: Record<OutputKind, string> = {
  run: "Test runs and builds",
  log: "Logs",
  data: "Data",
  matches: "Search matches",
  diff: "Diffs",
  history: "Commit histories",
  listing: "Listings",
  document: "Documents",
  text: "Other text",
};

/** `3 (25%)`. */
export const shareOfViews = (count: number, views: number): string =>
  count > 0 ? `${numeral(count)} (${Math.round((100 * count) / views)}%)` : "0";

function byKind(kinds: SavingsReport["kinds"]): string[] {
  const rows = kinds.map(({ kind, whole, shortened, read, rerun }) => [
    KIND_NAMES[kind],
    numeral(whole),
    numeral(shortened),
    shareOfViews(read, shortened),
    shareOfViews(rerun, shortened),
  ]);
  return [["Kind of output", "Whole", "Shortened", "Read back", "Run again"], ...rows].map((cells) =>
    cells.map((cell, index) => (index === 0 ? cell.padEnd(20) : cell.padStart(12))).join(""),
  );
}

export function describeSavings({ total, kinds }: SavingsReport): string {
  const rows: [string, number][] = [
    ["Hermes would have sent", total.without_keryx_chars],
    ["Views sent in their place", -total.view_chars],
    ["Searches and reads", -total.read_back_chars],
    ["Extra calls of the model", -total.extra_call_chars],
    ["Tool schemas and resume notes", -total.overhead_chars],
    ["Characters saved", total.saved_chars],
  ];
  const lines = rows.map(([name, chars]) => name.padEnd(30) + numeral(chars).padStart(14));
  return [
    `${counted(total.shortened, "output")} shortened.`,
    ...lines,
    ...(kinds.length > 0 ? ["", ...byKind(kinds)] : []),
  ].join("\n");
}
