import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { type Browser, chromium } from "playwright-core";
import { makePrivateFolder } from "../src/base/files.ts";
import { tryLock } from "../src/base/lock.ts";
import { userCacheDir } from "../src/base/paths.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** The system's package where that needs no password, as in CI; otherwise Playwright's own build, for this user. */
async function install(): Promise<void> {
  console.error("Installing Chromium...");
  if (process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
    const run = execa({ env: { DEBIAN_FRONTEND: "noninteractive" } });
    await run`apt-get update`;
    await run`apt-get install --yes --no-install-recommends chromium fonts-dejavu-core`;
  } else {
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    await execa(process.execPath, [join(playwright, "cli.js"), "install", "--no-shell", "chromium"]);
  }
}

/** Starts a headless Chromium, which is installed first if there is none. Callers that arrive meanwhile wait for it. */
export async function launchChromium(): Promise<Browser> {
  makePrivateFolder(userCacheDir());
  for (;;) {
    const lock = tryLock(join(userCacheDir(), "chromium.lock"));
    if (!lock) {
      await setTimeout(100);
      continue;
    }
    try {
      if (!findChromium()) await install();
    } finally {
      lock.release();
    }
    return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  }
}
