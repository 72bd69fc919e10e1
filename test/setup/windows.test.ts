import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { renameOver } from "../../src/base/files.ts";
import { usualHermesHome } from "../../src/base/paths.ts";
import { findHermes } from "../../src/hosts/hermes/install.ts";
import { scratchFolder } from "../support/scratch.ts";
import { read, write } from "./support.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});

afterEach(() => void vi.unstubAllEnvs());

test("Hermes's home is under LOCALAPPDATA, and its command is found there from any profile", () => {
  const folder = scratchFolder();
  for (const name of ["LOCALAPPDATA", "PATH", "HOME", "XDG_CACHE_HOME"]) vi.stubEnv(name, folder);
  const root = usualHermesHome("win32");
  const command = write(join(folder, "hermes/bin/hermes.cmd"), "");

  expect(root).toBe(join(folder, "hermes"));
  expect(findHermes(join(root, "profiles/work"), "win32")).toBe(command);
});

test("a rename over a file that another program has open is tried again, on Windows alone", () => {
  const folder = scratchFolder();
  const [draft, path] = [write(join(folder, "draft"), "new"), write(join(folder, "file"), "old")];
  const refuseOnce = () =>
    vi.mocked(fs.renameSync).mockImplementationOnce(() => {
      throw Object.assign(new Error("The file is open"), { code: "EPERM" });
    });

  refuseOnce();
  expect(() => renameOver(draft, path, "linux")).toThrow("The file is open");
  refuseOnce();
  refuseOnce();
  renameOver(draft, path, "win32");
  expect(read(path)).toBe("new");
});
