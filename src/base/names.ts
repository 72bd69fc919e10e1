import { digest } from "./hash.ts";

/** A readable stub of any text that is legal in a file name on every platform. */
export const slug = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "") || "x";

/** Differs for every name, even names that differ only in case or punctuation. */
export const folderName = (name: string): string => `${slug(name)}-${digest(name, 12)}`;

export const isFolderName = (name: string): boolean => /^[a-z0-9-]+-[0-9a-f]{12}$/.test(name);
