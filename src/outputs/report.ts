// Reports in words, which hold figures and never any stored text.

import { counted, numeral } from "../base/wording.ts";
import type { SavingsReport } from "./savings.ts";
import type { Usage } from "./schemas.ts";

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;

export const describeUsage = ({ stored, bytes }: Usage): string =>
  `${counted(stored, "output")} kept, ${megabytes(bytes)}.`;

export function describeSavings({ total }: SavingsReport): string {
  const rows: [string, number][] = [
    ["Hermes would have sent", total.without_keryx_chars],
    ["Views sent in their place", -total.view_chars],
    ["Searches and reads", -total.read_back_chars],
    ["Tool schemas and resume notes", -total.overhead_chars],
    ["Characters saved", total.saved_chars],
  ];
  const lines = rows.map(([name, chars]) => name.padEnd(30) + numeral(chars).padStart(14));
  return [`${counted(total.shortened, "output")} shortened.`, ...lines].join("\n");
}
