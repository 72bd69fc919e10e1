import { LRUCache } from "lru-cache";
import { Backlog } from "./backlog.ts";
import { cutText, type Embedder, type ModelSource } from "./embedder.ts";
import { Feed, type FeedContext } from "./feed.ts";
import { FileCache, removeFileCache } from "./file-cache.ts";
import { ModelLoader } from "./model-loader.ts";
import type { EmbeddingSettings } from "./settings.ts";
import { isSameModel } from "./signature.ts";
import { modelSource } from "./source.ts";
import { FOLDERS_OWNER, type Vectors } from "./types.ts";
import type { OpenVectorCache } from "./vector-cache.ts";

export interface VectorOptions {
  /** The data folder's `cache/`. */
  cacheDir: string;
  settings: EmbeddingSettings;
  /** Keeps the vectors somewhere else than in `cacheDir`. */
  openCache?: OpenVectorCache | undefined;
  /** By default, the model that the settings name. */
  source?: ModelSource;
}

const ENGLISH_MODELS = /all-minilm|all-mpnet|[-_]en([-_:]|$)|english/i;

/** A turn puts one question to the notes folders and then to the records. Its vector is kept for that long. */
const QUERY_KEPT_MS = 250;

const OFF: Vectors = {
  englishOnly: false,
  status: () => ({
    embedder: "off",
    reason: "Recall works by words alone. To add vectors, set enabled = true under [embedding] in config.toml.",
    pending: 0,
  }),
  embedQuery: async () => undefined,
  openFeed: () => ({ pending: 0, want() {}, drop() {}, prune() {}, close() {} }),
  close: async () => {},
};

/** Returns at once. The model loads, and is downloaded if need be, in the background. */
export function openVectors({ cacheDir, settings, openCache, ...options }: VectorOptions): Vectors {
  if (!settings.enabled) {
    // Nothing would erase the vectors of what is forgotten from now on.
    removeFileCache(cacheDir);
    return OFF;
  }
  const { source = modelSource(settings) } = options;
  const fileCache = new FileCache(cacheDir, source.identity);
  const cache = openCache?.(source.identity) ?? fileCache;
  const feeds = new Set<Feed>();
  const pending = (): number => [...feeds].reduce((sum, feed) => sum + feed.pending, 0);
  const model = new ModelLoader(source, { onReady, isWanted: () => pending() > 0 });
  const backlog: Backlog = new Backlog(model, settings.passage_prefix);
  const context: FeedContext = { backlog, signature: undefined, onClose: (feed) => feeds.delete(feed) };
  let isReadingFolders = false;
  let opening: Promise<unknown> = model.diskLoad;
  const queries = new LRUCache<string, Float32Array>({ max: 8, ttl: QUERY_KEPT_MS, ttlAutopurge: true });

  function onReady({ signature = "" }: Embedder): void {
    const isStale = context.signature !== undefined && !isSameModel(context.signature, signature);
    if (isStale || context.signature === undefined) context.signature = signature;
    if (isStale) for (const feed of feeds) feed.embedAgain();
    backlog.resume();
  }

  async function embed(text: string, deadline: number): Promise<Float32Array | undefined> {
    await opening;
    const { embedder } = model;
    if (!embedder || performance.now() > deadline) return undefined;
    const kept = queries.get(text);
    if (kept) return kept;
    const vector = await model.use(embedder, () => embedder.embedQuery(settings.query_prefix + text));
    if (isReadingFolders) queries.set(text, vector);
    return vector;
  }

  return {
    englishOnly: settings.english_only ?? ENGLISH_MODELS.test(source.name),

    status() {
      model.demand();
      return { ...model.status(), pending: pending() };
    },

    embedQuery(text, timeoutMs) {
      model.demand();
      const query = cutText(text);
      if (query === "") return Promise.resolve(undefined);
      return new Promise((resolve) => {
        const timer = setTimeout(resolve, timeoutMs, undefined);
        void embed(query, performance.now() + timeoutMs).then((vector) => {
          clearTimeout(timer);
          resolve(vector);
        });
      });
    },

    openFeed(owners, sink) {
      const isForFolders = owners.includes(FOLDERS_OWNER);
      isReadingFolders ||= isForFolders;
      const feed = new Feed(owners, sink, context, isForFolders ? fileCache : cache);
      feeds.add(feed);
      // A query's vector is of no use before the cached ones have arrived.
      opening = opening.then(() => feed.opened);
      return feed;
    },

    async close() {
      for (const feed of feeds) feed.close();
      await model.close();
      await cache.close();
    },
  };
}
