import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readAddress } from "../../src/client/address.ts";
import { connect } from "../../src/client/connect.ts";
import { addHistory, read, scratchUser, textsOf, write } from "../setup/support.ts";
import { filesHolding } from "../support/scratch.ts";
import { CLI } from "../support/server.ts";

async function userWithServer() {
  const user = scratchUser();
  user.addProfile();
  const client = await connect(user.dataOf());
  const say = (conversation: string, text: string, more: { at?: string; owner?: string } = {}) =>
    client.call("/v1/messages", {
      owner: more.owner,
      conversation,
      messages: [{ id: text, role: "user", text, at: more.at }],
    });
  const stored = async (owner?: string) => textsOf(await client.call("/v1/list", { owner, kinds: ["message"] }));
  return { ...user, client, say, stored };
}

test("a note that is added is found, listed by page, and forgotten by its id", async () => {
  const { keryx, json, client } = await userWithServer();
  const { id } = await json("add", "The spare key is under the blue pot");
  await client.call("/v1/notes", { text: "Tea without \u001b[31msugar" });

  const row = `${id}  \\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d  fact  The spare key is under the blue pot`;
  expect((await keryx("search", "spare", "key")).stdout).toMatch(new RegExp(`^ID +WHEN +FROM  TEXT\n${row}`));
  const { stdout: page } = await keryx("list", "-n", "1");
  expect(page).toContain("Tea without [31msugar");
  expect(textsOf(await json("list", /--cursor=\S+/.exec(page)![0]))).toEqual(["The spare key is under the blue pot"]);

  expect((await keryx("forget", id)).stdout).toBe("Forgot 1 item.");
  expect(await keryx("forget", id)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/^Nothing matched.*ids/),
  });
});

test("forget takes a conversation, a range of days or an owner, and only when told to go ahead", async () => {
  const { keryx, say, stored } = await userWithServer();
  await say("a", "first", { at: "2026-05-01T23:59:00Z" });
  await say("b", "second", { at: "2026-05-02T23:59:00Z" });
  await say("c", "third", { at: "2026-05-03T00:00:00Z" });
  await say("d", "theirs", { owner: "telegram:7" });

  const refusal = await keryx("forget", "--conversation", "a");
  expect(refusal).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/Forget \d item.*Pass --yes/) });
  await keryx("forget", "--from", "2026-05-02", "--to", "2026-05-02", "--yes");
  await keryx("forget", "--owner", "telegram:7", "--yes");
  expect([await stored(), await stored("telegram:7")]).toEqual([["third", "first"], []]);
  await keryx("forget", "--conversation", "a", "--yes");
  expect(await stored()).toEqual(["third"]);
});

test("import takes in Hermes's history once, and forget names the copies that Hermes keeps", async () => {
  const { keryx, json, hermesHome, stored, dataOf } = await userWithServer();
  const fact = "My locker code is 4471";
  addHistory(hermesHome, [
    { id: "mine", said: [fact, "Noted."] },
    { id: "theirs", from: "7", said: ["Hello from a stranger", "Hello."] },
  ]);
  const memoryFile = write(join(hermesHome, "memories/USER.md"), `${fact}\n§\nLikes tea`);

  expect((await keryx("import")).stdout).toBe("Imported 4 new messages from 2 conversations, and 2 new notes.");
  expect(await stored("telegram:7")).toContain("Hello from a stranger");
  expect(await stored()).not.toContain("Hello from a stranger");

  const ids = (await json("list")).results
    .filter(({ text, kind }) => text === fact && kind !== "episode")
    .map(({ id }) => id);
  const { stdout } = await keryx("forget", ...ids);
  expect(stdout).toContain("hermes -p default sessions delete mine");
  expect(stdout).toContain(memoryFile);
  expect(stdout).not.toContain("theirs");
  expect(await json("import", join(hermesHome, "state.db"))).toMatchObject({ imported: 0, conversations: 2 });
  expect(filesHolding(dataOf().root, "4471")).toEqual([]);
});

test("importing another machine's Hermes home adds to the notes of this one", async () => {
  const { keryx, json, hermesHome, home } = await userWithServer();
  write(join(hermesHome, "memories/USER.md"), "Lives in Ghent");
  write(join(home, "old/memories/USER.md"), "Plays the oboe");
  await keryx("import", "old");
  await keryx("import");
  expect(textsOf(await json("list")).sort()).toEqual(["Lives in Ghent", "Plays the oboe"]);
});

test("what is said during a pause is neither captured nor imported later", async () => {
  const { keryx, say, stored, hermesHome } = await userWithServer();
  expect((await keryx("pause")).stdout).toMatch(/^Paused since/);
  await say("live", "Off the record");
  addHistory(hermesHome, [{ id: "past", said: ["Also off the record", "Understood."], at: Date.now() }]);
  await keryx("resume");
  await say("live", "On the record");
  expect((await keryx("import")).exitCode).toBe(0);
  expect(await stored()).toEqual(["On the record"]);
});

test("a linked account shares the memory until it is unlinked", async () => {
  const { keryx, say, stored } = await userWithServer();
  await say("a", "Said on the phone", { owner: "telegram:7" });
  await keryx("link", "telegram:7");
  expect(await stored()).toEqual(["Said on the phone"]);
  expect((await keryx("link")).stdout).toMatch(/^telegram:7 +me$/m);
  await keryx("unlink", "telegram:7");
  expect(await stored()).toEqual([]);
});

test("an export moves a memory to another profile, which is apart until then", async () => {
  const { keryx, json, say, addProfile, hermesHome } = await userWithServer();
  addProfile("work");
  await say("a", "## Looks like\n<!-- markup -->");
  await keryx("export", "backup");
  expect((await json("list", "--profile", "work")).results).toEqual([]);
  expect((await keryx("-p", "work", "import", "backup")).stdout).toMatch(/^Imported [1-9] new item/);

  // As after `hermes profile use work`.
  write(join(hermesHome, "active_profile"), "work\n");
  expect((await json("status")).home).toContain("work");
  expect(await json("list", "--kind", "message")).toEqual(await json("list", "--kind", "message", "-p", "default"));
});

test("status shows the last capture and the spool, and flush names what was refused", async () => {
  const { keryx, say, dataOf } = await userWithServer();
  await say("a", "Hello", { at: "2026-05-01T08:30:00Z" });
  write(join(dataOf().spool, "broken.json"), "{");
  expect((await keryx("flush")).stdout).toMatch(/^Refused .*broken\.json/);
  const { stdout } = await keryx("status");
  expect(stdout).toMatch(/^Last capture +2026-05-01 08:30$/m);
  expect(stdout).toMatch(/^Backlog +0 items/m);
  expect(stdout).toMatch(/^Spool +0 waiting, 1 refused$/m);
});

test("serve runs in the process that was started, alone, until stop", async () => {
  const { keryx, addProfile, dataOf, env } = scratchUser();
  addProfile();
  const server = spawn(process.execPath, [CLI, "serve"], { env });
  const exited = once(server, "exit");
  await once(server.stdout, "data");
  expect(readAddress(dataOf())?.pid).toBe(server.pid);
  expect((await keryx("serve")).stderr).toContain("already runs");
  expect((await keryx("stop")).stdout).toBe("Stopped.");
  expect(await exited).toEqual([0, null]);
});

test.each([
  [["list", "--profile", "../up"], 'no profile named "../up"'],
  [["list", "--from", "2026-02-30"], "Write it like"],
  [["forget"], "Say what to forget"],
  [["import"], "Hermes was not found"],
  [["import", "nowhere"], "does not exist"],
  [["import", "bin"], "is not a Keryx export"],
])("%j is refused with its cause, and starts nothing", async (args, cause) => {
  const { keryx, hermesHome } = scratchUser();
  expect(await keryx(...args)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(cause) });
  expect(existsSync(hermesHome)).toBe(false);
});

test("with --json, a fault is JSON too", async () => {
  expect(await scratchUser().json("import", "nowhere")).toMatchObject({ error: { code: "not_found" } });
});

test("no library but the argument parser is loaded before a command runs", () => {
  const loaded = new Set([CLI]);
  for (const file of loaded)
    for (const [, path] of read(file).matchAll(/^(?:import|export|\})[^("]*?"(\.[^"]+)";$/gm))
      loaded.add(join(file, "..", path!));
  // The bundler heads each module's code with its path.
  const libraries = [...loaded].flatMap((file) =>
    [...read(file).matchAll(/^\/\/ .*node_modules\/([^/]+)/gm)].map(([, name]) => name),
  );
  expect([...new Set(libraries)]).toEqual(["commander"]);
});
