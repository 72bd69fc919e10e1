export { type Account, listAccounts } from "./accounts.ts";
export { copiesHermesHolds, type HermesCopies } from "./copies.ts";
export { type ImportSummary, importHermesHistory } from "./import.ts";
