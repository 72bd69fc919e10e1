import { maskSecrets } from "../../memory/secrets.ts";
import type { Journal } from "../journal.ts";
import type { JournalEvent } from "../schemas.ts";

/**
 * A reply arrives a few characters at a time, so a secret in it can be recognised only afterwards. Where a reply holds
 * one, its first piece is given the whole text, masked, and the other pieces are emptied.
 */
export function maskSplitSecrets(journal: Journal, run: string): void {
  const replies: JournalEvent[][] = [[]];
  const types = ["run.text", "tool.started"];
  for (const event of journal.read({ run, types }, { after: 0, limit: Number.MAX_SAFE_INTEGER })) {
    if (event.type === "run.text") replies.at(-1)?.push(event);
    else replies.push([]);
  }
  for (const pieces of replies) {
    const text = pieces.map(({ data }) => data.text).join("");
    const masked = maskSecrets(text);
    if (masked === text) continue;
    for (const [index, { id }] of pieces.entries()) journal.rewrite(id, { text: index === 0 ? masked : "" });
  }
}
