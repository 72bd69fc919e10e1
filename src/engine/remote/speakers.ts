import type { Speakers } from "../../outputs/forget.ts";
import type { Peer } from "./peer.ts";

const PAGE = 1000;

export const speakersAt = (peer: Peer): Speakers => ({
  owners: async () => (await peer.owners()).owners,
  async heldBy(owner, wanted) {
    const isLinked = (await peer.owners()).links.some(({ account }) => account === owner);
    const held = new Set<string>();
    for (let offset = 0, total = 1; offset < total; offset += PAGE) {
      const page = await peer.call("/v1/conversations", { owner, limit: PAGE, offset });
      for (const { id, owner: opener } of page.conversations) if (!isLinked || opener === owner) held.add(id);
      total = page.total;
    }
    return wanted.filter((conversation) => held.has(conversation));
  },
});
