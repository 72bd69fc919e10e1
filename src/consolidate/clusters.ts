import { paced } from "../base/pace.ts";
import { topicTermsOf } from "./terms.ts";

/** In a small memory the words of its one topic would seem common, so as many other texts are imagined. */
const IMAGINED_TEXTS = 200;
/** A word that this few texts use is as telling as one that a single text does. */
const RARE_USERS = 8;
/** One shared word is a coincidence. */
const MIN_SHARED_TERMS = 2;

export interface ClusterOptions<T> {
  textOf(item: T): string;
  /** The cosine, from 0 to 1, that an item must reach on average with the members of a group. */
  minSimilarity: number;
  canJoin(item: T, group: T[]): boolean;
}

/** The groups that use a term, by their places, and for each the sum of the term's weights over its members. */
interface Holders {
  places: number[];
  sums: number[];
}

/** The groups of two or more items that use the same rare words, each in the order given. */
export async function cluster<T>(items: T[], { textOf, minSimilarity, canJoin }: ClusterOptions<T>): Promise<T[][]> {
  const counted: Map<string, number>[] = [];
  const users = new Map<string, number>();
  await paced(items, (item) => {
    const counts = new Map<string, number>();
    for (const line of textOf(item).split("\n"))
      for (const term of topicTermsOf(line)) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const term of counts.keys()) users.set(term, (users.get(term) ?? 0) + 1);
    counted.push(counts);
  });

  const groups: T[][] = [];
  const holders = new Map<string, Holders>();
  // Most pairs share some common word, so the innermost loop must cost next to nothing.
  const products = new Float64Array(items.length);
  const sharedTerms = new Uint32Array(items.length);
  await paced(items.entries(), ([index, item]) => {
    const weights = [...(counted[index] ?? [])].map(
      ([term, count]) =>
        [term, count * Math.log((items.length + IMAGINED_TEXTS) / Math.max(users.get(term) ?? 0, RARE_USERS))] as const,
    );
    const length = Math.hypot(...weights.map(([, weight]) => weight));
    products.fill(0, 0, groups.length);
    sharedTerms.fill(0, 0, groups.length);
    for (const [term, weight] of weights) {
      const { places = [], sums = [] } = holders.get(term) ?? {};
      for (let at = 0; at < places.length; at++) {
        const place = places[at] as number;
        (products[place] as number) += weight * (sums[at] as number);
        (sharedTerms[place] as number)++;
      }
    }
    let best = { place: groups.length, similarity: 0 };
    groups.forEach((group, place) => {
      const similarity = (products[place] as number) / length / group.length;
      const fits = similarity >= minSimilarity && (sharedTerms[place] as number) >= MIN_SHARED_TERMS;
      if (fits && similarity > best.similarity && canJoin(item, group)) best = { place, similarity };
    });
    const isFirst = best.place === groups.length;
    if (isFirst) groups.push([]);
    groups[best.place]?.push(item);
    for (const [term, weight] of weights) {
      const { places, sums } = holders.get(term) ?? { places: [], sums: [] };
      const held = isFirst ? -1 : places.lastIndexOf(best.place);
      const at = held < 0 ? places.push(best.place) - 1 : held;
      sums[at] = (sums[at] ?? 0) + weight / length;
      holders.set(term, { places, sums });
    }
  });
  return groups.filter((group) => group.length > 1);
}
