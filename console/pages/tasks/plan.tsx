import { Graph, layout, type Point } from "@dagrejs/dagre";
import { Workflow } from "lucide-react";
import type { ReactNode } from "react";
import type { Plan, PlanNode } from "../../../src/plans/schemas.ts";
import { useApi } from "../../api/queries.ts";
import { capitalized } from "../../ui/format.ts";
import { Empty, Facts, Loaded, Notice } from "../../ui/page.tsx";
import { Badge, type Tone } from "../../ui/text.tsx";

const NODE = { width: 160, height: 84 };

const TONES: Record<PlanNode["state"], Tone> = {
  pending: "neutral",
  running: "busy",
  verified: "good",
  failed: "bad",
  blocked: "bad",
};

const curve = ([first, ...rest]: Point[]): string =>
  `M${first?.x},${first?.y} ${rest.length === 2 ? "Q" : "L"}${rest.map(({ x, y }) => `${x},${y}`).join(" ")}`;

function PlanGraph({ nodes }: Plan): ReactNode {
  const graph = new Graph().setGraph({ nodesep: 16, ranksep: 36 });
  for (const { id } of nodes) graph.setNode(id, { ...NODE });
  for (const { id, dependencies, repairs } of nodes) {
    for (const before of [...dependencies, ...(repairs ? [repairs] : [])])
      if (graph.hasNode(before)) graph.setEdge(before, id, {});
  }
  layout(graph);
  const { width, height } = graph.graph();
  return (
    <div className="plan" tabIndex={0}>
      <div style={{ width, height }}>
        <svg width={width} height={height} aria-hidden="true">
          {graph.edges().map((edge) => (
            <path key={`${edge.v} ${edge.w}`} d={curve(graph.edge(edge).points)} />
          ))}
        </svg>
        {nodes.map(({ id, title, intent, state, dependencies }) => {
          const { x, y } = graph.node(id);
          return (
            <div
              key={id}
              className="plan-node"
              title={intent}
              style={{ ...NODE, left: x - NODE.width / 2, top: y - NODE.height / 2 }}
            >
              <span className="clamp">{title}</span>
              <Badge tone={TONES[state]}>{capitalized(state)}</Badge>
              <span className="unseen">{`${id}, after ${dependencies.join(", ") || "nothing"}`}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}

export default function PlanView({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useApi("/v1/tasks/plan", { id })}>
      {({ plan, phase }) =>
        plan?.nodes.length ? (
          <div className="stack">
            <Facts facts={{ Goal: plan.goal, Phase: capitalized(phase.replace("_", " ")) }} />
            <PlanGraph {...plan} />
            {plan.nodes.map(
              ({ id: node, title, failure }) => failure && <Notice key={node}>{`${title}: ${failure}`}</Notice>,
            )}
          </div>
        ) : (
          <Empty icon={Workflow} title="No plan">
            Hermes makes one when a task takes many steps.
          </Empty>
        )
      }
    </Loaded>
  );
}
