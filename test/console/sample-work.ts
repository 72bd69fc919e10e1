import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { node, proposal } from "../plans/proposals.ts";
import { PATIENCE, type Plane } from "../support/control.ts";
import { repository } from "../support/repository.ts";

export const terminal = (command: string) => ({ tool: "terminal", args: { command } });
export const write = (path: string, content: string) => ({ tool: "write_file", args: { path, content } });
export const propose = (...tasks: object[]) => ({ tool: "keryx_propose_tasks", args: { tasks } });
const jsdp = (action: string, fields = {}) => ({ tool: "jsdp", args: { action, ...fields } });

export const totals = (rounding: string) =>
  `export function total(lines) {\n  const cents = lines.reduce((sum, line) => sum + line.price * line.count, 0);\n  return Math.${rounding}(cents);\n}\n`;

export function project(plane: Plane) {
  const folder = join(plane.folder(), "invoices");
  mkdirSync(folder);
  return repository({ "totals.js": totals("floor"), "build/old.js": "" }, folder);
}

/** Has Hermes really work until each column holds a task. One is left waiting for approval. */
export async function addWork(plane: Plane) {
  const client = await plane.operator();
  const folder = project(plane);
  const add = async (title: string, fields = {}) =>
    (await client.call("/v1/tasks/add", { title, folder, ...fields })).id;
  async function run(id: string) {
    await client.call("/v1/tasks/run", { id });
    await vi.waitUntil(async () => !(await client.call("/v1/tasks/get", { id })).step, PATIENCE);
    return id;
  }

  const nodes = [
    node("totals.js", { id: "round", title: "Round in whole cents" }),
    node("totals.test.js", { id: "test", title: "Test half cents", dependencies: ["round"] }),
    node("NOTES.md", { id: "notes", title: "Note the change", dependencies: ["round"] }),
  ];
  plane.model.script(
    jsdp("start", { goal: "Round invoice totals to the nearest cent" }),
    jsdp("apply", { proposal_json: proposal(...nodes) }),
    jsdp("advance"),
    terminal("grep -n floor totals.js"),
    write("totals.js", totals("round")),
    jsdp("advance"),
    "`total` cut fractions of a cent off. It now **rounds** them:\n\n- 1004.5 gives 1005\n- 1004.4 gives 1004",
    "The export is finished.",
  );
  const reviewed = await run(
    await add("Round invoice totals to the nearest cent", {
      body: "Some totals are one cent lower than the bank's. See `total` in totals.js.",
      criteria: ["Half a cent rounds up", "No other total changes"],
      checks: ["grep -n Math.round totals.js"],
    }),
  );
  const blocked = await run(await add("Export invoices as CSV", { checks: ["ls export.js"] }));
  await add("Email a reminder for overdue invoices", { after: [blocked] });
  await add("Show VAT on its own line");

  plane.model.script(
    propose(
      {
        title: "Store a currency with each invoice",
        body: "Add the column, with EUR for existing rows.",
        checks: ["npm test"],
      },
      { title: "Format amounts by currency", criteria: ["Yen has no decimals"], checks: ["npm test"], after: [1] },
    ),
    "Amounts are whole cents throughout, so this takes **two steps**. The second needs the first.",
  );
  const chat = await client.call("/v1/runs/start", {
    folder,
    message: "What would it take to bill in several currencies?",
  });
  await plane.ended(chat.id);

  plane.model.script(terminal("ls build"), terminal("rm -rf build"));
  const running = await add("Remove the old build output", { checks: ["test ! -d build"] });
  await client.call("/v1/tasks/run", { id: running });
  await plane.approval();
  return { reviewed, blocked, running, chat: chat.id };
}
