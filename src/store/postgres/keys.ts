import { digest } from "../../base/hash.ts";

/** An owner in the tables: 16 bytes, however long the name. */
export const ownerKey = (owner: string): string => digest(JSON.stringify(owner), 32);

export const recordKey = (id: string): string => JSON.stringify(id);
