import { setTimeout } from "node:timers/promises";
import { digest } from "../../src/base/hash.ts";
import { embeddingSettings } from "../../src/models/settings.ts";
import type { PackedVector, Vectors } from "../../src/models/types.ts";
import { openVectors } from "../../src/models/vectors.ts";

const POLL_MS = 200;

/** The default embedder, with every passage's vector kept in `cacheDir` so that only the first run is slow. */
export const openEmbedder = (cacheDir: string): Vectors =>
  openVectors({ cacheDir, settings: embeddingSettings.parse({}) });

/** Embeds the passages, and gives a way to look up the vector of each. `group` names their part of the cache. */
export async function embedAll(
  vectors: Vectors,
  group: string,
  passages: string[],
): Promise<(passage: string) => PackedVector[]> {
  const found = new Map<string, PackedVector[]>();
  const feed = vectors.openFeed([group], (id, embedded) => found.set(id, embedded));
  feed.want(
    [...new Set(passages)].map((passage) => {
      const id = digest(passage);
      return { id, owner: group, fingerprint: id, passages: () => [passage], priority: passage.length };
    }),
  );
  while (feed.pending > 0) {
    const { embedder, reason } = vectors.status();
    if (embedder === "failed") throw new Error(reason);
    await setTimeout(POLL_MS);
  }
  feed.close();
  return (passage) => found.get(digest(passage)) ?? [];
}
