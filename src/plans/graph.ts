import type { Phase, Plan, PlanNode } from "./schemas.ts";

export const MAX_REPAIRS = 3;

/** A node with its repairs, in order. They share one fate: a repair that passes verifies them all. */
const familyOf = ({ nodes }: Plan, node: PlanNode): PlanNode[] =>
  nodes.filter(({ id, repairs = id }) => repairs === (node.repairs ?? node.id));

export const runningNode = ({ nodes }: Plan): PlanNode | undefined => nodes.find(({ state }) => state === "running");

/** The latest failure. No other node starts while there is one, so all failed nodes are of its family. */
export const failedNode = ({ nodes }: Plan): PlanNode | undefined => nodes.findLast(({ state }) => state === "failed");

export const isOutOfRepairs = (plan: Plan, node: PlanNode): boolean => familyOf(plan, node).length > MAX_REPAIRS;

export function readyNodes({ nodes }: Plan): PlanNode[] {
  const verified = new Set(nodes.filter(({ state }) => state === "verified").map(({ id }) => id));
  return nodes.filter(({ state, dependencies }) => state === "pending" && dependencies.every((id) => verified.has(id)));
}

export function phaseOf(plan: Plan | undefined): Phase {
  if (!plan) return "start";
  if (plan.nodes.length === 0) return "plan";
  if (failedNode(plan)) return "repair";
  return plan.nodes.every(({ state }) => state === "verified") ? "operator_merge" : "execute";
}

/** Adds a running repair, with the same commands and surface. */
export function addRepair(plan: Plan, failed: PlanNode): PlanNode {
  const family = familyOf(plan, failed);
  const [original = failed] = family;
  const repair: PlanNode = {
    ...original,
    ...{ id: `${original.id}R${family.length}`, title: `Repair: ${original.title}`, repairs: original.id },
    ...{ state: "running", failure: undefined },
  };
  plan.nodes.push(repair);
  return repair;
}

/** Records how a node's verification went, and blocks or frees all that depends on it. */
export function settle(plan: Plan, node: PlanNode, failure: string | undefined): void {
  for (const each of failure ? [node] : familyOf(plan, node))
    Object.assign(each, { state: failure ? "failed" : "verified", failure });
  const held = new Set(plan.nodes.filter(({ state }) => state === "failed").map(({ id }) => id));
  for (const id of held) for (const each of plan.nodes) if (each.dependencies.includes(id)) held.add(each.id);
  for (const each of plan.nodes.filter(({ state }) => state === "pending" || state === "blocked"))
    each.state = held.has(each.id) ? "blocked" : "pending";
}
