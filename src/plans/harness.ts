import { join } from "node:path";
import { readUtf8IfPresent } from "../base/files.ts";
import { planningContext, promptOf } from "./context.ts";
import { PlanFolder } from "./folder.ts";
import {
  addRepair,
  failedNode,
  isOutOfRepairs,
  MAX_REPAIRS,
  phaseOf,
  readyNodes,
  runningNode,
  settle,
} from "./graph.ts";
import { admit } from "./proposal.ts";
import { ACTIONS, DEFAULT_HORIZON, type Plan, type PlanCall, type PlanNode, type Reply } from "./schemas.ts";
import { projectFiles } from "./surface.ts";
import { type CommandRunner, takeBaseline, verify } from "./verify.ts";

const SPEC_FILE = "PROJECT_SPEC.md";
const FAULTS_SHOWN = 100;

const START = 'jsdp(action="start", goal="...")';
const APPLY = 'jsdp(action="apply", proposal_json="...")';
const ADVANCE = 'jsdp(action="advance")';

/** Where a plan stands, and what comes next. */
function guidance(plan: Plan | undefined): Reply {
  const phase = phaseOf(plan);
  const reply = (summary: string, next: string | null): Reply => ({
    phase,
    operator_summary: summary,
    agent_next_call: next,
  });
  if (!plan) return reply(`There is no plan here. Start one from a goal, or from a ${SPEC_FILE}.`, START);
  const [running, failed] = [runningNode(plan), failedNode(plan)];
  if (running) {
    const summary = `Node ${running.id} is running: ${running.title}. Do its work, then advance to verify it.`;
    return { ...reply(summary, ADVANCE), prompt: promptOf(running, failed?.failure) };
  }
  if (failed) {
    const isStuck = isOutOfRepairs(plan, failed);
    const next = isStuck
      ? `${MAX_REPAIRS} repairs have not helped, so the operator has to look.`
      : "Advance to repair it.";
    return reply(`Node ${failed.id} failed. ${next}\n${failed.failure}`, isStuck ? null : ADVANCE);
  }
  if (phase === "plan") return reply(`Propose up to ${plan.horizon} nodes.`, APPLY);
  const done = `${plan.nodes.filter(({ state }) => state === "verified").length} of ${plan.nodes.length} nodes are verified.`;
  return phase === "execute"
    ? reply(`${done} Advance to start the next.`, ADVANCE)
    : reply(`${done} If that meets the goal, the operator can review and merge. If not, apply more nodes.`, null);
}

/** Owns a project's plan: the model proposes nodes and does their work, and this decides what is verified. */
export class Harness {
  readonly #folder: PlanFolder;

  constructor(
    private readonly project: string,
    private readonly runCommand: CommandRunner,
  ) {
    this.#folder = new PlanFolder(project);
  }

  async call(call: PlanCall): Promise<Reply> {
    const is = (action: keyof typeof ACTIONS): boolean => call.action === action || call.action === ACTIONS[action];
    const seen = this.#folder.load();
    const goal =
      is("start") && (call.goal?.trim() || seen?.goal || readUtf8IfPresent(join(this.project, SPEC_FILE))?.trim());
    if (is("guide") || !(seen || goal)) return guidance(seen);
    return this.#folder.locked(async () => {
      const plan = this.#folder.load() ?? { goal: "", horizon: DEFAULT_HORIZON, nodes: [] };
      if (is("advance")) return this.#advance(plan);
      plan.horizon = call.horizon ?? plan.horizon;
      return goal ? this.#start(plan, goal) : this.#apply(plan, call.proposal_json ?? "");
    });
  }

  async #start(plan: Plan, goal: string): Promise<Reply> {
    plan.goal = goal;
    this.#folder.save(plan, "started", { horizon: plan.horizon });
    return {
      ...guidance(plan),
      context: planningContext(plan, await projectFiles(this.project), this.#folder.ledger()),
    };
  }

  #apply(plan: Plan, proposal: string): Reply {
    const admission = admit(plan, proposal);
    if ("faults" in admission) {
      const errors = admission.faults.slice(0, FAULTS_SHOWN);
      if (failedNode(plan)) return { ...guidance(plan), errors };
      const operator_summary = "The proposal was refused, and nothing was added. Mend it and apply it again.";
      return { phase: "apply_plan", operator_summary, agent_next_call: APPLY, errors };
    }
    plan.nodes.push(...admission.nodes);
    const ids = admission.nodes.map(({ id }) => id);
    this.#folder.save(plan, "applied", { nodes: ids, ...admission.notes });
    return this.#reply(plan, `Added ${ids.join(", ")}.`);
  }

  async #advance(plan: Plan): Promise<Reply> {
    const [running, failed, [ready]] = [runningNode(plan), failedNode(plan), readyNodes(plan)];
    if (running) return this.#verify(plan, running);
    // With no repair left, a person may have mended it by hand.
    if (failed && isOutOfRepairs(plan, failed)) return this.#verify(plan, failed);
    const node = failed ? addRepair(plan, failed) : ready;
    if (!node) return guidance(plan);
    if (!failed) await takeBaseline(this.project);
    node.state = "running";
    this.#folder.write(`prompts/${node.id}.md`, `${promptOf(node, failed?.failure)}\n`);
    this.#folder.save(plan, "node_started", { node: node.id });
    return guidance(plan);
  }

  async #verify(plan: Plan, node: PlanNode): Promise<Reply> {
    const verification = await verify(this.project, node, this.runCommand);
    const { failure, refused } = verification;
    this.#folder.write(`reports/${node.id}.json`, `${JSON.stringify(verification, null, 2)}\n`);
    if (refused) {
      this.#folder.save(plan, "command_refused", { node: node.id });
      const operator_summary = `Node ${node.id} cannot be verified until the operator allows its commands. ${refused}`;
      return { phase: phaseOf(plan), operator_summary, agent_next_call: null };
    }
    settle(plan, node, failure);
    this.#folder.save(plan, failure ? "node_failed" : "node_verified", { node: node.id });
    return failure ? guidance(plan) : this.#reply(plan, `Node ${node.id} is verified.`);
  }

  #reply(plan: Plan, news: string): Reply {
    const reply = guidance(plan);
    return { ...reply, operator_summary: `${news} ${reply.operator_summary}` };
  }
}
