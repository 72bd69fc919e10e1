import { counted } from "../../base/wording.ts";
import type { Forgotten } from "./keeper.ts";

/** All that a forget covers, as a list for a sentence. `records` words a number of them. */
export function amountOf(covered: Forgotten, records: (count: number) => string): string {
  const { forgotten, related = 0, shortened, outputs, runs } = covered;
  const parts = [
    records(forgotten + related),
    shortened && `its sentence in ${counted(shortened, "other record")}`,
    outputs && counted(outputs, "stored output"),
    runs && counted(runs, "run"),
  ];
  return parts.filter(Boolean).join(" and ");
}
