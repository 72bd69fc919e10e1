import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import { type Browser, chromium } from "playwright-core";
import { makePrivateFolder, readTextIfPresent } from "../src/base/files.ts";
import { waitForLock } from "../src/base/lock.ts";
import { userCacheDir } from "../src/base/paths.ts";
import { withApt } from "./apt.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** Debian's package where that needs no password, as in CI; otherwise Playwright's own build. Ubuntu's is a snap. */
async function install(): Promise<void> {
  console.error("Installing Chromium...");
  const isRoot = process.getuid?.() === 0;
  if (isRoot && /^ID=debian$/m.test(readTextIfPresent("/etc/os-release") ?? "")) {
    await withApt("apt-get install -y --no-install-recommends chromium fonts-dejavu-core");
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    const libraries = isRoot ? ["--with-deps"] : [];
    await execa(process.execPath, [join(playwright, "cli.js"), "install", ...libraries, "--no-shell", "chromium"]);
  }
}

/** Starts a headless Chromium, which is installed first if there is none. Callers that arrive meanwhile wait for it. */
export async function launchChromium(): Promise<Browser> {
  makePrivateFolder(userCacheDir());
  const lock = await waitForLock(join(userCacheDir(), "chromium.lock"));
  try {
    if (!findChromium()) await install();
  } finally {
    lock.release();
  }
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
}
