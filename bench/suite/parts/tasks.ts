import { TaskRecords } from "../../../src/control/tasks/records.ts";
import { fillControl } from "../control.ts";
import type { Part, Site } from "../site.ts";
import { fillPlan } from "./plans.ts";

const TASKS = 1000;
const PAGE_TARGET = { HTTP: 100 };

/** 1,000 tasks in 100 projects, or ten times as many. The first has run, in the site's own project. */
export const fillTasks = (site: Site): Promise<void> =>
  fillControl(site, (journal, database) => {
    const { inputs } = site;
    const records = new TaskRecords(database, journal);
    const now = new Date().toISOString();
    for (let index = 0; index < TASKS * site.scale; index++) {
      records.insert({
        ...{ id: `t${index}`, title: inputs.fact().text, body: inputs.testRun(800) },
        ...{ criteria: [inputs.fact().text], checks: ["npm test"], after: index > 0 ? [`t${index - 1}`] : [] },
        status: inputs.below(5) > 0 ? "done" : inputs.pick(["todo", "blocked", "review"]),
        ...(index === 0 ? { folder: site.project, run: "r0" } : { folder: `/projects/${inputs.below(100)}` }),
        ...{ priority: 0, token_budget: 1000, tokens: 0, retries: 0, created_at: now, updated_at: now },
      });
    }
  });

export const tasks: Part = async (site) => {
  await site.once(fillTasks);
  const id = (): string => `t${1 + site.inputs.below(TASKS * site.scale - 1)}`;
  await site.time(
    "List tasks",
    {
      CLI: () => site.cli("task", "list"),
      HTTP: () => site.http("/v1/tasks/list", {}),
      Console: () => site.load("/board", ".task-card"),
    },
    { shows: / in [A-Z]/, targets: PAGE_TARGET },
  );
  await site.time(
    "List a later page of tasks in review",
    { HTTP: () => site.http("/v1/tasks/list", { status: "review", before: id() }) },
    { targets: PAGE_TARGET },
  );
  await site.time(
    "List one project's tasks",
    { HTTP: () => site.http("/v1/tasks/list", { folder: `/projects/${site.inputs.below(100)}` }) },
    { targets: PAGE_TARGET },
  );
  await site.time("Show a task", {
    CLI: () => site.cli("task", "show", id()),
    HTTP: () => site.http("/v1/tasks/get", { id: id() }),
  });
  await site.time("Add a task", {
    CLI: () => site.cli("task", "add", site.inputs.fact().text),
    HTTP: () => site.http("/v1/tasks/add", { title: site.inputs.fact().text, folder: site.project }),
  });
  await site.once(fillPlan);
  await site.time(
    "Show a task's plan",
    {
      HTTP: () => site.http("/v1/tasks/plan", { id: "t0" }),
      Console: () => site.load("/tasks/t0?view=plan", ".plan-node"),
    },
    { shows: /verified/ },
  );
};
