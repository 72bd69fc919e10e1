import { setTimeout } from "node:timers/promises";
import type { Home } from "../../src/base/paths.ts";
import { loadConfig } from "../../src/config.ts";
import { Consolidator } from "../../src/consolidate/consolidator.ts";
import { openStorage } from "../../src/engine/storage.ts";
import { Memory } from "../../src/memory/memory.ts";
import type { Upkeep } from "../../src/memory/person.ts";
import type { ModelSource } from "../../src/models/embedder.ts";
import { modelSource } from "../../src/models/source.ts";
import { openVectors } from "../../src/models/vectors.ts";
import type { Message } from "../../src/store/records.ts";

const FILLING_CAP_MB = 100;

const embedded = new Map<string, Float32Array | undefined>();

/** Embeds a text once, however many owners say it. */
const remembering = (source: ModelSource): ModelSource => ({
  ...source,
  async load(options) {
    const embedder = await source.load(options);
    return {
      batchSize: embedder.batchSize,
      embedQuery: (text) => embedder.embedQuery(text),
      close: () => embedder.close(),
      async embedPassages(passages) {
        const fresh = passages.filter((passage) => !embedded.has(passage));
        const vectors = fresh.length > 0 ? await embedder.embedPassages(fresh) : [];
        for (const [at, passage] of fresh.entries()) embedded.set(passage, vectors[at]);
        return passages.map((passage) => embedded.get(passage));
      },
    };
  },
});

/** Stores each owner's messages as a server would, with their notes, episodes and vectors. Safe to repeat. */
export async function fill(home: Home, owners: Map<string, Message[]>): Promise<void> {
  const config = loadConfig(home.config);
  const cacheDir = home.cache;
  const { store, openCache } = await openStorage(home, config.server.database_url);
  const source = remembering(modelSource(config.embedding));
  const vectors = openVectors({ cacheDir, settings: config.embedding, openCache, source });
  const settings = { ...config.memory, cap_mb: FILLING_CAP_MB };
  const upkeep: Upkeep = (transaction, changes) => consolidator.upkeep(transaction, changes);
  const memory = await Memory.open({ store, cacheDir, settings, vectors, upkeep });
  const consolidator = await Consolidator.open({ memory, store, vectors, cacheDir, settings: config.consolidation });
  let filled = 0;
  for (const [owner, all] of owners) {
    for (const conversation of new Set(all.map((message) => message.conversation))) {
      const messages = all
        .filter((message) => message.conversation === conversation)
        .map(({ key, role, name, text, at }) => ({ id: key, role, name, text, at }));
      await memory.addMessages({ owner, conversation, messages });
    }
    await consolidator.catchUp(owner, true);
    for (let status = vectors.status(); status.pending > 0; status = vectors.status()) {
      if (status.embedder === "failed") throw new Error(status.reason);
      await setTimeout(5);
    }
    if (++filled % 100 === 0) console.error(`Filled ${filled} of ${owners.size} owners in ${home.root}`);
  }
  await consolidator.close();
  await memory.close();
  await vectors.close();
  await store.close();
}
