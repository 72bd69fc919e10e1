import { join } from "node:path";
import { digest } from "../base/hash.ts";
import { type Home, profileOf } from "../base/paths.ts";
import type { OpenVectorCache } from "../models/vector-cache.ts";
import { MarkdownStore } from "../store/markdown/store.ts";
import type { Store } from "../store/store.ts";
import { maskSecrets } from "../text/secrets.ts";

export interface Storage {
  store: Store;
  /** Present when the store keeps the vectors too. */
  openCache?: OpenVectorCache;
}

/** PostgreSQL if a database is named, else the Markdown folder. */
export async function openStorage(
  home: Home,
  databaseUrl: string | undefined,
  { readOnly = false } = {},
): Promise<Storage> {
  const url = process.env.KERYX_DATABASE_URL || databaseUrl;
  if (!url)
    return {
      store: new MarkdownStore({
        root: home.memory,
        ...(!readOnly && { copies: join(home.cache, "seen") }),
        reserve: home.reserve,
        readOnly,
        mask: maskSecrets,
      }),
    };
  const { PostgresStore } = await import("../store/postgres/store.ts");
  // Hermes profiles inherit one environment, and must still stay apart. PostgreSQL cuts a name at 63 bytes.
  const profile = profileOf(home);
  const store = await PostgresStore.open(url, profile ? `keryx_${digest(profile, 8)}_${profile}` : "keryx");
  return { store, openCache: store.openVectorCache };
}
