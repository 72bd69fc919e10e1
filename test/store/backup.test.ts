import { createWriteStream, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pipeline } from "node:stream/promises";
import { expect, onTestFinished, test } from "vitest";
import { ZipFile } from "yazl";
import { connect } from "../../src/client/connect.ts";
import { stopServer } from "../../src/client/lifecycle.ts";
import { exportFolder, storeSource } from "../../src/importers/export-folder.ts";
import { MarkdownStore } from "../../src/store/markdown/store.ts";
import { onDatabase, startPostgres } from "../support/postgres.ts";
import { filesHolding, filesUnder, readEach, scratchFolder, sharedFiles } from "../support/scratch.ts";
import { keryx, scratchHome, WORDS_ONLY } from "../support/server.ts";
import { openMachine } from "./machine.ts";

test("a backup is repeated into one place, and restores memory, tasks and settings, but nothing forgotten", async () => {
  const settings = `${WORDS_ONLY}# Mine\n`;
  const [home, folder] = [scratchHome(settings), join(scratchFolder(), "backup")];
  const client = await connect(home);
  const add = (text: string) => client.call("/v1/notes", { text });
  const texts = async () => (await (await connect(home)).call("/v1/list", {})).results.map(({ text }) => text);
  await add("The boiler code is 4471");
  await add("The surprise is a kayak");
  await client.asOperator().call("/v1/tasks/add", { title: "Paint the fence", folder: scratchFolder() });
  expect((await keryx(home, "backup", folder)).stdout).toContain("Backed up 2 items, 1 task and the settings");
  expect(sharedFiles(folder)).toEqual([]);

  const { results } = await client.call("/v1/search", { query: "kayak" });
  await client.call("/v1/forget", { ids: [results[0]!.id] });
  rmSync(home.memory, { recursive: true });
  const stdout = "Restored 1 item and 0 tasks.\nLeft out 1 item: forgotten.";
  expect(await keryx(home, "restore", folder)).toMatchObject({ stderr: "", stdout });
  await keryx(home, "backup", folder);
  expect(filesHolding(folder, "kayak")).toEqual([]);

  await stopServer(home);
  rmSync(home.root, { recursive: true });
  expect((await keryx(home, "restore", folder)).stdout).toContain("Restored 1 item and 1 task.");
  expect([await texts(), readFileSync(home.config, "utf8")]).toEqual([["The boiler code is 4471"], settings]);
  const { tasks } = await (await connect(home)).asOperator().call("/v1/tasks/list", {});
  expect(tasks).toMatchObject([{ title: "Paint the fence", status: "todo" }]);
});

test("a memory in PostgreSQL is backed up, and restored there and in a new database, less what was forgotten", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const [home, folder] = [scratchHome(WORDS_ONLY + onDatabase(await postgres.newDatabase())), scratchFolder()];
  const client = await connect(home);
  await client.call("/v1/notes", { text: "The boiler code is 4471" });
  const { id } = await client.call("/v1/notes", { text: "The surprise is a kayak" });
  expect((await keryx(home, "backup", folder)).stdout).toContain("Backed up 2 items");
  await client.call("/v1/forget", { ids: [id] });
  expect((await keryx(home, "restore", folder)).stdout).toContain("1 item: forgotten");
  await keryx(home, "backup", folder);
  expect(filesHolding(folder, "kayak")).toEqual([]);

  // Otherwise the backup's settings would lead to the first database again.
  rmSync(join(folder, "config.toml"));
  const empty = scratchHome(WORDS_ONLY + onDatabase(await postgres.newDatabase()));
  expect((await keryx(empty, "restore", folder)).stdout).toContain("Restored 1 item");
  const { results } = await (await connect(empty)).call("/v1/list", {});
  expect(results.map(({ text }) => text)).toEqual(["The boiler code is 4471"]);
});

test("neither a backup nor an export is written among other files", async () => {
  const [home, folder] = [scratchHome(), scratchFolder()];
  writeFileSync(join(folder, "thesis.md"), "Mine");
  expect((await keryx(home, "backup", folder)).stderr).toContain("holds other files");
  expect((await keryx(home, "export", folder)).stderr).toContain("is not empty");
  expect((await keryx(home, "backup", join(home.memory, "old"))).stderr).toContain("inside the memory");
  expect(existsSync(home.memory)).toBe(false);
});

test("a zip of an export is imported", async () => {
  const machine = await openMachine();
  await machine.add("The boiler code is 4471");
  const [exported, path, zip] = [await machine.exportTo(), join(scratchFolder(), "Export.zip"), new ZipFile()];
  for (const file of filesUnder(exported)) zip.addFile(file, join("My export", relative(exported, file)));
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
  expect((await keryx(scratchHome(), "import", path)).stdout).toBe("Imported 1 new item.");
});

test("a folder is exported with no server, and without a write to it", async () => {
  const machine = await openMachine();
  await machine.say("home", "I live in Lisbon.");
  const [before, exported] = [readEach(machine.home.memory, readFileSync), scratchFolder()];
  const source = storeSource(new MarkdownStore({ root: machine.home.memory, readOnly: true }));
  expect(await exportFolder(source, exported, () => {})).toBe((await machine.records()).length);
  expect(readEach(machine.home.memory, readFileSync)).toEqual(before);
});

test.each(["backup", "restore"])("%s says so when it is given a file", async (command) => {
  const home = scratchHome();
  expect((await keryx(home, command, home.config)).stderr).toContain("is not a folder");
});
