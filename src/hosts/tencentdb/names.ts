import { namePart } from "../protocol/names.ts";

/** That gateway's clients send `default` for a user whom they cannot name, and no id at all with a search. */
export const tencentdbOwner = (userId?: string): string =>
  !userId || userId === "default" ? "tencentdb" : `tencentdb:${namePart(userId)}`;

/** Version 3 keeps teams and agents apart too. With neither named, a user has the memory of the earlier routes. */
export function tenantOwner(user: string | undefined, team = "", agent = ""): string {
  const ids = [team, agent].map((id) => id || "default");
  if (ids.every((id) => id === "default")) return tencentdbOwner(user);
  return `tencentdb:${[...ids, user || "default"].map(namePart).join("/")}`;
}
