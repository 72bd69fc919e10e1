import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import type { Home } from "../../src/base/paths.ts";
import { runCommand } from "../../src/outputs/command.ts";
import { MAX_OUTPUT_BYTES } from "../../src/outputs/limits.ts";
import { keryx, scratchHome } from "../support/server.ts";
import { FAILURE, failingRun, failingScript, handleIn, passingLine } from "./runs.ts";

const node = (source: string) => ({ program: process.execPath, args: ["-e", source], input: "" });

function runFailing(home: Home) {
  const script = join(home.root, "run.js");
  writeFileSync(script, failingScript(100_000));
  return keryx(home, "run", "--", process.execPath, script);
}

test("a long output becomes a view that names the commands for the rest, and the exit code is passed on", async () => {
  const home = scratchHome();
  const { stdout, exitCode } = await runFailing(home);
  expect(exitCode).toBe(1);
  expect(stdout.length).toBeLessThanOrEqual(3000);
  expect(stdout).toContain(FAILURE);
  const handle = handleIn(stdout);
  const searchCommand = /keryx (outputs search .*?) QUERY/.exec(stdout)![1]!.split(" ");
  expect((await keryx(home, ...searchCommand, "test_case_2001")).stdout).toContain(passingLine(2001));
  expect((await keryx(home, "outputs", "read", handle, "--from", "3", "--to", "3")).stdout).toContain(passingLine(2));
  expect((await keryx(home, "outputs")).stdout).toMatch(new RegExp(`${handle}.*run\\.js`));
});

test("a short output is printed whole, from both streams, and the command's options stay its own", async () => {
  const source = "console.log(process.argv.slice(1).join()); console.error('warned'); process.exitCode = 3";
  const ran = await keryx(scratchHome(), "run", "--", process.execPath, "-e", source, "--", "--json", "-p", "$HOME;");
  expect(ran.stdout.split("\n").sort()).toEqual(["--json,-p,$HOME;", "warned"]);
  expect(ran.exitCode).toBe(3);
});

test("nothing is lost when the output cannot be stored", async () => {
  const { stdout, stderr, exitCode } = await runFailing(scratchHome("this is not TOML"));
  expect(stdout).toBe(failingRun(100_000).trimEnd());
  expect(stderr).toContain("not stored");
  expect(exitCode).toBe(1);
});

test("a missing program is named", async () => {
  const { stderr, exitCode } = await keryx(scratchHome(), "run", "--", "no-such-program");
  expect(stderr).toContain("no-such-program could not be started");
  expect(exitCode).toBe(127);
});

test("the time limit ends the command and what it started, and keeps what they printed", async () => {
  const program = "trap '' TERM; sleep 60 & echo $!; wait";
  const { exitCode, output } = await runCommand({ program, shell: true, input: "", timeoutMs: 2000 });
  expect(exitCode).toBe(124);
  expect(output).toMatch(/^\d+\n\nError: timed out after 2 s/);
  await vi.waitFor(() => expect(() => process.kill(Number.parseInt(output, 10), 0)).toThrow(), 10_000);
});

test("a command that leaves another running is not waited for", async () => {
  const { exitCode, output } = await runCommand({ program: "sleep 60 & echo $!", shell: true, input: "" });
  expect(process.kill(Number.parseInt(output, 10))).toBe(true);
  expect(exitCode).toBe(0);
});

test("of an output past the limit, the start and the end are kept, and the gap is marked", async () => {
  const { output } = await runCommand(node("process.stdout.write('start' + 'x'.repeat(20e6) + 'end')"));
  expect(output.length).toBeLessThanOrEqual(MAX_OUTPUT_BYTES);
  expect(output.replace(/x{2,}/g, "")).toMatch(/^start\n\[[\d,]+ bytes are left out here.*\]\nend$/);
});
