import { section } from "../base/wording.ts";
import { clip } from "../outputs/text/clip.ts";
import { failedNode, readyNodes } from "./graph.ts";
import type { Plan, PlanNode } from "./schemas.ts";

export const CONTEXT_BYTES = 32 * 1024;

const PROPOSAL_FORMAT = {
  contractVersion: "1",
  rationale: "why these steps come next",
  assumptions: [],
  stopAfter: "when to plan again",
  nodes: [
    {
      id: "a",
      title: "unique",
      intent: "what to do",
      dependencies: ["the id of a node here or in the plan"],
      acceptanceCriteria: ["what must be true"],
      verificationCommands: ["a shell command that exits 0 only then"],
      allowedMutationSurface: ["a file, folder or glob that may change"],
    },
  ],
};

/** Each top-level file, and each top-level folder with how many files it holds. */
function summaryOf(files: string[]): string[] {
  const counts = new Map<string, number>();
  for (const top of files.map((path) => path.replace(/\/.*/s, "/"))) counts.set(top, (counts.get(top) ?? 0) + 1);
  return [...counts].map(([top, count]) => (top.endsWith("/") ? `${top} (${count})` : top));
}

/** What the model needs to propose the next nodes. Every part shrinks until the whole fits its budget. */
export function planningContext(plan: Plan, files: string[], ledger: string[]): object {
  const summary = summaryOf(files);
  const ready = new Set(readyNodes(plan));
  const line = (node: PlanNode): string => `${node.id} ${ready.has(node) ? "ready" : node.state}: ${node.title}`;
  const failed = failedNode(plan);
  for (let scale = 1; ; scale *= 0.75) {
    const cut = (text: string, chars: number): string => clip(text, Math.ceil(chars * scale)).toWellFormed();
    const some = (lines: string[], count: number): string[] =>
      lines.slice(0, Math.ceil(count * scale)).map((each) => cut(each, 300));
    const context = {
      goal: cut(plan.goal, 20_000),
      horizon: plan.horizon,
      repository: { files: files.length, top_level: some(summary, 60) },
      nodes: plan.nodes.length,
      frontier: some(plan.nodes.filter(({ state }) => state !== "verified").map(line), 20),
      latest_verified: some(
        plan.nodes
          .filter(({ state }) => state === "verified")
          .reverse()
          .map(line),
        10,
      ),
      latest_ledger: some(ledger.toReversed(), 10),
      open_failures: failed ? [cut(`${failed.id}: ${failed.failure}`, 4000)] : [],
      proposal_format: PROPOSAL_FORMAT,
    };
    if (Buffer.byteLength(JSON.stringify(context)) <= CONTEXT_BYTES) return context;
  }
}

export function promptOf(node: PlanNode, failure: string | undefined): string {
  return [
    `# Node ${node.id}: ${node.title}`,
    node.intent,
    node.prompt,
    section("What failed", failure),
    section("Acceptance criteria", node.acceptanceCriteria),
    section("Outputs", node.outputs),
    section("Change only", node.allowedMutationSurface),
    section("Verified by", node.verificationCommands),
  ]
    .filter(Boolean)
    .join("\n\n");
}
