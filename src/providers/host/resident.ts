import type { Consolidator } from "../../consolidate/consolidator.ts";
import type { Memory } from "../../memory/memory.ts";
import { LOCAL } from "../settings.ts";
import type { LocalProvider } from "../types.ts";

/** The local memory inside its own server. It takes no turns here: they are stored before any provider hears of them. */
export function residentProvider(memory: Memory, consolidator: Consolidator): LocalProvider {
  return {
    name: LOCAL,
    isLocal: true,
    isAvailable: () => true,
    async sessionContext({ owner, account = owner, conversation, project, fresh }) {
      return (await consolidator.opening({ owner: account, conversation, project, fresh })).text;
    },
    async turnContext(query, { owner, account = owner, conversation, turn, known, view }) {
      return (await memory.recall({ owner: account, conversation, query, turn }, { known, view })).text;
    },
  };
}
