import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { runShell } from "../../src/control/tasks/shell.ts";
import { bundleOf } from "../support/bundle.ts";
import { scratchFolder } from "../support/scratch.ts";

const pidsIn = (folder: string) => readFileSync(join(folder, "pids"), "utf8").trim().split("\n");

async function expectEnded(pids: string[]) {
  const living = async () => (await execa("ps", ["-o", "stat=", "-p", pids.join()], { reject: false })).stdout;
  await vi.waitFor(async () => expect(await living()).not.toMatch(/^\s*[^Z\s]/m), { timeout: 30_000 });
}

const DETACH = `node -e 'const { pid } = child_process.spawn("sleep", ["100"], { detached: true }); console.log(pid)'`;

test("a command is ended at its time limit", async () => {
  const result = await runShell("sleep 100", { folder: scratchFolder(), seconds: 1 });
  expect(result).toMatchObject({ passed: false, exit_code: undefined, view: "[Ended at its time limit of 1 s.]" });
});

test("a command is ended with all that it started, in its group or not", async () => {
  const [folder, stopping] = [scratchFolder(), new AbortController()];
  const command = `trap "" TERM; sleep 100 & echo $! > pids; ${DETACH} >> pids`;
  const ended = runShell(command, { folder, seconds: 100, signal: stopping.signal });
  await vi.waitFor(() => expect(pidsIn(folder)).toHaveLength(2), { timeout: 30_000 });
  stopping.abort(new Error("Stopped"));
  await expect(ended).rejects.toThrow("Stopped");
  await expectEnded(pidsIn(folder));
});

test("a command that passes leaves nothing running, and reads no input", async () => {
  const folder = scratchFolder();
  expect((await runShell("cat; wait; sleep 100 & echo $! > pids", { folder, seconds: 30 })).passed).toBe(true);
  await expectEnded(pidsIn(folder));
});

test("a command dies with a server that is killed", async () => {
  const folder = scratchFolder();
  const script = `const { runShell } = await import(${bundleOf("control/tasks/shell.ts")});
    await runShell("sleep 100 & echo $! > draft; mv draft pids; wait", { folder: ".", seconds: 100 });`;
  const server = execa(process.execPath, ["--input-type=module", "-e", script], { cwd: folder, reject: false });
  await vi.waitUntil(() => existsSync(join(folder, "pids")), { timeout: 30_000 });
  server.kill("SIGKILL");
  await expectEnded(pidsIn(folder));
});

test("a command gets the user's umask, not the server's", async () => {
  const script = `const { runShell, makeNewFilesPrivate } = await import(${bundleOf("control/tasks/shell.ts", "base/processes.ts")});
    process.umask(0o027);
    makeNewFilesPrivate();
    console.log((await runShell("umask", { folder: ".", seconds: 100 })).view);`;
  expect((await execa(process.execPath, ["--input-type=module", "-e", script])).stdout).toBe("0027");
});

test("a long failure is shown by its first view, masked", async () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const command = `seq -f 'ok %g' 300000; echo "Error: login failed with $(echo ${token})" >&2; seq -f 'ok %g' 50; exit 2`;
  const result = await runShell(command, { folder: scratchFolder(), seconds: 60 });
  expect(result.view).toMatch(/Exit code 2.*Error: login failed with \[masked\]/s);
  expect(result.view.length).toBeLessThanOrEqual(3000);
  expect(JSON.stringify(result)).not.toContain(token);
});
