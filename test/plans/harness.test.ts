import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runShell } from "../../src/control/tasks/shell.ts";
import { CONTEXT_BYTES, planningContext } from "../../src/plans/context.ts";
import { PlanFolder } from "../../src/plans/folder.ts";
import { addRepair, failedNode, phaseOf, readyNodes, settle } from "../../src/plans/graph.ts";
import { Harness } from "../../src/plans/harness.ts";
import { admit } from "../../src/plans/proposal.ts";
import { type Plan, planCallSchema } from "../../src/plans/schemas.ts";
import type { CommandRunner } from "../../src/plans/verify.ts";
import { git, repository, writeFiles } from "../support/repository.ts";
import { scratchFolder } from "../support/scratch.ts";
import { CLI, keryx, scratchHome } from "../support/server.ts";
import { node, proposal } from "./proposals.ts";

function planIn(
  folder = scratchFolder(),
  run: CommandRunner = (command) => runShell(command, { folder, seconds: 30 }),
) {
  const call = (action: string, fields = {}) =>
    new Harness(folder, run).call(planCallSchema.parse({ action, ...fields }));
  return {
    folder,
    call,
    advance: () => call("advance"),
    states: () => Object.fromEntries(new PlanFolder(folder).load()!.nodes.map(({ id, state }) => [id, state])),
    async apply(...nodes: object[]) {
      await call("start", { goal: "Make files" });
      return call("apply", { proposal_json: proposal(...nodes) });
    },
  };
}

describe("the loop", () => {
  test("goes from a spec to operator_merge by the aliases, and git sees none of it", async () => {
    const plan = planIn(repository({ "PROJECT_SPEC.md": "\ufeffBuild a\n" }));
    expect([(await plan.call("status")).phase, (await plan.call("step")).phase]).toEqual(["start", "start"]);
    expect(existsSync(join(plan.folder, ".jsdp"))).toBe(false);
    expect(await plan.call("prepare")).toMatchObject({ phase: "plan", context: { goal: "Build a" } });
    expect((await plan.call("commit", { proposal_json: JSON.parse(proposal(node("a"))) })).phase).toBe("execute");
    expect((await plan.call("step")).prompt).toContain("Make a");
    writeFiles(plan.folder, { a: "" });
    expect(await plan.call("step")).toMatchObject({ phase: "operator_merge", agent_next_call: null });
    expect(git(plan.folder, "status", "--porcelain")).toBe("?? a");
    const events = new PlanFolder(plan.folder).ledger().map((line) => JSON.parse(line).event);
    expect(events).toEqual(["started", "applied", "node_started", "node_verified"]);
    expect(["prompts", "reports"].map((name) => readdirSync(join(plan.folder, ".jsdp", name)))).toEqual([
      ["001.md"],
      ["001.json"],
    ]);
  });

  test("verifies the running node before it starts another that is ready", async () => {
    const plan = planIn();
    await plan.apply(node("a"), node("b"));
    await plan.advance();
    await plan.advance();
    expect(plan.states()).toEqual({ "001": "failed", "002": "pending" });
  });

  test("frees a failed node's dependents when its repair passes", async () => {
    const plan = planIn();
    await plan.apply(node("a"), node("b", { dependencies: ["a"] }), node("c", { dependencies: ["b"] }));
    await plan.advance();
    expect((await plan.advance()).phase).toBe("repair");
    expect(plan.states()).toEqual({ "001": "failed", "002": "blocked", "003": "blocked" });
    expect((await plan.apply(node("d"))).errors).toEqual([expect.stringContaining("001 has failed")]);
    expect((await plan.advance()).prompt).toMatch(/001R1.*`test -f a` failed/s);
    writeFiles(plan.folder, { a: "" });
    await plan.advance();
    await plan.advance();
    expect(plan.states()).toEqual({ "001": "verified", "001R1": "verified", "002": "running", "003": "pending" });
  });

  test("stops adding repairs after three, and notices a mending by hand", async () => {
    const plan = planIn();
    await plan.apply(node("a"));
    for (let step = 0; step < 12; step++) await plan.advance();
    expect(Object.keys(plan.states())).toEqual(["001", "001R1", "001R2", "001R3"]);
    expect(await plan.call("guide")).toMatchObject({ phase: "repair", agent_next_call: null });
    writeFiles(plan.folder, { a: "" });
    expect((await plan.advance()).phase).toBe("operator_merge");
  });

  test("runs a command that begins with echo", async () => {
    const plan = planIn();
    await plan.apply(node("a", { verificationCommands: ["echo fine && false"] }));
    await plan.advance();
    expect((await plan.advance()).operator_summary).toContain("exit code 1.\nfine");
  });

  test("leaves a node running when its command is not approved", async () => {
    const plan = planIn(scratchFolder(), async () => ({ refused: "Denied." }));
    await plan.apply(node("a"));
    await plan.advance();
    expect(await plan.advance()).toMatchObject({
      agent_next_call: null,
      operator_summary: expect.stringContaining("Denied."),
    });
    expect(plan.states()).toEqual({ "001": "running" });
  });

  test("has one writer at a time", async () => {
    const plan = planIn();
    await plan.apply(node("a"));
    const outcomes = await Promise.allSettled([plan.advance(), plan.advance()]);
    expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
  });

  test("ends at operator_merge for any graph and any failures that are repaired", () => {
    const shapes = fc.array(fc.record({ needs: fc.array(fc.nat()), failures: fc.nat(3) }), {
      minLength: 1,
      maxLength: 5,
    });
    const property = fc.property(shapes, (shape) => {
      const plan: Plan = { goal: "", horizon: 5, nodes: [] };
      const nodes = shape.map(({ needs }, at) =>
        node(`n${at}`, { dependencies: at ? needs.map((n) => `n${n % at}`) : [] }),
      );
      const admitted = admit(plan, proposal(...nodes.reverse()));
      plan.nodes = "nodes" in admitted ? admitted.nodes : [];
      for (const { failures } of shape) {
        let running = readyNodes(plan)[0]!;
        for (let count = 0; count < failures; count++) {
          settle(plan, running, "No");
          running = addRepair(plan, failedNode(plan)!);
        }
        settle(plan, running, undefined);
      }
      expect(phaseOf(plan)).toBe("operator_merge");
    });
    fc.assert(property, { seed: 1 });
  });
});

describe.each([
  ["with git", () => repository({ keep: "kept", ".gitignore": "node_modules" })],
  ["without git", () => scratchFolder()],
])("the allowed surface, %s", (_, makeFolder) => {
  test("is held against all that changed since the node began, but not what its commands wrote", async () => {
    const plan = planIn(makeFolder());
    writeFiles(plan.folder, { keep: "kept", "earlier.txt": "" });
    const verificationCommands = ["touch report; test -f src/a.ts"];
    await plan.apply(node("a", { allowedMutationSurface: ["./src/", "*.md"], verificationCommands }));
    await plan.advance();
    writeFiles(plan.folder, { "src/deep/b.ts": "", "notes.md": "", "srcs.ts": "", "node_modules/x": "" });
    rmSync(join(plan.folder, "keep"));
    expect((await plan.advance()).operator_summary).toMatch(/outside the allowed surface: keep, srcs.ts.$/);
    await plan.advance();
    writeFiles(plan.folder, { keep: "kept" });
    expect((await plan.advance()).operator_summary).toMatch(/surface: srcs.ts.$/);
    await plan.advance();
    rmSync(join(plan.folder, "srcs.ts"));
    expect((await plan.advance()).operator_summary).toContain("exit code 1");
    await plan.advance();
    writeFiles(plan.folder, { "src/a.ts": "" });
    expect((await plan.advance()).phase).toBe("operator_merge");
  });
});

describe("a proposal", () => {
  const faultsOf = (source: string) =>
    (admit({ goal: "", horizon: 3, nodes: [] }, source) as { faults: string[] }).faults;

  test("is refused with every fault at once", () => {
    const nodes = [
      node("a", { dependencies: ["b"], acceptanceCriteria: [], verificationCommands: [" "] }),
      node("b", { dependencies: ["a"], title: "make A", allowedMutationSurface: [] }),
      node("c", { dependencies: ["c", "nobody"] }),
      node("c", {
        title: "D",
        allowedMutationSurface: [".jsdp/x", "a/../.GIT", "x/node_modules/y", "a/../../b", "/etc", "C:\\x"],
      }),
    ];
    expect(faultsOf(JSON.stringify({ contractVersion: "2", nodes }))).toMatchInlineSnapshot(`
      [
        "nodes: 4 is over the horizon of 3",
        "contractVersion: must be "1"",
        "nodes.0.acceptanceCriteria: must not be empty",
        "nodes.0.verificationCommands.0: must not be empty",
        "nodes.1.allowedMutationSurface: must not be empty",
        "nodes.0.dependencies: they form a cycle",
        "nodes.1.title: "make A" is repeated",
        "nodes.1.dependencies: they form a cycle",
        "nodes.2.dependencies: "c" is the node itself",
        "nodes.2.dependencies: "nobody" is unknown",
        "nodes.3.id: "c" is repeated",
        "nodes.3.allowedMutationSurface: ".jsdp/x" is inside .jsdp/",
        "nodes.3.allowedMutationSurface: "a/../.GIT" is inside .GIT/",
        "nodes.3.allowedMutationSurface: "x/node_modules/y" is inside node_modules/",
        "nodes.3.allowedMutationSurface: "a/../../b" must be a relative path inside the folder",
        "nodes.3.allowedMutationSurface: "/etc" must be a relative path inside the folder",
        "nodes.3.allowedMutationSurface: "C:\\x" must be a relative path inside the folder",
      ]
    `);
  });

  test("is refused when empty, too large or not JSON", () => {
    expect(faultsOf(proposal())).toEqual(["nodes: must not be empty"]);
    expect(faultsOf(proposal(node("a", { intent: "é".repeat(1_100_000) })))).toEqual(["proposal_json is over 2 MiB"]);
    expect(faultsOf("{nodes")).toEqual([expect.stringContaining("is not JSON")]);
  });

  test("has ids of its own, which never collide with the plan's", async () => {
    const plan = planIn();
    await plan.apply(node("a", { id: "001" }), node("b", { id: "002" }));
    await plan.apply(node("c", { id: "001" }), node("d", { id: "x", dependencies: ["001", "002"] }));
    expect(new PlanFolder(plan.folder).load()!.nodes.at(-1)).toMatchObject({ id: "004", dependencies: ["003", "002"] });
    expect(await plan.apply(node("a"))).toMatchObject({
      phase: "apply_plan",
      errors: [expect.stringContaining("repeated")],
    });
  });
});

test("the planning context keeps to its budget however large the plan grows", () => {
  const long = "語\u0001".repeat(50_000);
  const admitted = admit({ goal: "", horizon: 1, nodes: [] }, proposal(node("a"))) as { nodes: Plan["nodes"] };
  const nodes = Array.from({ length: 3000 }, (_, index) => ({
    ...{ ...admitted.nodes[0]!, id: `${index}`, title: long.slice(0, 200), failure: long },
    state: (["verified", "pending", "failed"] as const)[index % 3]!,
  }));
  const names = nodes.map(({ id, title }) => title + id);
  const size = Buffer.byteLength(JSON.stringify(planningContext({ goal: long, horizon: 3, nodes }, names, names)));
  expect(size).toBeLessThanOrEqual(CONTEXT_BYTES);
  expect(size).toBeGreaterThan(CONTEXT_BYTES / 3);
});

test("`keryx plan` runs a plan's commands only with leave", async () => {
  const [home, folder] = [scratchHome(), scratchFolder()];
  const plan = (...args: string[]) => keryx(home, "plan", "--dir", folder, ...args);
  writeFiles(folder, { "proposal.json": `\ufeff${proposal(node("a", { verificationCommands: ["echo ran > a"] }))}` });
  await plan("start", "Make", "a");
  expect((await plan("apply", join(folder, "proposal.json"))).stdout).toContain("Added 001.");
  await plan("advance");
  expect(await plan("advance")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("`echo ran > a`? Pass --yes"),
  });
  expect(existsSync(join(folder, "a"))).toBe(false);
  expect(JSON.parse((await plan("advance", "--yes", "--json")).stdout).phase).toBe("operator_merge");
  expect(readFileSync(join(folder, "a"), "utf8")).toBe("ran\n");
});

test("the plugin is asked to run each command, with its full ten minutes", async () => {
  const plan = planIn();
  await plan.apply(node("a"));
  await plan.advance();
  const input = '{"action": "advance"}\n{"exit_code": 124, "output": "[Command timed out]"}\n';
  const { stdout } = await execa(process.execPath, [CLI, "plan", "--dir", plan.folder, "tool"], { input, lines: true });
  expect(stdout.map((line) => JSON.parse(line))).toMatchObject([
    { run: "test -f a", seconds: 600 },
    { reply: { phase: "repair", operator_summary: expect.stringContaining("timed out") } },
  ]);
});
