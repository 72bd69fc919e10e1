import type { Home } from "../base/paths.ts";
import type { Config } from "../config.ts";
import { Consolidator } from "../consolidate/consolidator.ts";
import { LazyControl } from "../control/lazy.ts";
import { type Backend, localBackend } from "../engine/engine.ts";
import type { Remote } from "../engine/remote/index.ts";
import { Spool } from "../engine/spool.ts";
import { HermesProvider } from "../hosts/hermes/provider.ts";
import { Memory } from "../memory/memory.ts";
import { createReranker } from "../models/reranker.ts";
import type { Vectors } from "../models/types.ts";
import { openVectors } from "../models/vectors.ts";
import { Outputs } from "../outputs/outputs.ts";
import { Providers } from "../providers/host/providers.ts";
import type { Store } from "../store/store.ts";
import { Tokens } from "./access/tokens.ts";
import { Activity } from "./activity.ts";
import { SignIn } from "./console/sign-in.ts";
import { languageModel } from "./language-model.ts";
import { openStorage } from "./storage.ts";

/** All that a route may use. */
export interface Services {
  home: Home;
  config: Config;
  activity: Activity;
  spool: Spool;
  tokens: Tokens;
  /** Present when another server keeps the memory. */
  remote: Remote | undefined;
  backend: Backend;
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
  const { url } = config.remote;
  const embedding = url ? { ...config.embedding, enabled: false } : config.embedding;
  const vectors = openVectors({ cacheDir: home.cache, settings: embedding, openCache });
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
  const remote = url
    ? (await import("../engine/remote/index.ts")).openRemote({ ...config.remote, url }, memory.pauses)
    : undefined;
  // Copies from the time when the folder kept the memory would never be brought up to date.
  if (remote || store.sharing) consolidator.copies.clear();
  const backend = remote?.backend ?? localBackend(memory, consolidator, providers);
  const hermes = new HermesProvider(backend, memory.pauses, store);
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
    tokens: new Tokens(store),
    remote,
    backend,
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
