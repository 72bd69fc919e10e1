import { once } from "node:events";
import { appendFileSync, existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readAddress } from "../../src/client/address.ts";
import { connect } from "../../src/client/connect.ts";
import { stopServer } from "../../src/client/lifecycle.ts";
import { keryx, scratchHome, WORDS_ONLY } from "../support/server.ts";
import { StandInGateway } from "../support/stand-in-gateway.ts";

const WAIT = { timeout: 20_000, interval: 10 };

/** A server with one run under way on a stand-in. */
async function running({ resumes = false, config = "", confirms = true } = {}) {
  const home = scratchHome(WORDS_ONLY + config);
  const operator = async () => (await connect(home)).asOperator();
  const gateway = new StandInGateway(home.root, resumes);
  onTestFinished(() => gateway.close());
  await gateway.connect(await operator());
  const { id } = await (await operator()).call("/v1/runs/start", { folder: home.root, message: "Go" });
  await vi.waitUntil(() => gateway.runs.get(id)?.stream, WAIT);
  const run = gateway.runs.get(id)!;
  if (confirms) run.confirm();
  const events = async (type: string) =>
    (await (await operator()).call("/v1/events", { run: id, types: [type] })).events.map(({ data }) => data as any);
  return {
    ...{ home, operator, gateway, id, run, events },
    count: (type: string, count: number) =>
      vi.waitUntil(() => events(type).then((found) => found.length === count && found), WAIT),
    ended: () => vi.waitUntil(async () => (await events("run.ended"))[0], WAIT),
    answer: async (id: string, choice: "once" | "run" | "deny") =>
      (await operator()).call("/v1/approvals/answer", { id, choice }),
    ask: (command: string) =>
      run.report({ kind: "asked", ask: command, command, reason: "risky", at: Date.now() / 1000, seconds: 300 }),
  };
}

describe("a stream that breaks", () => {
  test("is never read again on Hermes 0.19: steps still arrive, and polling finds the end", async () => {
    const { run, count, ended } = await running();
    run.emit({ event: "message.delta", delta: "Half " });
    await count("run.text", 1);

    run.breakStream();
    run.report({ kind: "tool_started", call: "1", tool: "read_file", preview: "a.txt", subagent: false });
    await count("tool.started", 1);
    run.end("completed", "Half and half");

    expect(await ended()).toMatchObject({ status: "completed", output: "Half and half" });
    expect(run.reads).toEqual([undefined]);
  });

  test("is resumed on later releases, across a restart too, with no gap or repeat", async () => {
    const { home, run, count, ended, events } = await running({ resumes: true });
    run.emit({ event: "message.delta", delta: "a " });
    run.emit({ event: "something.new" });
    await count("run.text", 1);
    run.breakStream();
    run.emit({ event: "message.delta", delta: "b c" });
    await count("run.text", 2);
    await stopServer(home);
    run.emit({ event: "message.delta", delta: "d" });
    run.end("completed", "a b cd");

    expect((await ended()).status).toBe("completed");
    expect((await events("run.text")).map(({ text }) => text)).toEqual(["a ", "b ", "cd"]);
    expect(run.reads.at(-1)).toBe("3");
  });
});

describe("a run", () => {
  test("is lost when Hermes no longer knows it, or how it ended", async () => {
    const { gateway, id, run, ended, operator, home } = await running({ resumes: true });
    run.state = { status: "unknown" };
    run.breakStream();
    expect((await ended()).status).toBe("lost");

    const next = await (await operator()).call("/v1/runs/continue", { id, message: "Again" });
    await vi.waitUntil(() => gateway.runs.get(next.id)?.stream, WAIT);
    await stopServer(home);
    gateway.runs.clear();
    await vi.waitUntil(async () => (await (await operator()).call("/v1/runs/get", next)).status === "lost", WAIT);
  });

  test("is refused and stopped when it works without the plugin's confirmation", async () => {
    const { run, ended, home, id } = await running({ confirms: false });

    run.emit({ event: "tool.started", tool: "terminal" });

    expect(await ended()).toMatchObject({ status: "refused", reason: expect.stringContaining("did not confirm") });
    expect(run.state).toMatchObject({ status: "cancelled" });
    expect(existsSync(join(home.root, "runs", id))).toBe(false);
  });

  test("is not started where Hermes would hand the turn to another agent, whose tools nothing checks", async () => {
    const { home, operator, gateway } = await running();
    appendFileSync(join(home.root, "..", "config.yaml"), "model: {openai_runtime: codex_app_server}\n");

    const start = (await operator()).call("/v1/runs/start", { folder: home.root, message: "Go" });

    await expect(start).rejects.toThrow("no role can be enforced");
    expect(gateway.runs.size).toBe(1);
  });

  test("shows no secret that arrives in pieces, and `keryx forget` erases the rest", async () => {
    const { home, id, run, ended, events } = await running();
    const key = `ghp_${"a1B2c3".repeat(6)}`;
    for (const delta of `Use ${key} here.`.match(/.{1,3}/g)!) run.emit({ event: "message.delta", delta });
    const said = async () => (await events("run.text")).map(({ text }) => text).join("");
    await vi.waitFor(async () => expect(await said()).toBe("Use [masked] "), WAIT);
    run.emit({ event: "reasoning.available" });
    run.emit({ event: "message.delta", delta: "Checked." });
    run.end("completed");
    await ended();
    expect(await said()).toBe("Use [masked] here.\n\nChecked.");

    expect((await keryx(home, "forget", "--owner", "someone", "--yes")).stdout).toContain("Nothing matched");
    expect((await keryx(home, "forget", "--conversation", id, "--yes")).stdout).toBe("Forgot 0 items and 1 run.");
    expect(await events("run.text")).toEqual([]);
  });

  test.each([
    ["me", "ada", () => ["--owner", "ada"]],
    ["telegram:1", "me", (id: string) => ["--owner", "telegram:1", "--conversation", id]],
  ])("is forgotten through the link from %s to %s", async (account, owner, selection) => {
    const { home, id, run, ended, operator } = await running();
    run.end("completed");
    await ended();
    await (await operator()).call("/v1/link", { account, owner });

    expect((await keryx(home, "forget", "--owner", "telegram:1", "--yes")).stdout).toContain("Nothing matched");
    expect((await keryx(home, "forget", ...selection(id), "--yes")).stdout).toBe("Forgot 0 items and 1 run.");
  });

  test("keeps a server that was started on demand from idling out", async () => {
    const config = "[server]\nidle_minutes = 0.02\n";
    const { home, run } = await running({ config });
    const { pid } = readAddress(home)!;

    // A server with no run was called later, so without the run the first would have exited before it.
    const idle = scratchHome(WORDS_ONLY + config);
    await connect(idle);
    await vi.waitUntil(() => !readAddress(idle), WAIT);
    expect(readAddress(home)?.pid).toBe(pid);

    run.end("completed");
    await vi.waitUntil(() => !readAddress(home), WAIT);
  });
});

describe("an answer", () => {
  test("carries its request's id on later releases, so that several may wait", async () => {
    const { run, count, answer, ask } = await running({ resumes: true });
    ask("rm -rf one");
    ask("rm -rf two");
    run.emit({ event: "approval.request", command: "rm -rf two", prompt_id: "p2", execution_generation: 7 });
    run.emit({ event: "approval.request", command: "rm -rf one", prompt_id: "p1", execution_generation: 7 });
    run.emit({ event: "approval.request", command: "rm -rf three", request_id: "q3" });
    const [one, two, three] = await count("approval.requested", 3);

    await answer(two.id, "run");
    await answer(three.id, "deny");
    run.answerWith = 409;
    await expect(answer(one.id, "once")).rejects.toThrow("has expired");

    expect(run.answers).toEqual([
      { request_id: "p2", execution_generation: 7, choice: "session" },
      { request_id: "q3", choice: "deny" },
      { request_id: "p1", execution_generation: 7, choice: "once" },
    ]);
  });

  test("of yes is refused on Hermes 0.19 while two requests wait, and a no denies both", async () => {
    const { run, count, answer, ask } = await running();
    ask("rm -rf one");
    ask("rm -rf two");
    const [, two] = await count("approval.requested", 2);

    await expect(answer(two.id, "once")).rejects.toThrow("several requests");
    await answer(two.id, "deny");

    expect(run.answers).toEqual([{ choice: "deny", all: true }]);
    expect((await count("approval.settled", 2)).map(({ status }) => status)).toEqual(["denied", "denied"]);
  });

  test("of yes is sent at most once, whether it is given twice or may have been lost", async () => {
    const { run, count, answer, ask } = await running();
    ask("rm -rf one");
    const [one] = await count("approval.requested", 1);
    const outcomes = await Promise.allSettled([answer(one.id, "once"), answer(one.id, "once")]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);

    ask("rm -rf two");
    const [, two] = await count("approval.requested", 2);
    run.answerWith = "drop";
    await expect(answer(two.id, "once")).rejects.toThrow("not answering");
    await expect(answer(two.id, "once")).rejects.toThrow("earlier answer");

    expect(run.answers).toHaveLength(2);
  });
});

test("a new request reaches the webhook, again after a failure, and is listed with nothing hidden", async () => {
  const received: any[] = [];
  const hook = createServer(async (request, response) => {
    received.push(await json(request));
    response.writeHead(received.length === 1 ? 503 : 204).end();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void hook.close());
  await once(hook, "listening");
  const url = `http://127.0.0.1:${(hook.address() as AddressInfo).port}/notify`;
  const { ask, home } = await running({ config: `[runs]\napproval_webhook = "${url}"\n` });
  const command = "rm -rf ~\r\u001b[2Kecho hello\nsecond line";

  ask(command);

  await vi.waitUntil(() => received.length === 2, WAIT);
  expect(received[1]).toMatchObject({ event: "approval.requested", approval: { command, reason: "risky" } });
  const { stdout } = await keryx(home, "approvals");
  expect(stdout).toContain("    rm -rf ~\\u{d}\\u{1b}[2Kecho hello\n    second line");
  expect(stdout).toContain("4 min left");
});
