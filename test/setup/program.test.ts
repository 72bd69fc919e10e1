import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { packageFile } from "../../src/base/paths.ts";
import { launcherScript } from "../../src/setup/launcher.ts";
import { standaloneFiles } from "../../src/setup/package-files.ts";
import { filesUnder, scratchFolder } from "../support/scratch.ts";
import { read, scratchUser, write } from "./support.ts";

/** A package that exports its name and version, then what its dependencies export. */
function addPackage(folder: string, label: string, needs: string[] = [], manifest = {}) {
  const dependencies = Object.fromEntries(needs.map((name) => [name, "*"]));
  write(join(folder, "package.json"), JSON.stringify({ name: label, files: ["index.js"], dependencies, ...manifest }));
  const parts = [`"${label}"`, ...needs.map((name) => `require("${name}")`)];
  write(join(folder, "index.js"), `module.exports = [${parts}];`);
}

test("the copy runs on its own, with each dependency at the version that it had, and nothing else", async () => {
  const modules = join(scratchFolder(), "node_modules");
  addPackage(join(modules, "app"), "app", ["old", "@scope/linked", "shared"], {
    optionalDependencies: { absent: "*" },
  });
  addPackage(join(modules, "shared"), "shared 2");
  addPackage(join(modules, "old"), "old", ["shared"]);
  addPackage(join(modules, "old/node_modules/shared"), "shared 1");
  addPackage(join(modules, ".store/linked"), "linked", ["shared"]);
  addPackage(join(modules, "unrelated"), "unrelated");
  mkdirSync(join(modules, "@scope"));
  symlinkSync(join(modules, ".store/linked"), join(modules, "@scope/linked"));

  const copy = scratchFolder();
  for (const [path, source] of standaloneFiles(join(modules, "app"))) cpSync(source, join(copy, path));
  const { stdout } = await scratchUser().run(process.execPath, "-p", "JSON.stringify(require(process.argv[1]))", copy);
  expect(JSON.parse(stdout)).toEqual(["app", ["old", ["shared 1"]], ["linked", ["shared 2"]], ["shared 2"]]);
  expect(filesUnder(copy).join()).not.toContain("unrelated");
});

test("the launcher passes its arguments on as they are, and finds another Node when its own has moved", async () => {
  const { run, launcher, home } = scratchUser();
  const script = write(join(home, "$echo `it`.js"), "console.log(JSON.stringify(process.argv.slice(2)))");
  write(launcher, launcherScript([join(dirname(home), "gone/node"), script]), 0o700);
  expect(JSON.parse((await run(launcher, "two words", "$HOME", "")).stdout)).toEqual(["two words", "$HOME", ""]);
});

test("the launcher for Windows keeps a path with a percent sign as text", () => {
  const script = launcherScript(["C:\\Program Files\\node.exe", "C:\\100%\\main.js"], "win32");
  expect(script).toContain('set "node=C:\\Program Files\\node.exe"\r\n');
  expect(script).toContain('"%node%" "C:\\100%%\\main.js" %*\r\n');
});

test("setup, the client and the command line start no program through a shell", () => {
  const files = ["hermes/setup", "client", "cli"].flatMap((part) => filesUnder(packageFile(`src/${part}`)));
  expect(files.filter((path) => /\bspawn\(/.test(read(path))).length).toBeGreaterThan(1);
  expect(
    files.filter((path) => /spawn\([^;]*shell: |execa\([^;]*shell: |(?<!\.)\bexec(Sync)?\(/.test(read(path))),
  ).toEqual([]);
});
