import { randomBytes } from "node:crypto";

/** An id that is short enough to type, such as `r3f9a01c2d4`. The letter tells its kind. */
export const newId = (letter: string): string => letter + randomBytes(5).toString("hex");
