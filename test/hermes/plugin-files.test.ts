import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { VERSION } from "../../src/base/version.ts";
import { installPlugin, pluginFolder, pluginState } from "../../src/hosts/hermes/plugin-files.ts";
import { scratchFolder } from "../support/scratch.ts";

function installed() {
  const home = scratchFolder();
  const launch = { command: [process.execPath], dataFolder: join(home, "keryx") };
  installPlugin(home, launch);
  return { home, launch, folder: pluginFolder(home) };
}

test("an installed plugin is current until it is removed, and carries the package's version", () => {
  const { home, launch, folder } = installed();
  expect(pluginState(home)).toEqual({ status: "current", launch });
  expect(parse(readFileSync(join(folder, "plugin.yaml"), "utf8")).version).toBe(VERSION);
  rmSync(folder, { recursive: true });
  expect(pluginState(home)).toEqual({ status: "missing" });
});

test("installing again replaces an older plugin, and drops its leftover files", () => {
  const { home, launch, folder } = installed();
  appendFileSync(join(folder, "bridge/link.py"), "# older\n");
  writeFileSync(join(folder, "leftover.py"), "");
  expect(pluginState(home).status).toBe("outdated");
  installPlugin(home, launch);
  expect(pluginState(home).status).toBe("current");
  expect(existsSync(join(folder, "leftover.py"))).toBe(false);
});

test("a command that is gone is named", () => {
  const { home, launch } = installed();
  const path = join(home, "moved.js");
  installPlugin(home, { ...launch, command: [process.execPath, path] });
  expect(pluginState(home)).toMatchObject({ status: "command_gone", path });
});

test.each([
  ["copied", (from: string, to: string) => cpSync(from, to, { recursive: true })],
  ["linked", (from: string, to: string) => symlinkSync(from, to)],
])("a plugin %s into a profile is outdated there, and installing leaves the original alone", (_, bring) => {
  const { home, launch, folder } = installed();
  const profile = join(home, "profiles/work");
  mkdirSync(join(profile, "plugins"), { recursive: true });
  bring(folder, pluginFolder(profile));
  expect(pluginState(profile).status).toBe("outdated");
  installPlugin(profile, { ...launch, dataFolder: join(profile, "keryx") });
  expect(pluginState(profile).status).toBe("current");
  expect(pluginState(home)).toEqual({ status: "current", launch });
});
