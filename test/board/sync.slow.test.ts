import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Dashboard } from "../../src/hosts/hermes/api/dashboard.ts";
import { isRefusal } from "../../src/hosts/hermes/api/http.ts";
import { Board } from "../../src/hosts/hermes/board/board.ts";
import { Kanban, KERYX_ASSIGNEE } from "../../src/hosts/hermes/board/kanban.ts";
import { fieldsOf, stateOf } from "../../src/hosts/hermes/board/reconcile.ts";
import { boardSettings } from "../../src/hosts/hermes/board/schemas.ts";
import { PATIENCE, sharedPlane } from "../support/control.ts";
import { repository } from "../support/repository.ts";
import { Desk } from "../tasks/desk.ts";

const plane = sharedPlane({ dashboard: true, hermes: { "kanban.default_assignee": "default" } });

const NO_CHANGE = { created: 0, imported: 0, pushed: 0, pulled: 0, conflicts: [] };

const realDashboard = () => new Dashboard(plane.process("dashboard")!.url);

/** Tasks of their own, synced with a new board on the real dashboard. */
async function twoBoards(settings = {}) {
  const [desk, dashboard, name] = [new Desk(), realDashboard(), `test-${randomUUID()}`];
  await dashboard.request("POST", "/api/plugins/kanban/boards", { slug: name });
  /** The connection breaks at this many writes from now, just before or just after Hermes takes the write. */
  const fault = { writes: Number.POSITIVE_INFINITY, isTaken: false };
  async function request<Answer>(method: string, path: string, body?: object) {
    const breaks = method !== "GET" && fault.writes-- <= 0;
    if (breaks && fault.isTaken) await dashboard.request(method, path, body);
    if (breaks) throw new Error("Connection lost");
    return dashboard.request<Answer>(method, path, body);
  }
  const open = () =>
    new Board({ ...desk, dashboard: async () => ({ request }), settings: boardSettings.parse({ name, ...settings }) });
  desk.beforeRun = (task) => open().claim(task);
  const kanban = new Kanban(dashboard, name);
  const cardOf = (id: string) => kanban.get(desk.tasks.get(id).card!.id);
  // Each sync is by a new Board, as after a restart.
  return { desk, tasks: desk.tasks, dashboard, name, kanban, cardOf, fault, open, sync: () => open().sync() };
}

describe("a sync", () => {
  test("matches by id, merges fields three ways, and reports the edit that a conflict discards", async () => {
    const { tasks, kanban, cardOf, sync, open } = await twoBoards();
    const { id } = tasks.add({ title: "Same", body: "Mine" });
    await kanban.create({ title: "Same", body: "Theirs" });
    expect(await sync()).toMatchObject({ created: 1, imported: 1 });
    const card = (await cardOf(id)).id;
    tasks.edit(id, { title: "Local title", priority: 2 });
    await kanban.change(card, { title: "Remote title", body: "Remote body" });
    expect(open().status().pending).toBe(1);
    expect((await sync()).conflicts).toEqual([
      { task: id, card, field: "title", kept: "Local title", discarded: "Remote title" },
    ]);
    const merged = { title: "Local title", body: "Remote body", priority: 2 };
    expect([tasks.get(id), await cardOf(id)]).toMatchObject([merged, merged]);
    expect([await sync(), open().status()]).toMatchObject([NO_CHANGE, { pending: 0 }]);
  });

  test("takes the edits of the dashboard's own page: bulk changes, reassignments, comments and links", async () => {
    const { desk, tasks, dashboard, name, cardOf, sync } = await twoBoards();
    const post = (path: string, body: object) =>
      dashboard.request("POST", `/api/plugins/kanban${path}?board=${name}`, body);
    const worked = (await desk.carryOut(repository(), { checks: ["true"] }, { file: "" })).id;
    const ids = [worked, tasks.add({ title: "One" }).id, tasks.add({ title: "Two" }).id];
    await sync();
    const cards = ids.map((id) => tasks.get(id).card!.id);
    await post(`/tasks/${cards[1]}/comments`, { body: "A remark" });
    await post("/links", { parent_id: cards[1], child_id: cards[2] });
    expect(await sync()).toMatchObject(NO_CHANGE);

    await post("/tasks/bulk", { ids: cards, priority: 7 });
    await post("/tasks/bulk", { ids: [cards[2]], archive: true });
    await post(`/tasks/${cards[0]}/reassign`, { profile: "default" });
    expect(await sync()).toMatchObject({ pulled: 3, conflicts: [], refused: [] });
    expect(ids.map((id) => [tasks.get(id).priority, stateOf(tasks.get(id))])).toEqual([
      [7, "review"],
      [7, "todo"],
      [7, "dropped"],
    ]);
    expect((await cardOf(worked)).assignee).toBe(KERYX_ASSIGNEE);
    expect([await sync(), tasks.get(worked).actions.merge]).toMatchObject([NO_CHANGE, { allowed: true }]);
  });

  test("takes a remote done for review, which does not skip the checks", async () => {
    const { desk, tasks, kanban, cardOf, sync } = await twoBoards();
    const { id } = await desk.carryOut(repository(), { checks: ["false"] }, { file: "" });
    await sync();
    await kanban.change((await cardOf(id)).id, { status: "done" });
    await sync();
    expect(tasks.get(id).status).toBe("review");
    await expect(tasks.merge(id)).rejects.toThrow("has not seen its checks pass");
    expect(await sync()).toMatchObject(NO_CHANGE);
  });

  test("leaves out a card that was done before Keryx came, until it is reopened", async () => {
    const { desk, tasks, kanban, sync } = await twoBoards();
    await sync();
    const complete = async (title: string) => kanban.change((await kanban.create({ title })).id, { status: "done" });
    await complete("New");
    await sync();
    const old = await complete("Old");
    desk.database.run("UPDATE board_start SET at = at + 3600");
    expect(await sync()).toMatchObject(NO_CHANGE);
    await kanban.change(old.id, { status: "todo" });
    await sync();
    expect(tasks.records.all()).toMatchObject([
      { title: "New", status: "review" },
      { title: "Old", status: "todo" },
    ]);
  });

  test("follows a task through its life, and never sends its card to triage", async () => {
    const { desk, tasks, cardOf, sync } = await twoBoards();
    const column = () => sync().then(async () => (await cardOf(id)).status);
    const id = await desk.start(repository(), { checks: ["test -f fix"] });
    const columns = [await column()];
    for (const files of [{}, {}, { fix: "" }] as Record<string, string>[]) {
      const { status } = await desk.finish(id, files);
      columns.push(await column());
      await (status === "review" ? tasks.merge(id) : tasks.run(id, { retries: 0 }));
      columns.push(await column());
    }
    expect(columns).toEqual(["scheduled", "blocked", "scheduled", "scheduled", "scheduled", "scheduled", "done"]);
  });

  test("mirrors archiving both ways, and makes a deleted card again", async () => {
    const { tasks, kanban, dashboard, name, cardOf, sync } = await twoBoards();
    const [here, there, deleted] = ["Here", "There", "Deleted"].map((title) => tasks.add({ title }).id) as [
      string,
      string,
      string,
    ];
    await sync();
    await tasks.drop(here);
    await kanban.change((await cardOf(there)).id, { status: "archived" });
    await dashboard.request("DELETE", `/api/plugins/kanban/tasks/${(await cardOf(deleted)).id}?board=${name}`);
    await sync();
    expect([(await cardOf(here)).status, stateOf(tasks.get(there)), (await cardOf(deleted)).title]).toEqual([
      "archived",
      "dropped",
      "Deleted",
    ]);
    expect(await sync()).toMatchObject(NO_CHANGE);
  });

  test("reports a move that Hermes refuses, and makes it once Hermes will", async () => {
    const { tasks, kanban, sync } = await twoBoards();
    const parent = await kanban.create({ title: "Parent" });
    const child = await kanban.create({ title: "Child", parents: [parent.id] });
    await sync();
    const { id } = tasks.records.all().find(({ title }) => title === "Child")!;
    tasks.records.update(id, { status: "done" });
    expect((await sync()).refused).toEqual([{ task: id, reason: expect.stringContaining("blocked by parent") }]);
    expect(await sync()).toMatchObject(NO_CHANGE);
    await kanban.change(parent.id, { status: "done" });
    expect((await sync()).refused).toEqual([]);
    expect((await kanban.get(child.id)).status).toBe("done");
  });

  test("happens unasked when that is turned on", async () => {
    const { tasks, kanban, open } = await twoBoards({ auto_sync: true, sync_seconds: 1 });
    const board = open();
    onTestFinished(() => board.close());
    board.resume();
    await vi.waitUntil(() => board.status().last_sync, { timeout: 30_000 });
    await kanban.create({ title: "Later" });
    await vi.waitUntil(() => tasks.records.all().length === 1, { timeout: 30_000 });
    expect(board.isBusy).toBe(true);
  });
});

test("Hermes's dispatcher starts no card that Keryx mirrors or has run, and Keryx runs none that Hermes is running", async () => {
  const { desk, tasks, kanban, name, sync } = await twoBoards();
  const hermes = (...args: string[]) => plane.hermes.run("kanban", "--board", name, ...args);
  const workspace = { workspace_kind: "dir", workspace_path: repository(), assignee: "default" };
  const [taken, running] = [
    await kanban.create({ title: "Taken", ...workspace }),
    await kanban.create({ title: "Running", ...workspace }),
  ];
  const own = await kanban.create({ title: "Hermes's own" });
  tasks.add({ title: "Mirrored" });
  await sync();
  const taskOf = (card: { id: string }) => tasks.records.all().find((task) => task.card!.id === card.id)!.id;
  await hermes("claim", running.id);
  await expect(tasks.run(taskOf(running), { retries: 0 })).rejects.toThrow("Hermes may be running its card");
  await tasks.run(taskOf(taken), { retries: 0 });
  expect([desk.runs.all.length, (await kanban.get(taken.id)).assignee]).toEqual([1, KERYX_ASSIGNEE]);
  const { spawned } = JSON.parse((await hermes("dispatch", "--dry-run", "--json")).stdout);
  expect(spawned.map(({ task_id }: any) => task_id)).toEqual([own.id]);
});

test("edits on both boards converge through lost connections, and none is lost in silence", async () => {
  const at = fc.nat(1);
  const side = fc.constantFrom("here", "there");
  const steps = fc.oneof(
    { weight: 4, arbitrary: fc.record({ at, side, field: fc.constantFrom("title", "body", "priority") }) },
    fc.record({ at, column: fc.constantFrom("todo", "ready", "scheduled", "blocked", "done", "archived") }),
    fc.record({ at, state: fc.constantFrom("todo", "blocked", "review", "done", "dropped") }),
    { weight: 2, arbitrary: fc.record({ writes: fc.constantFrom(0, 1, 2, 100), isTaken: fc.boolean() }) },
  );
  const property = fc.asyncProperty(fc.array(steps, { minLength: 12, maxLength: 24 }), async (script) => {
    const { desk, tasks, kanban, fault, sync } = await twoBoards();
    const ids = [tasks.add({ title: "One" }).id, tasks.add({ title: "Two" }).id];
    /** Each value that was written and that nobody wrote over in sight of it, with its task and field. */
    const edits = new Map<unknown, [string, "title" | "body" | "priority", string]>();
    const completed = new Set<string>();
    let serial = 0;
    for (const step of script) {
      if ("writes" in step) {
        Object.assign(fault, step);
        await sync().catch((error) => expect(error.message).toBe("Connection lost"));
        continue;
      }
      const task = tasks.get(ids[step.at]!);
      const card = (await kanban.cards()).find(({ idempotency_key }) => idempotency_key === `keryx:${task.id}`);
      if ("field" in step) {
        const holder = step.side === "here" ? task : card;
        if (!holder) continue;
        const value = step.field === "priority" ? ++serial : `Edit ${++serial}`;
        edits.delete(holder[step.field]);
        edits.set(value, [task.id, step.field, step.side]);
        if (holder === task) tasks.records.update(task.id, { [step.field]: value });
        else await kanban.change(holder.id, { [step.field]: value });
      } else if ("column" in step) {
        if (card)
          await kanban
            .change(card.id, { status: step.column })
            .catch((error) => expect(isRefusal(error, 409)).toBe(true));
      } else if (task.status !== "done") {
        if (step.state === "dropped") await tasks.drop(task.id);
        else tasks.records.update(task.id, { status: step.state, dropped_at: undefined });
        if (step.state === "done") completed.add(task.id);
      }
    }
    fault.writes = Number.POSITIVE_INFINITY;
    expect((await sync()).refused).toEqual([]);
    const [cards, latest] = [await kanban.cards(), desk.journal.latestId];
    expect(await sync()).toMatchObject(NO_CHANGE);
    expect([await kanban.cards().then((again) => again.map(fieldsOf)), desk.journal.latestId]).toEqual([
      cards.map(fieldsOf),
      latest,
    ]);

    const mirrored = tasks.records.all().filter(({ card }) => card);
    expect([tasks.records.all().length, cards.length]).toEqual([2, mirrored.length]);
    for (const task of mirrored) {
      const card = cards.find(({ id }) => id === task.card!.id)!;
      expect(fieldsOf(card)).toEqual(fieldsOf(task));
      expect(task.status === "done").toBe(completed.has(task.id));
      const shown = {
        todo: "todo ready scheduled",
        blocked: "blocked scheduled",
        review: "scheduled done",
        done: "done archived",
        dropped: "archived",
        running: "",
      };
      expect(shown[stateOf(task)].split(" ")).toContain(card.status);
    }
    const discarded = desk.journal
      .read({ types: ["board.conflict"] }, { limit: 1000 })
      .map(({ data }) => data.discarded);
    for (const [value, [id, field, where]] of edits)
      expect([tasks.get(id)[field], ...(where === "there" ? discarded : [])]).toContain(value);
  });
  await fc.assert(property, { seed: 7, numRuns: 15, endOnFailure: true });
});

test("a run outlives a dashboard that is killed, and `keryx board sync` then sends what was pending", async () => {
  const client = await plane.operator();
  const { id } = await client.call("/v1/tasks/add", { title: "Before", folder: plane.folder() });
  expect((await plane.keryx("board", "sync")).stdout).toBe("Made 1 card.");
  const { reached, reply } = plane.pause();
  await client.call("/v1/tasks/run", { id });
  await reached;
  await plane.kill("dashboard");
  reply("Done.");
  await vi.waitUntil(async () => (await client.call("/v1/tasks/get", { id })).status === "review", PATIENCE);
  await client.call("/v1/tasks/edit", { id, title: "After" });
  await plane.kill("keryx");
  expect((await plane.keryx("board", "sync")).stdout).toBe("Changed 1 card.");
  expect(await new Kanban(realDashboard(), "default").cards()).toMatchObject([{ title: "After", status: "scheduled" }]);
});
