import { LRUCache } from "lru-cache";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import type { Home } from "../base/paths.ts";
import { Consolidator, type ConsolidatorOptions } from "../consolidate/consolidator.ts";
import type { ConsolidationSettings } from "../consolidate/settings.ts";
import type { RunSelection } from "../control/schemas.ts";
import { Folders } from "../folders/folders.ts";
import { Memory } from "../memory/memory.ts";
import type { ForgetInput, Item } from "../memory/schemas.ts";
import type { MemorySettings } from "../memory/settings.ts";
import { createReranker } from "../models/reranker.ts";
import type { Vectors } from "../models/types.ts";
import { openVectors } from "../models/vectors.ts";
import { Outputs } from "../outputs/outputs.ts";
import type { OutputSettings } from "../outputs/settings.ts";
import type { Member } from "../providers/member.ts";
import { Providers } from "../providers/outside/providers.ts";
import type { ProviderSettings } from "../providers/settings.ts";
import { DEFAULT_OWNER } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { ForgetRequests } from "./forget/requests.ts";
import { Pauses } from "./pauses.ts";
import type { RemoteMemory } from "./remote/memory.ts";
import type { RemoteSettings } from "./remote/settings.ts";
import { Spool } from "./spool.ts";
import { openStorage } from "./storage.ts";
import { upkeepAround } from "./upkeep.ts";

/** The tables of `config.toml` that the engine reads. */
export interface EngineSettings {
  server: { database_url?: string | undefined };
  remote: RemoteSettings;
  memory: MemorySettings;
  consolidation: ConsolidationSettings;
  providers: ProviderSettings;
  outputs: OutputSettings;
  embedding: Parameters<typeof openVectors>[0]["settings"];
  rerank: Parameters<typeof createReranker>[0];
}

export interface EngineOptions {
  home: Home;
  settings: EngineSettings;
  /** Present only with the user's consent. */
  llm: ConsolidatorOptions["llm"];
  /** The providers that the settings name besides Keryx's own memory. */
  members: Member[];
  /** Erases past runs, and resolves to their number. */
  forgetRuns(selection: RunSelection): Promise<number>;
  /** Says where the agents on this machine keep their own copies of these records, and how to erase those. */
  findCopies(items: Item[]): Promise<string[]>;
  /** Called once a forget has erased all that it covers. */
  onForgotten(): void;
}

/** What the engine lends to work that it has admitted. */
export interface Parts {
  store: Store;
  vectors: Vectors;
  memory: Memory;
  consolidator: Consolidator;
  providers: Providers;
}

/** All that the engines of one data folder share, whatever their rights. */
export interface Core
  extends Parts,
    Pick<EngineOptions, "home" | "settings" | "forgetRuns" | "findCopies" | "onForgotten"> {
  folders: Folders;
  outputs: Outputs;
  pauses: Pauses;
  spool: Spool;
  /** Present when another server keeps the memory. The spool, pauses, outputs and runs stay on this machine. */
  remote: RemoteMemory | undefined;
  /** The forgets that are now trying the spool again. What they cover is not stored. */
  forgetting: Set<ForgetInput>;
  forgetRequests: ForgetRequests;
  /** By owner, the revision of their tombstones against which this machine's outputs were last held. */
  outputSweeps: LRUCache<string, number>;
  /** Begins the background work. `replay` is given each call that waits in the spool. */
  start(replay: Parameters<Spool["start"]>[0]): void;
  /** Whether background work is under way that an idle exit would cut short. */
  isBusy(): boolean;
  close(): Promise<void>;
}

const MAX_SWEPT_OWNERS = 1000;

export async function openCore({ home, settings, llm, members, ...hosts }: EngineOptions): Promise<Core> {
  const storage = await openStorage(home, settings.server.database_url);
  const { store, openCache } = storage;
  const cacheDir = home.cache;
  const { url } = settings.remote;
  const embedding = url ? { ...settings.embedding, enabled: false } : settings.embedding;
  const vectors = openVectors({ cacheDir, settings: embedding, openCache });
  // Nobody is loaded, so no upkeep runs, before the consolidator is there.
  const memory: Memory = await Memory.open({
    ...{ store, cacheDir, settings: settings.memory, vectors, reranker: createReranker(settings.rerank) },
    upkeep: upkeepAround((transaction, changes) => consolidator.upkeep(transaction, changes)),
  });
  const consolidator = await Consolidator.open({
    memory,
    store,
    vectors,
    cacheDir,
    settings: settings.consolidation,
    llm,
  });
  const pauses = await Pauses.open(store);
  const providers = await Providers.open({ dataFolder: home.root, settings, memory, members });
  const remote = url
    ? new (await import("./remote/memory.ts")).RemoteMemory({ ...settings.remote, url }, pauses)
    : undefined;
  // Copies from the time when the folder kept the memory would never be brought up to date.
  if (remote || store.sharing) consolidator.copies.clear();
  const outputs = new Outputs(home.outputs, settings.outputs);
  const folders = new Folders({ home, vectors, membersOf: (owner) => memory.people.membersOf(owner) });
  const spool = new Spool(home.spool);

  return {
    ...hosts,
    forgetting: new Set(),
    forgetRequests: new ForgetRequests(),
    outputSweeps: new LRUCache({ max: MAX_SWEPT_OWNERS }),
    ...{ home, settings, store, vectors, memory, consolidator, providers, folders, outputs, pauses, spool, remote },
    onForgotten() {
      memory.recent.dropEarlierTexts(memory.people.loaded);
      hosts.onForgotten();
    },
    start(replay) {
      consolidator.start();
      spool.start(replay);
      if (!remote) folders.start();
      memory.people
        .use(DEFAULT_OWNER, () => {})
        .catch((error) => log("error", "load_failed", { reason: messageOf(error) }));
    },
    isBusy() {
      const { embedder, pending } = vectors.status();
      const isWorking = consolidator.isBusy || providers.isBusy || folders.isBusy;
      return isWorking || embedder === "loading" || (embedder === "ready" && pending > 0);
    },
    async close() {
      await spool.close();
      await outputs.close();
      providers.close();
      await consolidator.close();
      await folders.close();
      await memory.close();
      await vectors.close();
      await store.close();
    },
  };
}
