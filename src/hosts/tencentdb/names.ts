import { namePart } from "../protocol/names.ts";

/** That gateway's clients send `default` for a user whom they cannot name, and no id at all with a search. */
export const tencentdbOwner = (userId?: string): string =>
  !userId || userId === "default" ? "tencentdb" : `tencentdb:${namePart(userId)}`;
