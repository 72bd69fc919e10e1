import { IMPORTED } from "../../memory/capture.ts";
import type { ForeignRecord } from "../../memory/foreign.ts";

export const ABANDONED = "It was edited or regenerated, and the conversation went on without it";
export const TITLE = "It is the title or summary that the product gave a conversation";
export const ATTACHED = "It is an attached file or picture";

/** The nodes from the root of a tree down to `leaf`. A loop ends where it would repeat. */
export function branchTo<T>(leaf: T | undefined, parentOf: (node: T) => T | undefined): Set<T> {
  const upward = new Set<T>();
  for (let node = leaf; node !== undefined && !upward.has(node); node = parentOf(node)) upward.add(node);
  return new Set([...upward].reverse());
}

/** The latest node that is no other's parent; of equals, the last. */
export function latestLeaf<T>(
  nodes: T[],
  parentOf: (node: T) => T | undefined,
  timeOf: (node: T) => number | undefined,
): T | undefined {
  const parents = new Set(nodes.map(parentOf));
  const leaves = nodes.filter((node) => !parents.has(node));
  return leaves.sort((a, b) => (timeOf(a) ?? 0) - (timeOf(b) ?? 0)).at(-1) ?? nodes.at(-1);
}

export const said = (
  conversation: string,
  id: string,
  words: { role: "user" | "assistant"; text: string; at: number },
): ForeignRecord => ({ kind: "message", conversation, key: IMPORTED + id, ...words });
