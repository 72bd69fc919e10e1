import { EventEmitter } from "node:events";
import { existsSync } from "node:fs";
import type { Home } from "../base/paths.ts";
import type { Config } from "../config.ts";
import type { ConsolidatorOptions } from "../consolidate/consolidator.ts";
import { LazyControl } from "../control/lazy.ts";
import { controlPaths } from "../control/paths.ts";
import { type Core, openCore } from "../engine/core.ts";
import { Engine } from "../engine/engine.ts";
import { hermesChat } from "../hosts/hermes/chat-model.ts";
import type { HermesControl } from "../hosts/hermes/control.ts";
import { findHermesCopies } from "../hosts/hermes/copies/find.ts";
import { HermesHost } from "../hosts/hermes/host.ts";
import { hermesHomeOf } from "../hosts/hermes/setup/profiles.ts";
import { LackingRoutes } from "../hosts/protocol/lacking.ts";
import { endpointChat } from "../models/chat.ts";
import { isEndpoint } from "../models/endpoint.ts";
import type { LlmSettings } from "../models/settings.ts";
import type { Member } from "../providers/member.ts";
import { DEFAULT_OWNER } from "../store/records.ts";
import { Activity } from "./activity.ts";
import { SignIn } from "./console/sign-in.ts";
import type { Erasures } from "./event-stream.ts";
import { Tokens } from "./tokens.ts";

/** The parts of a running server. Routes about memory are given only the engine. */
export interface Services {
  home: Home;
  config: Config;
  engine: Engine;
  hermes: HermesHost;
  control: LazyControl<HermesControl>;
  activity: Activity;
  tokens: Tokens;
  signIn: SignIn;
  lackingRoutes: LackingRoutes;
  /** Tells open consoles that something was erased, so that they stop showing it. */
  erasures: Erasures;
  start: Core["start"];
  /** Asks the server to exit once the requests under way are answered. */
  stop(): void;
  close(): Promise<void>;
}

/** With no other provider in the settings, none of their code is loaded. */
async function outsideProviders({ providers }: Config, home: Home): Promise<Member[]> {
  const { everos, mindgraph, modules } = providers;
  if (!everos.base_url && !mindgraph.base_url && Object.keys(modules).length === 0) return [];
  return (await import("../hosts/providers.ts")).configuredMembers(providers, home.root);
}

/** The language model that the settings name, if any. */
function languageModel(home: Home, settings: LlmSettings): ConsolidatorOptions["llm"] {
  if (isEndpoint(settings)) return { chat: endpointChat(settings), settings };
  if (!settings.hermes) return undefined;
  const profile = hermesHomeOf(home);
  return {
    chat: hermesChat(profile, async () => (await import("../hosts/hermes/install.ts")).findHermes(profile)),
    settings,
  };
}

export async function openServices(home: Home, config: Config, stop: () => void): Promise<Services> {
  const control: Services["control"] = new LazyControl(home.root, async () => {
    const { HermesControl } = await import("../hosts/hermes/control.ts");
    const opened = new HermesControl(home, config);
    opened.tasks.onDone = async (conversation) => {
      if (!(await engine.isPaused())) await engine.capture({ owner: DEFAULT_OWNER, ...conversation });
    };
    return opened;
  });
  const erasures: Erasures = new EventEmitter<{ erased: [] }>().setMaxListeners(0);
  const core = await openCore({
    home,
    settings: config,
    llm: languageModel(home, config.llm),
    members: await outsideProviders(config, home),
    findCopies: (records) => findHermesCopies({ hermesHome: hermesHomeOf(home), dataFolder: home.root, records }),
    onForgotten: () => void erasures.emit("erased"),
    forgetRuns: async (selection) =>
      existsSync(controlPaths(home.root).database) ? (await control.open()).history.forget(selection) : 0,
  });
  const engine = new Engine(core, "all");
  const activity = new Activity(() => control.isBusy || core.isBusy());
  return {
    ...{ home, config, engine, control, activity, erasures, stop },
    hermes: new HermesHost(engine, home.root),
    tokens: new Tokens(core.store),
    signIn: new SignIn(home.root),
    lackingRoutes: new LackingRoutes(),
    start: core.start,
    async close() {
      await control.close();
      await core.close();
    },
  };
}
