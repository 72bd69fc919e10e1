import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { packageFile } from "../../src/base/paths.ts";
import { scratchUser } from "../setup/support.ts";
import { modelEnv } from "../support/model.ts";
import { filesUnder, scratchFolder } from "../support/scratch.ts";

const START = packageFile("dist/cli/start.js");

const workingFolders = () =>
  readdirSync("/proc").flatMap((pid) => {
    try {
      return readlinkSync(`/proc/${pid}/cwd`);
    } catch {
      return [];
    }
  });

test("without Hermes, the start is a demo that recalls for real and leaves nothing behind", async () => {
  const user = scratchUser();
  Object.assign(user.env, await modelEnv(), { TMPDIR: scratchFolder() });
  const { stdout, exitCode } = await user.run(process.execPath, START);
  expect(exitCode).toBe(0);
  const [, backup, allergy, train, haiku] = stdout.split("You, in a new conversation: ");
  expect(backup).toMatch(/In \d+ ms.*03:30/s);
  expect(allergy).toContain("cashews");
  expect(train).toContain("QX7-4410");
  expect(haiku).toContain("nothing is added");
  expect(readdirSync(user.env.TMPDIR!)).toEqual([]);
  expect(existsSync(user.hermesHome)).toBe(false);
});

test("a demo that is interrupted as its server starts leaves neither folder nor server", async () => {
  const user = scratchUser();
  const temporary = scratchFolder();
  Object.assign(user.env, await modelEnv(), { TMPDIR: temporary });
  const demo = user.keryx("demo");
  await vi.waitUntil(() => filesUnder(temporary).length > 0, { timeout: 30_000, interval: 5 });
  demo.kill("SIGINT");
  expect((await demo).failed).toBe(true);
  // A server works in its data folder. Once none does, nothing is left that could make the folder again.
  await vi.waitUntil(() => !workingFolders().some((folder) => folder.startsWith(temporary)), 30_000);
  expect(readdirSync(temporary)).toEqual([]);
});

test("with Hermes, the start is setup", async () => {
  const user = scratchUser();
  user.addProfile();
  expect((await user.run(process.execPath, START)).stderr).toContain("Setup will:");
});
