import { z } from "zod";
import { messageOf } from "../base/errors.ts";
import { clip } from "../outputs/text/clip.ts";
import { failedNode } from "./graph.ts";
import type { Plan, PlanNode } from "./schemas.ts";
import { surfaceFault } from "./surface.ts";

const MAX_BYTES = 2 * 1024 * 1024;
/** Past this, a list is refused for its length alone. */
const MAX_ITEMS = 100;
const MAX_PATH_CHARS = 1000;
/** A fault may quote the proposal. */
const FAULT_CHARS = 300;

const entry = z.string().trim().min(1, "must not be empty");
/** The length is checked first, or each of a million items would be found at fault. */
const list = <Item extends z.ZodType>(item: Item, least = 0): z.ZodType<z.output<Item>[]> =>
  z.array(z.unknown()).min(least, "must not be empty").max(MAX_ITEMS).pipe(z.array(item)) as z.ZodType<
    z.output<Item>[]
  >;
const required = list(entry, 1);
const localId = z.union([entry, z.int().transform(String)]);

const nodeFields = {
  id: localId.nullish(),
  title: entry.max(200),
  intent: entry,
  prompt: z.string().nullish(),
  dependencies: list(localId).nullish(),
  acceptanceCriteria: required,
  verificationCommands: required,
  allowedMutationSurface: list(entry.max(MAX_PATH_CHARS), 1),
  outputs: list(entry).nullish(),
};

const proposalSchema = z.object({
  contractVersion: z.literal(["1", 1], 'must be "1"').optional(),
  rationale: z.string().nullish(),
  assumptions: list(z.string()).nullish(),
  stopAfter: z
    .union([z.string(), z.number(), list(z.string())])
    .optional()
    .catch(undefined),
  nodes: list(z.object(nodeFields), 1),
});

/** What can be made out of a proposal that has faults, so that its other faults are found in the same pass. */
const sketchSchema = z.object({
  nodes: list(
    z
      .object({
        id: nodeFields.id.catch(undefined),
        title: nodeFields.title.optional().catch(undefined),
        dependencies: nodeFields.dependencies.catch([]),
        allowedMutationSurface: list(entry).catch([]),
      })
      .catch({ allowedMutationSurface: [] }),
  ),
});
type Sketch = z.infer<typeof sketchSchema>["nodes"][number];

export type Admission = { faults: string[] } | { nodes: PlanNode[]; notes: object };

/** Gives each proposed node its number in the plan. A dependency names a node of the proposal before an older one. */
function numbering(plan: Plan, sketches: Sketch[]): { ids: string[]; resolve(name: string): string | undefined } {
  const first = plan.nodes.filter(({ repairs }) => !repairs).length + 1;
  const ids = sketches.map((_, index) => String(first + index).padStart(3, "0"));
  const known = new Set([...plan.nodes.map(({ id }) => id), ...ids]);
  const resolve = (name: string): string | undefined =>
    ids[sketches.findIndex(({ id }) => id === name)] ?? (known.has(name) ? name : undefined);
  return { ids, resolve };
}

function faultsOfGraph(plan: Plan, sketches: Sketch[]): string[] {
  const { ids, resolve } = numbering(plan, sketches);
  const needs = new Map(sketches.map(({ dependencies }, index) => [ids[index], (dependencies ?? []).map(resolve)]));
  const titles = plan.nodes.filter(({ state }) => state !== "verified").map(({ title }) => title.toLowerCase());
  return sketches.flatMap(({ id, title, dependencies, allowedMutationSurface }, index) => {
    const own = ids[index];
    const reached = new Set(needs.get(own)?.filter((each) => each !== own));
    for (const each of reached) for (const next of needs.get(each) ?? []) reached.add(next);
    const faults = [
      id && sketches.findIndex((other) => other.id === id) < index && `id: "${id}" is repeated`,
      title && titles.includes(title.toLowerCase()) && `title: "${title}" is repeated`,
      ...(dependencies ?? []).map((name) => {
        if (resolve(name) === own) return `dependencies: "${name}" is the node itself`;
        return !resolve(name) && `dependencies: "${name}" is unknown`;
      }),
      reached.has(own) && "dependencies: they form a cycle",
      ...allowedMutationSurface.map((path) => {
        const fault = surfaceFault(path);
        return fault && `allowedMutationSurface: "${path}" ${fault}`;
      }),
    ];
    if (title) titles.push(title.toLowerCase());
    return faults.filter(Boolean).map((fault) => `nodes.${index}.${fault}`);
  });
}

/** Turns a proposal into nodes for the plan, or names every fault in it. */
export function admit(plan: Plan, source: string): Admission {
  if (Buffer.byteLength(source) > MAX_BYTES) return { faults: ["proposal_json is over 2 MiB"] };
  let given: unknown;
  try {
    given = JSON.parse(source);
  } catch (error) {
    return { faults: [`proposal_json is not JSON: ${messageOf(error)}`] };
  }
  const parsed = proposalSchema.safeParse(given);
  const sketches = sketchSchema.safeParse(given).data?.nodes ?? [];
  const failed = failedNode(plan);
  const faults = [
    ...(failed ? [`node ${failed.id} has failed, and must be repaired before nodes are added`] : []),
    ...(sketches.length > plan.horizon ? [`nodes: ${sketches.length} is over the horizon of ${plan.horizon}`] : []),
    ...(parsed.error?.issues ?? []).map(({ path, message }) => `${path.join(".") || "proposal"}: ${message}`),
    ...faultsOfGraph(plan, sketches),
  ];
  if (!parsed.success || faults.length > 0) return { faults: faults.map((fault) => clip(fault, FAULT_CHARS)) };

  const { nodes, contractVersion: _, ...notes } = parsed.data;
  const { ids, resolve } = numbering(plan, sketches);
  const toNode = (node: (typeof nodes)[number], index: number): PlanNode => ({
    ...node,
    ...{ id: ids[index] ?? "", state: "pending", prompt: node.prompt ?? undefined, outputs: node.outputs ?? [] },
    dependencies: (node.dependencies ?? []).flatMap((name) => resolve(name) ?? []),
  });
  return { nodes: nodes.map(toNode), notes };
}
