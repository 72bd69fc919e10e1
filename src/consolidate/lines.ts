import { head } from "../text/cut.ts";

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

export const shorten = (text: string, maxChars: number): string =>
  text.length <= maxChars ? text : `${head(text, maxChars - 1)}…`;
