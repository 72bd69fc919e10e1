import { hash } from "node:crypto";

/** The first `length` hex digits of the text's SHA-256. */
export const digest = (text: string, length = 16): string => hash("sha256", text).slice(0, length);
