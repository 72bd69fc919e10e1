import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { packageFile } from "../../src/base/paths.ts";
import { launcherScript } from "../../src/setup/launcher.ts";
import { installedCommand, installProgram, programFolder } from "../../src/setup/program.ts";
import { filesUnder, scratchFolder } from "../support/scratch.ts";
import { scratchHome } from "../support/server.ts";
import { read, scratchUser, write } from "./support.ts";

test("the installed copy runs on its own, in any language, and is not copied twice", async () => {
  vi.stubEnv("XDG_DATA_HOME", scratchFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const install = () =>
    installProgram(
      () => {},
      async () => {},
    );
  expect([await install(), await install()]).toEqual([true, false]);
  expect(filesUnder(programFolder()).join()).not.toContain("node_modules");
  expect(read(join(programFolder(), "dist/LICENSES.txt"))).toMatch(/^zod .*\n\nMIT License/m);

  const [node, script] = installedCommand();
  const env = { KERYX_HOME: scratchHome().root };
  const keryx = async (...args: string[]) => (await execa(node, [script, ...args], { env })).stdout;
  await keryx("add", "Die Katzen schlafen immer auf dem alten Sofa in der Küche.");
  expect(await keryx("search", "Wo hat die Katze in den letzten Tagen und heute geschlafen?")).toContain("Sofa");
  // The thread for outputs loads SQLite's native code.
  expect(await keryx("outputs")).toBe("No outputs are stored.");
});

test("no package is loaded in a way that the bundle would miss", () => {
  const files = filesUnder(packageFile("src")).filter((path) => read(path).includes("createRequire(import.meta.url)"));
  expect(files).toEqual([packageFile("src/base/packages.ts")]);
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
  const files = ["setup", "hosts/hermes/setup", "client", "cli"].flatMap((part) =>
    filesUnder(packageFile(`src/${part}`)),
  );
  expect(files.filter((path) => /\bspawn\(/.test(read(path))).length).toBeGreaterThan(1);
  expect(
    files.filter((path) => /spawn\([^;]*shell: |execa\([^;]*shell: |(?<!\.)\bexec(Sync)?\(/.test(read(path))),
  ).toEqual([]);
});
