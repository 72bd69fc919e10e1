import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PlanFolder } from "../../../src/plans/folder.ts";
import type { PlanNode } from "../../../src/plans/schemas.ts";
import type { Part, Site } from "../site.ts";

const FILES = 200;
const NODES = 20;

const proposedNode = ({ inputs }: Site): Omit<PlanNode, "id" | "state"> => ({
  ...{ title: `Finish the ${inputs.name()} ${inputs.thing()}`, intent: inputs.fact().text },
  ...{ acceptanceCriteria: [inputs.fact().text], verificationCommands: ["true"], allowedMutationSurface: ["src"] },
  ...{ dependencies: [], outputs: [] },
});

/** A project of 200 files whose plan has 20 verified nodes, or ten times both. */
export async function fillPlan(site: Site): Promise<void> {
  for (let file = 0; file < FILES * site.scale; file++) {
    const folder = join(site.project, "src", site.inputs.thing());
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${file}.txt`), site.inputs.testRun(2000));
  }
  const idOf = (index: number): string => String(index + 1).padStart(3, "0");
  const nodes = Array.from({ length: NODES * site.scale }, (_, index): PlanNode => {
    const dependencies = index === 0 ? [] : [idOf(site.inputs.below(index))];
    return { ...proposedNode(site), id: idOf(index), state: "verified", dependencies };
  });
  const folder = new PlanFolder(site.project);
  await folder.locked(async () => folder.save({ goal: "Finish it all", horizon: 3, nodes }, "started", {}));
}

export const plans: Part = async (site) => {
  await site.once(fillPlan);
  const rounds = 3;
  const jsdp = (args: object): ReturnType<Site["hermes"]> => site.hermes("tool", "jsdp", args);
  await site.time(
    "Plan: where it stands",
    { Hermes: () => jsdp({ action: "guide" }), CLI: () => site.cli("plan") },
    { rounds, shows: /nodes are verified/ },
  );
  await site.time(
    "Plan: the planning context",
    { Hermes: () => jsdp({ action: "start" }), CLI: () => site.cli("plan", "start") },
    { rounds, shows: /Finish it all/ },
  );
  const proposal = (): string => JSON.stringify({ nodes: [proposedNode(site)] });
  const file = join(site.folder, "proposal.json");
  await site.time(
    "Plan: add a node",
    {
      Hermes: () => jsdp({ action: "apply", proposal_json: proposal() }),
      CLI() {
        writeFileSync(file, proposal());
        return site.cli("plan", "apply", file);
      },
    },
    { rounds, shows: /Added / },
  );
  await site.time(
    "Plan: verify a node",
    { CLI: () => site.cli("plan", "advance").then(() => site.cli("plan", "advance", "--yes")) },
    { rounds, shows: /is verified/ },
  );
};
