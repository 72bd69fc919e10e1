// The programs that stand between the console and a user elsewhere: a reverse proxy, and another browser.

import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "node:tls";
import { execa } from "execa";
import { launch } from "puppeteer-core";
import { onTestFinished, vi } from "vitest";
import { withApt } from "../../scripts/apt.ts";
import { userCacheDir } from "../../src/base/paths.ts";
import { findProgram, pathFolders } from "../../src/base/processes.ts";
import { PATIENCE } from "../support/control.ts";
import { freePort } from "../support/ports.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Browsers take any name under `localhost` to be this machine, while to Keryx it is a name like any other. */
const HOST = "keryx.localhost";

/** The path of a program. If there is none, `install` is run in a folder of the cache, where it may unpack one. */
async function program(name: string, install: string) {
  const cache = join(userCacheDir(), name);
  const find = () => findProgram(name, [...pathFolders(), join(cache, "usr/bin")]);
  mkdirSync(cache, { recursive: true });
  if (!find()) await withApt(install, cache);
  const found = find();
  if (!found) throw new Error(`Install ${name}, and put it on PATH.`);
  return found;
}

/** The package is only unpacked, since installing it would start a web server for the whole machine. */
const findCaddy = () => program("caddy", "apt-get download caddy && dpkg -x caddy_*.deb .");
const findFirefox = () => program("firefox-esr", "apt-get install -y --no-install-recommends firefox-esr");

/** Starts Caddy on loopback for the current test, with a certificate of its own. Resolves to its HTTPS address. */
export async function startProxy(target: string) {
  const [caddy, folder, port] = [await findCaddy(), scratchFolder(), await freePort()];
  const url = `https://${HOST}:${port}`;
  const options = ["admin off", "auto_https disable_redirects", "skip_install_trust"];
  const site = ["bind 127.0.0.1", "tls internal", `reverse_proxy ${target}`];
  writeFileSync(join(folder, "Caddyfile"), ["{", ...options, "}", `${url} {`, ...site, "}", ""].join("\n"));
  const proxy = execa(caddy, ["run"], { cwd: folder, env: { HOME: folder }, extendEnv: false, reject: false });
  onTestFinished(async () => {
    proxy.kill("SIGKILL");
    await proxy;
  });
  await vi.waitFor(async () => {
    const socket = connect({ host: "127.0.0.1", port, servername: HOST, rejectUnauthorized: false });
    await once(socket, "secureConnect").finally(() => socket.destroy());
  }, PATIENCE);
  return url;
}

/** A page in a headless Firefox, driven by WebDriver BiDi, for the current test. Any uncaught error is in `faults`. */
export async function openFirefox() {
  const browser = await launch({
    browser: "firefox",
    executablePath: await findFirefox(),
    acceptInsecureCerts: true,
    defaultViewport: { width: 1280, height: 800 },
    env: { PATH: process.env.PATH, HOME: scratchFolder() },
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const faults: unknown[] = [];
  page.on("pageerror", (fault) => faults.push(fault));
  return { page, faults };
}
