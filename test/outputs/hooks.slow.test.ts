import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { MEMORY_PROMPT } from "../../src/hosts/hermes/plugin-files.ts";
import { Hermes } from "../support/hermes.ts";
import { Gateway } from "../support/hermes-gateway.ts";
import { addKeryx, type Keryx } from "../support/hermes-keryx.ts";
import { Messenger } from "../support/hermes-messenger.ts";
import type { ModelRequest, Step } from "../support/scripted-model.ts";
import { WORDS_ONLY } from "../support/server.ts";
import { failingCommand, fileIn, RAISED, sourceCode, terminal } from "./in-hermes.ts";
import { FAILURE, handleIn, passingLine } from "./runs.ts";

let hermes: Hermes;
let keryx: Keryx;
let gateway: Gateway;
let messenger: Messenger;
let failing: string;

beforeAll(async () => {
  // Later releases refuse `execute_code` to a caller of the API server, whom they cannot ask.
  const unattended = { "approvals.unattended_mode": "approve" };
  hermes = await Hermes.create({ ...RAISED, ...unattended, "compression.protect_last_n": 4 });
  keryx = await addKeryx(hermes, WORDS_ONLY);
  messenger = await Messenger.install(hermes);
  gateway = await Gateway.start(hermes);
  failing = failingCommand(hermes, 400_000);
  // A busy machine could otherwise spend a turn's deadline on starting the server and its thread.
  await (await keryx.client()).call("/v1/outputs/check", {});
});
afterAll(() => hermes.close());

/** One turn in a new conversation. Resolves to the result of each call. */
async function resultsOf(...steps: Step[]) {
  hermes.model.script(...steps, "Done.");
  return (await gateway.chat("Go on.", { approve: () => "once" })).last.texts("tool");
}

function configure(toml: string) {
  writeFileSync(keryx.home.config, WORDS_ONLY + toml);
  onTestFinished(() => writeFileSync(keryx.home.config, WORDS_ONLY));
}

function expectFormerCut(result: string | undefined) {
  const { output, exit_code } = JSON.parse(result!);
  expect(exit_code).toBe(1);
  expect(output.length).toBeLessThanOrEqual(50_000);
  expect(output.indexOf("[OUTPUT TRUNCATED")).toBeCloseTo(20_000, -3);
  expect(output).toMatch(/^tests.*passed in 12.40s$/s);
}

const ada = { id: "1", name: "Ada" };

test("400 KB reaches the model as a short view with its failure, and ctx_search finds any other line", async () => {
  const search = { tool: "ctx_search", args: { query: "test_case_3071" } };
  const read = (request: ModelRequest) => ({ tool: "ctx_read", args: { handle: handleIn(request.text), to: 900 } });
  const [result, found, lines] = await resultsOf(terminal(failing), search, read);
  expect(result!.length).toBeLessThan(3500);
  expect(JSON.parse(result!)).toMatchObject({ exit_code: 1, output: expect.stringContaining(FAILURE) });
  expect(found).toContain(passingLine(3071));
  // Keryx's own answers are never shortened.
  expect(lines!.length).toBeGreaterThan(8000);

  await vi.waitFor(async () => {
    const { total } = await (await keryx.client()).get("/v1/outputs/stats");
    expect(total).toMatchObject({ shortened: 1, view_chars: result!.length });
    expect(total.read_back_chars).toBe(found!.length + lines!.length);
    expect(total.without_keryx_chars).toBeLessThan(52_000);
    expect(total.overhead_chars).toBeGreaterThan(800);
  }, 10_000);

  const [other] = await resultsOf({ tool: "ctx_read", args: { handle: handleIn(result!) } });
  expect(other).toContain("No stored output");
});

test("all of Keryx's tools and prompt text cost under 5,000 characters", async () => {
  const { first } = await gateway.chat("Hello.");
  const own = first.body.tools.filter((tool: any) => /^(keryx|ctx)_/.test(tool.function.name));
  const outputTools = own.filter((tool: any) => tool.function.name.startsWith("ctx_"));
  expect(outputTools.map((tool: any) => tool.function.name).sort()).toEqual(["ctx_index", "ctx_read", "ctx_search"]);
  expect(JSON.stringify(outputTools).length).toBeLessThan(1800);
  expect(first.system).toContain(MEMORY_PROMPT);
  expect(JSON.stringify(own).length + MEMORY_PROMPT.length).toBeLessThan(5000);
});

test("what the model asked to read passes whole, up to the former limit", async () => {
  const [fits, over] = [sourceCode(40_000), sourceCode(60_000)];
  const [printed, shortened, read] = await resultsOf(
    terminal(`cat ${fileIn(hermes, "fits.ts", fits)}`),
    terminal(`cat ${fileIn(hermes, "over.ts", over)}`),
    { tool: "read_file", args: { path: join(hermes.userHome, "fits.ts") } },
  );
  expect(JSON.parse(printed!).output).toBe(fits);
  expect(shortened).toMatch(/Shortened from 1,500 lines.*out-/s);
  expect(read).toContain("value499 ");
});

test("data passes whole, and running a shortened command again is counted", async () => {
  const csv = `date,payee${Array.from({ length: 900 }, (_, index) => `\n2026-03-01,Payee ${index}`).join("")}`;
  const steps = [`cat ${fileIn(hermes, "bank.csv", csv)}`, failing, `${failing} | tail -n 1`];
  const [printed] = await resultsOf(...steps.map((command) => terminal(command)));
  expect(JSON.parse(printed!).output).toBe(csv);
  await vi.waitFor(async () => {
    const { kinds } = await (await keryx.client()).get("/v1/outputs/stats");
    expect(kinds).toContainEqual(expect.objectContaining({ kind: "run", rerun: 1 }));
  }, 10_000);
});

test("a script's own calls get the former cut, never a view", async () => {
  const saved = join(hermes.userHome, "inner.json");
  const code = `import json\nfrom hermes_tools import terminal\njson.dump(terminal(${JSON.stringify(failing)}), open(${JSON.stringify(saved)}, "w"))`;
  await resultsOf({ tool: "execute_code", args: { code } });
  expectFormerCut(readFileSync(saved, "utf8"));
});

test("a subagent and the conversation that started it read each other's outputs", async () => {
  const seen: Record<string, string> = {};
  const search = (query: string) => ({ tool: "ctx_search", args: { query } });
  const subagent: Step[] = [search("test_case_3071"), terminal("seq -f 'parcel_%g was delivered' 900")];
  const parent: Step[] = [terminal(failing), { tool: "delegate_task", args: { goal: "Trace the parcels." } }];
  hermes.model.fallback = (request) => {
    const isSubagent = request.texts("user")[0]!.startsWith("Trace the parcels.");
    if (isSubagent) seen[subagent.length] = request.toolResult;
    return ((isSubagent ? subagent : parent).shift() as any) ?? "Done.";
  };
  onTestFinished(() => {
    hermes.model.fallback = "Noted.";
  });
  const { session } = await gateway.chat("Run the tests, then delegate.");
  await vi.waitFor(() => expect(seen[0]).toContain("Shortened from 900 lines"), 60_000);
  expect(seen[1]).toContain(passingLine(3071));

  parent.push(search("parcel_456"));
  const { requests } = await gateway.chat("What did it find?", { session });
  expect(requests.at(-1)!.toolResult).toContain("parcel_456 was delivered");
});

test("ctx_index reaches what Hermes's file tools could, and nothing else", async () => {
  const folder = join(hermes.userHome, "it's a project");
  mkdirSync(join(folder, ".git"), { recursive: true });
  const files = {
    "a.md": `${"wide ".repeat(900)}marker_one`,
    "b.md": "the retry budget is seven",
    ".env": "A=1",
    ".git/x": "x",
    "c.bin": "\0",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const index = (args: object) => ({ tool: "ctx_index", args });
  const [stored, found, read, ...refused] = await resultsOf(
    index({ path: folder }),
    { tool: "ctx_search", args: { query: "marker_one" } },
    { tool: "read_file", args: { path: join(folder, "b.md") } },
    index({ path: join(folder, ".env") }),
    index({ path: join(hermes.home, ".env") }),
    index({ path: join(folder, "missing.md") }),
  );
  expect(stored).toMatch(/^Stored 2 files.*\n1 a.md\n2 b.md$/);
  expect(found).toMatch(/a\.md.*wide marker_one/s);
  expect(read).toContain("retry budget");
  expect(refused.map((result) => /Access denied|not a file/.exec(result)?.[0])).toEqual([
    "Access denied",
    "Access denied",
    "not a file",
  ]);
});

test("calls run as they are, unless the user has written a rule", async () => {
  expect(await resultsOf(terminal("echo fetched"))).toEqual([expect.stringContaining('"fetched"')]);
  configure('[[outputs.rules]]\ntool = "terminal"\nmatch = "echo f*"\nmessage = "Use ctx_index instead."\n');
  const [refused, other] = await resultsOf(terminal("echo fetched"), terminal("echo other"));
  expect(refused).toContain("Use ctx_index instead.");
  expect(other).toContain('"other"');
});

test("on a messaging platform, slash commands give figures and no stored text", async () => {
  hermes.model.script(terminal(failing), "Done.");
  await messenger.chat(ada, "Run the tests.");
  expect(await messenger.send(ada, "/ctx-search test_refund")).toContain("not shown here");
  expect(await messenger.send(ada, "/ctx-stats")).toContain("Characters saved");
  expect(await messenger.send(ada, "/ctx-doctor")).toMatch(
    /^Storing and searching work. \d+ outputs? kept, [\d.]+ MB\.$/,
  );
});

test("the note follows a compaction between turns, once, beside Keryx's memory", async () => {
  const bo = { id: "2", name: "Bo" };
  hermes.model.script(terminal(failing), "They fail.");
  await messenger.chat(bo, "Fix the refund test.");
  for (const step of [1, 2, 3, 4, 5]) await messenger.chat(bo, `Step ${step}: ${"more detail ".repeat(300)}`);
  await messenger.send(bo, "/compress");
  const { last } = await messenger.chat(bo, "Carry on.");
  expect(last.count("[Keryx resume note")).toBe(1);
  const note = /\[Keryx resume note.*?\n\n/s.exec(last.text)![0];
  expect(note).toContain('Opening request: "Fix the refund test."');
  expect(note).toContain('Latest request: "Step 5');
  hermes.model.script({ tool: "ctx_read", args: { handle: handleIn(note), to: 1 } }, "Done.");
  const next = (await messenger.chat(bo, "Look again.")).last;
  expect(next.toolResult).toContain(passingLine(0));
  expect([next.count("[Keryx resume note"), next.count(note)]).toEqual([1, 1]);
});

test("with shortening switched off, Hermes's former cut applies", async () => {
  configure("[outputs]\nenabled = false\n");
  expectFormerCut((await resultsOf(terminal(failing)))[0]);
});

test("with a frozen server, and with one that cannot start, Hermes's former cut applies", async () => {
  const { pid } = await (await keryx.client()).get("/v1/status");
  const freeze = () => {
    process.kill(pid, "SIGSTOP");
    return terminal(failing);
  };
  expectFormerCut((await resultsOf(freeze).finally(() => process.kill(pid, "SIGCONT")))[0]);
  await keryx.stop();
  configure("this is not TOML");
  expectFormerCut((await resultsOf(terminal(failing)))[0]);
});
