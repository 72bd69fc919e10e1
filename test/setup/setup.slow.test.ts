import { appendFileSync, cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { replaceJson } from "../../src/base/files.ts";
import { type Home, homeAt } from "../../src/base/paths.ts";
import { readAddress } from "../../src/client/address.ts";
import { stopServer } from "../../src/client/lifecycle.ts";
import { controlPaths } from "../../src/control/paths.ts";
import { OwnProcess } from "../../src/hosts/hermes/connection/processes.ts";
import { placeOf, prepareProfile } from "../../src/hosts/hermes/connection/profile.ts";
import { readSaved } from "../../src/hosts/hermes/connection/saved.ts";
import { pluginState } from "../../src/hosts/hermes/plugin-files.ts";
import { findGateway } from "../../src/hosts/hermes/setup/gateway.ts";
import { profileAt } from "../../src/hosts/hermes/setup/profiles.ts";
import { startServer, WORDS_ONLY } from "../support/server.ts";
import { addHistory, CONFIG, read, scratchUser, snapshot, textsOf, write } from "./support.ts";

const HONCHO = `${CONFIG}memory:\n  provider: honcho # paid for\n`;
const ENTER = "\r";
const DOWN = "\u001b[B";

/** Someone with another provider, a second profile, and two senders in their history. */
function seasonedUser() {
  const user = scratchUser();
  user.addProfile("default", HONCHO);
  user.addProfile("work");
  addHistory(user.hermesHome, [
    { id: "a", said: ["Typed at the keyboard", "Yes."] },
    { id: "b", from: "1", said: ["Sent from my phone", "Yes."] },
    { id: "c", from: "1", said: ["Sent from my phone again", "Yes."] },
    { id: "d", from: "2", said: ["Sent by a stranger", "Yes."] },
  ]);
  const mine = async () => textsOf(await user.json("list", "--kind", "message")).filter((text) => text !== "Yes.");
  return { ...user, mine };
}

test("without a terminal and without --yes, or when the user declines, nothing changes", async () => {
  const { keryx, converse, home } = seasonedUser();
  const before = snapshot(home);
  const refusal = await keryx("setup");
  expect(refusal).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/Nothing was changed.*--yes/) });
  const flags = ["-p", "default", "--memory", "--replace-provider", "--no-link", "--import", "--agent-memory"];
  const none = ["--no-everos", "--no-mindgraph", "--no-llm", "--no-embedding", "--no-rerank"];
  expect((await converse(["setup", ...flags, ...none], [["Go ahead?", "n"]])).stdout).toContain("Nothing was changed");
  expect((await converse(["setup"], [["Which Hermes profiles", "\u0003"]])).exitCode).toBe(130);
  expect(snapshot(home)).toEqual(before);
});

test("Ctrl-C in the middle of the work is no success, and setup can be run again", async () => {
  const { keryx, converse } = seasonedUser();
  expect((await converse(["setup", "--yes"], [["Installing the keryx command", "\u0003"]])).exitCode).toBe(130);
  expect((await keryx("setup", "--yes")).exitCode).toBe(0);
});

test("--yes replaces no provider and links no account; flags do, and uninstall undoes it all but the memory", async () => {
  const { keryx, run, json, mine, config, launcher, program, hermesHome, dataOf, env } = seasonedUser();
  const first = await keryx("setup", "--yes");
  expect(first.exitCode).toBe(0);
  expect(first.stdout).toMatch(/honcho is Hermes's memory provider.*Not set up: work.*not on your PATH.*~\/\.zshrc/s);
  expect(config()).toMatch(/provider: honcho # paid for\nplugins:\n {2}enabled:\n {4}- keryx\n/);
  expect(config("work")).toBe(CONFIG);
  expect(await mine()).toEqual(["Typed at the keyboard"]);

  env.PATH += delimiter + dirname(launcher);
  const flags = ["--all-profiles", "--replace-provider", "--link", "telegram:1", "--no-outputs"];
  expect((await run("keryx", "setup", "--yes", ...flags)).stdout).not.toContain("your PATH");
  expect(config()).toContain("provider: keryx # paid for");
  expect((await mine()).sort()).toEqual(["Sent from my phone", "Sent from my phone again", "Typed at the keyboard"]);
  expect((await json("list", "-p", "work")).results).toEqual([]);
  await run("keryx", "setup", "--yes", "-p", "work");
  expect(config("work")).not.toContain("tool_output");

  expect((await run("keryx", "uninstall")).exitCode).toBe(1);
  await run("keryx", "uninstall", "--yes", "--profile", "work");
  expect(config("work")).toBe(CONFIG);
  expect((await run("keryx", "doctor")).exitCode).toBe(0);
  expect((await run("keryx", "uninstall", "--yes")).stdout).toContain("Its memory provider is honcho.");
  expect(config()).toBe(HONCHO);
  const gone = [launcher, dirname(program), join(hermesHome, "plugins/keryx"), dataOf().address];
  expect(gone.filter((path) => existsSync(path))).toEqual([]);
  expect(await mine()).toHaveLength(3);
});

test("in a terminal, Enter all the way gives a working setup, and a second run takes other answers", async () => {
  const { converse, config, mine, dataOf } = seasonedUser();
  const questions = [
    "Which Hermes profiles",
    "What should",
    "Replace it?",
    "your own?",
    "Import Hermes",
    "write Keryx's notes",
    "any of these",
    "solved tasks",
    "Go ahead?",
  ];
  const first = await converse(
    ["setup", "--quick"],
    questions.map((question) => [question, ENTER]),
  );
  expect(first).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Keryx is set up") });
  expect(first.stdout).toMatch(/telegram:1 \(2 conversations.*telegram:2 \(1 conversation/s);
  expect([config(), config("work")]).toEqual([expect.stringContaining("provider: honcho"), CONFIG]);
  expect(await mine()).toEqual(["Typed at the keyboard"]);
  expect(read(dataOf().config)).toContain("hermes = true");

  const second = await converse(
    ["setup", "--quick", "--memory", "--import"],
    [
      ["Which Hermes profiles", `${DOWN} ${ENTER}`],
      ["Replace it?", "y"],
      ["your own?", ` ${ENTER}`],
      ["any of these", ENTER],
      ["solved tasks", ENTER],
      ["write Keryx's notes", "n"],
      ["any of these", ENTER],
      ["solved tasks", ENTER],
      ["Go ahead?", ENTER],
    ],
  );
  expect(second.exitCode).toBe(0);
  for (const profile of ["default", "work"]) expect(config(profile)).toContain("provider: keryx");
  expect(await mine()).toContain("Sent from my phone");
  expect(await mine()).not.toContain("Sent by a stranger");
});

test("a newer Keryx replaces the copy, the plugins and the servers of an older one, in every profile", async () => {
  const { keryx, run, launcher, program, home, addProfile, dataOf, folderOf } = scratchUser();
  for (const profile of ["default", "work"]) addProfile(profile);
  await keryx("setup", "--yes", "--all-profiles");

  const newer = join(home, "newer");
  cpSync(program, newer, { recursive: true });
  const manifest = join(newer, "package.json");
  write(manifest, JSON.stringify({ ...JSON.parse(read(manifest)), version: "99.0.0" }));
  appendFileSync(join(newer, "plugin/keryx/__init__.py"), "# New in 99\n");
  expect((await run(process.execPath, join(newer, "dist/cli/main.js"), "setup", "-y", "-p", "default")).exitCode).toBe(
    0,
  );
  rmSync(newer, { recursive: true });

  expect(readdirSync(dirname(program)).filter((name) => name.startsWith("program"))).toEqual(["program"]);
  expect(read(join(folderOf("work"), "plugins/keryx/__init__.py"))).toContain("New in 99");
  expect([readAddress(dataOf())?.version, readAddress(dataOf("work"))]).toEqual(["99.0.0", undefined]);
  expect((await run(launcher, "doctor")).stdout).toContain("All is well");
});

test("a model that cannot be had does not stop setup, and doctor says why", async () => {
  const { keryx, json, addProfile, dataOf, home, launcher } = scratchUser();
  addProfile();
  write(dataOf().config, `[embedding]\nmodel = ${JSON.stringify(join(home, "no-such-model"))}\n`);
  write(launcher, "Someone else's program");
  const { stdout, exitCode } = await keryx("setup", "--yes");
  expect(stdout).toMatch(/! Model .*no-such-model.*by words alone.*was not written by setup/s);
  expect(exitCode).toBe(0);
  await keryx("add", "Words still work");
  expect(textsOf(await json("search", "words"))).toEqual(["Words still work"]);
  expect((await keryx("doctor")).exitCode).toBe(1);
  await keryx("uninstall", "--yes");
  expect(read(launcher)).toBe("Someone else's program");
});

/** Notes itself as Hermes's gateway does, ends the one before it, and stays. */
const GATEWAY = `#!/usr/bin/env node
const fs = require("node:fs"), path = process.env.HOME + "/.hermes/gateway.pid";
if (fs.existsSync(path)) process.kill(JSON.parse(fs.readFileSync(path, "utf8")).pid);
const stat = process.platform === "linux" ? fs.readFileSync("/proc/self/stat", "utf8").split(" ") : [];
fs.writeFileSync(path, JSON.stringify({ pid: process.pid, start_time: Number(stat[21]), argv: process.argv.slice(2) }));
setTimeout(() => {}, 120_000);`;

test("a running gateway is restarted only when the user agrees, and a chosen data folder is remembered", async () => {
  const { keryx, json, run, addProfile, bin, hermesHome, folderOf, dataOf, env } = scratchUser();
  for (const profile of ["default", "elsewhere"]) addProfile(profile);
  const gateway = () => findGateway(profileAt(hermesHome));
  void run(write(join(bin, "hermes"), GATEWAY, 0o700));
  const former = await vi.waitUntil(gateway, 20_000);
  onTestFinished(() => void process.kill(gateway()!.pid));

  env.KERYX_HOME = dataOf("elsewhere").root;
  expect((await keryx("setup", "--yes")).stdout).toContain("Run `hermes -p default gateway restart`");
  delete env.KERYX_HOME;
  expect(gateway()).toEqual(former);
  expect((await keryx("setup", "--yes", "--restart-gateway")).stdout).toMatch(/✓ Gateway/);
  expect(JSON.parse(read(join(hermesHome, "gateway.pid"))).argv).toEqual(["-p", "default", "gateway", "restart"]);

  expect((await json("status")).home).toBe(dataOf("elsewhere").root);
  addProfile("copy");
  cpSync(join(hermesHome, "keryx-setup.json"), join(folderOf("copy"), "keryx-setup.json"));
  expect((await json("status", "-p", "copy")).home).toBe(dataOf("copy").root);
});

test("the profile for runs is never set up on its own, and stop and uninstall end what connecting began", async () => {
  const { keryx, addProfile, dataOf, folderOf, hermesHome, home, config } = scratchUser();
  addProfile("default", "model: x\n");
  const saved = { ...placeOf(hermesHome, undefined), program: "hermes", hermes_home: hermesHome };
  await prepareProfile(saved, dataOf().root);
  replaceJson(controlPaths(dataOf().root).connection, saved);

  expect((await keryx("setup", "--yes", "--all-profiles")).stdout).not.toMatch(/Hermes profile keryx|Not set up/);
  expect((await keryx("setup", "--yes", "-p", "keryx")).stderr).toContain("the profile for Keryx's runs");
  const launch = { dataFolder: dataOf().root, command: [expect.any(String), expect.stringContaining(home)] };
  expect(pluginState(folderOf("keryx"))).toEqual({ status: "current", launch });
  const doctor = await keryx("doctor");
  expect(doctor).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("It starts when it is needed") });

  const gateway = new OwnProcess(dataOf().root, "gateway");
  const args = ["-e", "setTimeout(() => {}, 60_000)"];
  await gateway.launch({ program: process.execPath, args, cwd: home, env: {}, url: "" });
  expect((await keryx("stop")).stdout).toBe("Stopped. Ended the gateway that Keryx had started.");
  expect(gateway.find()).toBeUndefined();

  expect((await keryx("uninstall", "--yes")).stdout).toContain("hermes profile delete keryx");
  expect([pluginState(folderOf("keryx")).status, readSaved(dataOf().root)]).toEqual(["missing", undefined]);
  expect(config("keryx")).not.toContain("provider: keryx");
});

test("doctor names a frozen server, and the way out", async () => {
  const { keryx, addProfile, wire, dataOf } = scratchUser();
  addProfile();
  wire();
  const server = await startServer(dataOf());
  server.process.kill("SIGSTOP");
  const { stdout, exitCode } = await keryx("doctor");
  server.process.kill("SIGCONT");
  expect(stdout).toMatch(new RegExp(`✗ Server .*process ${server.process.pid}.*not answering.*\`keryx stop\``));
  expect(exitCode).toBe(1);
});

test("a chosen data folder is found again after an uninstall, and a new one brings back nothing that was forgotten", async () => {
  const { keryx, json, mine, env, home } = seasonedUser();
  const [first, second] = ["first", "second"].map((name) => homeAt(join(home, name))) as [Home, Home];
  for (const folder of [first, second]) {
    write(folder.config, WORDS_ONLY);
    onTestFinished(async () => void (await stopServer(folder)));
  }
  env.KERYX_HOME = first.root;
  await keryx("setup", "--yes", "--link", "telegram:1");
  await keryx("forget", "--conversation", "a", "--yes");
  await keryx("uninstall", "--yes");

  delete env.KERYX_HOME;
  await keryx("setup", "--yes");
  expect((await json("status")).home).toBe(first.root);
  await keryx("uninstall", "--yes");

  env.KERYX_HOME = second.root;
  expect((await keryx("setup", "--yes", "--link", "telegram:1")).stdout).toContain(`It was ${first.root}`);
  expect((await mine()).sort()).toEqual(["Sent from my phone", "Sent from my phone again"]);
});
