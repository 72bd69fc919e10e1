import type { z } from "zod";
import { log } from "../base/log.ts";
import { Member } from "../providers/member.ts";
import { mindgraphProvider } from "../providers/mindgraph.ts";
import { ModuleProvider } from "../providers/module/provider.ts";
import { EVERYONE, type ProviderSettings } from "../providers/settings.ts";
import type { Provider } from "../providers/types.ts";
import { everosProvider } from "./everos/provider.ts";
import type { everosSettings } from "./everos/settings.ts";

function member(provider: Provider, settings: { hooks: boolean; tools: boolean }, owners: string[]): Member {
  return new Member(provider, {
    hooks: settings.hooks,
    tools: settings.tools,
    serves: (owner) => owners.includes(EVERYONE) || owners.includes(owner),
    // The message is a stranger's, and may quote what was said. Status shows it.
    onFault: ({ hook }) => log("warn", "provider_failed", { provider: provider.name, hook }),
  });
}

/** The providers that the settings name besides the local one, in the order in which their text is put. */
export function configuredMembers(
  { everos, mindgraph, modules }: ProviderSettings & { everos: z.output<typeof everosSettings> },
  dataFolder: string,
): Member[] {
  const members: Member[] = [];
  if (everos.base_url) {
    members.push(member(everosProvider({ ...everos, base_url: everos.base_url }), everos, everos.owners));
  }
  if (mindgraph.base_url) {
    const provider = mindgraphProvider({ ...mindgraph, base_url: mindgraph.base_url });
    members.push(member(provider, mindgraph, [mindgraph.owner]));
  }
  for (const [name, settings] of Object.entries(modules)) {
    members.push(member(new ModuleProvider(name, settings, dataFolder), settings, settings.owners));
  }
  return members;
}
