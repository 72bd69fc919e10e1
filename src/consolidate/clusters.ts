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
  /** By term, the sum of its weights over each group's members. */
  const sums = new Map<string, Map<T[], number>>();
  await paced(items.entries(), ([index, item]) => {
    const weights = [...(counted[index] ?? [])].map(
      ([term, count]) =>
        [term, count * Math.log((items.length + IMAGINED_TEXTS) / Math.max(users.get(term) ?? 0, RARE_USERS))] as const,
    );
    const length = Math.hypot(...weights.map(([, weight]) => weight));
    const matches = new Map<T[], { similarity: number; terms: number }>();
    for (const [term, weight] of weights) {
      for (const [group, sum] of sums.get(term) ?? []) {
        const { similarity = 0, terms = 0 } = matches.get(group) ?? {};
        matches.set(group, { similarity: similarity + (weight * sum) / length / group.length, terms: terms + 1 });
      }
    }
    const [best] = [...matches]
      .filter(
        ([group, { similarity, terms }]) =>
          similarity >= minSimilarity && terms >= MIN_SHARED_TERMS && canJoin(item, group),
      )
      .sort(([, a], [, b]) => b.similarity - a.similarity);
    const group = best?.[0] ?? [];
    if (group.push(item) === 1) groups.push(group);
    for (const [term, weight] of weights) {
      const byGroup = sums.get(term) ?? new Map<T[], number>();
      sums.set(term, byGroup.set(group, (byGroup.get(group) ?? 0) + weight / length));
    }
  });
  return groups.filter((group) => group.length > 1);
}
