import type { Client } from "../client/client.ts";
import { LOCAL } from "./settings.ts";
import type { LocalProvider, Session } from "./types.ts";

const placeOf = ({ account, owner, conversation }: Session): { owner: string; conversation: string } => ({
  owner: account ?? owner,
  conversation,
});

/** Keryx's own memory, through a client of its server. */
export function localProvider(client: Client): LocalProvider {
  return {
    name: LOCAL,
    isLocal: true,
    isAvailable: () => client.get("/v1/ping").then(() => true),
    async sessionContext({ project, fresh, ...call }) {
      return (await client.call("/v1/opening", { ...placeOf(call), project, fresh })).text;
    },
    async turnContext(query, { turn, ...call }) {
      return (await client.call("/v1/recall", { ...placeOf(call), query, turn })).text;
    },
    onTurn(messages, call) {
      const dated = messages.map((said) => ({ ...said, at: new Date(said.at).toISOString() }));
      return client.call("/v1/messages", { ...placeOf(call), project: call.project, messages: dated });
    },
    async onSessionEnd(transcript, call) {
      // A host need not hand on each turn. What is stored already is stored once.
      await this.onTurn?.(transcript, call);
      await client.call("/v1/conversations/end", placeOf(call));
    },
    async search(query, call) {
      const { results, relevant } = await client.call("/v1/search", { owner: placeOf(call).owner, query });
      return relevant ? results.map(({ at, path, text }) => `[${path ?? at.slice(0, 10)}] ${text}`) : [];
    },
  };
}
