import { PASS_HEADER, SIGN_IN_PATH } from "../../src/server/console/protocol.ts";

const STORED_AS = "session";

/** Kept in local storage, which pages at other ports cannot read. */
export const pass = (): string => localStorage.getItem(STORED_AS) ?? "none";

export const passHeader = (): Record<string, string> => ({ [PASS_HEADER]: pass() });

/** Spends the code in the address, if there is one. A code that is no good leaves the browser as it was. */
export async function signIn(): Promise<void> {
  if (location.pathname !== SIGN_IN_PATH) return;
  const answer = await fetch(SIGN_IN_PATH, { method: "POST", headers: { [PASS_HEADER]: location.hash.slice(1) } });
  const { session } = await answer.json();
  if (session) localStorage.setItem(STORED_AS, session);
  history.replaceState(null, "", "/");
}
