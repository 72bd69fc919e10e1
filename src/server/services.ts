import type { Home } from "../base/paths.ts";
import type { Config } from "../config.ts";
import { Consolidator } from "../consolidate/consolidator.ts";
import { LazyControl } from "../control/lazy.ts";
import { HermesProvider } from "../hermes/provider.ts";
import { Memory } from "../memory/memory.ts";
import { createReranker } from "../models/reranker.ts";
import type { Vectors } from "../models/types.ts";
import { openVectors } from "../models/vectors.ts";
import { Outputs } from "../outputs/outputs.ts";
import { Providers } from "../providers/host/providers.ts";
import type { Store } from "../store/store.ts";
import { Activity } from "./activity.ts";
import { SignIn } from "./console/sign-in.ts";
import { languageModel } from "./language-model.ts";
import { Spool } from "./spool.ts";
import { openStorage } from "./storage.ts";

/** All that a route may use. */
export interface Services {
  home: Home;
  config: Config;
  activity: Activity;
  spool: Spool;
  store: Store;
  vectors: Vectors;
  memory: Memory;
  consolidator: Consolidator;
  providers: Providers;
  outputs: Outputs;
  hermes: HermesProvider;
  control: LazyControl;
  signIn: SignIn;
  /** Asks the server to exit once the requests under way are answered. */
  stop(): void;
  close(): Promise<void>;
}

export async function openServices(home: Home, config: Config, stop: () => void): Promise<Services> {
  const storage = await openStorage(home, config);
  const { store, openCache } = storage;
  const vectors = openVectors({ cacheDir: home.cache, settings: config.embedding, openCache });
  const reranker = createReranker(config.rerank);
  const memory = await Memory.open({ store, cacheDir: home.cache, settings: config.memory, vectors, reranker });
  const llm = languageModel(home, config.llm);
  const consolidator = await Consolidator.open({
    memory,
    store,
    cacheDir: home.cache,
    settings: config.consolidation,
    llm,
  });
  const providers = await Providers.open({ dataFolder: home.root, config, memory, consolidator });
  const hermes = new HermesProvider(memory, store, consolidator, providers);
  const outputs = new Outputs(home.outputs, config.outputs);
  const spool = new Spool(home.spool);
  const control = new LazyControl(home, config);
  const signIn = new SignIn(home.root);
  const activity = new Activity();
  activity.keepAliveWhile(() => control.isBusy || consolidator.isBusy || providers.isBusy);
  activity.keepAliveWhile(() => {
    const { embedder, pending } = vectors.status();
    return embedder === "loading" || (embedder === "ready" && pending > 0);
  });

  async function close(): Promise<void> {
    await spool.close();
    await control.close();
    await outputs.close();
    providers.close();
    await consolidator.close();
    await memory.close();
    await vectors.close();
    await storage.close?.();
  }

  return {
    home,
    config,
    activity,
    spool,
    store,
    vectors,
    memory,
    consolidator,
    providers,
    hermes,
    outputs,
    control,
    signIn,
    stop,
    close,
  };
}
