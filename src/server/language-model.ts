import type { Home } from "../base/paths.ts";
import type { ConsolidatorOptions } from "../consolidate/consolidator.ts";
import { hermesChat } from "../hosts/hermes/chat-model.ts";
import { hermesHomeOf } from "../hosts/hermes/home.ts";
import { endpointChat } from "../models/chat.ts";
import type { LlmSettings } from "../models/chat-settings.ts";
import { isEndpoint } from "../models/endpoint.ts";

/** The language model that the settings name, if any. */
export function languageModel(home: Home, settings: LlmSettings): ConsolidatorOptions["llm"] {
  if (isEndpoint(settings)) return { chat: endpointChat(settings), settings };
  if (!settings.hermes) return undefined;
  const profile = hermesHomeOf(home);
  return {
    chat: hermesChat(profile, async () => (await import("../hosts/hermes/install.ts")).findHermes(profile)),
    settings,
  };
}
