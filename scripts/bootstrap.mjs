// Makes a checkout ready to run: installs what is missing, then builds. It must work before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(path: string) => Record<string, unknown> | undefined} */
const readJson = (path) =>
  existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), "utf8")) : undefined;

/** @returns {boolean} Whether each package that the lockfile requires is there, at its version. */
function isInstalled() {
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  // npm writes this file last, so an interrupted install lacks it.
  if (!existsSync(join(root, "node_modules/.package-lock.json"))) return false;
  return Object.entries(readJson("package-lock.json")?.packages ?? {}).every(
    ([path, { version, optional }]) => path === "" || optional || readJson(`${path}/package.json`)?.version === version,
  );
}

/** @returns {void} */
function install() {
  console.error("Installing Keryx's dependencies...");
  // No dependency needs its install script, and the build follows anyway.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  // On Windows `npm` is a batch file, which only a shell could run.
  const script = process.env.npm_execpath ?? "";
  const [program, ...first] = basename(script) === "npm-cli.js" ? [process.execPath, script] : ["npm"];
  const { status, error } = spawnSync(program, [...first, ...args], { cwd: root, stdio: ["ignore", 2, 2] });
  if (status !== 0) fail(`\`npm ci\` failed${error ? `: ${error.message}` : ""}. Mend what it reports, and try again.`);
}

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const oldestNode = String(Object(readJson("package.json")?.engines).node).replace(">=", "");
if (process.versions.node.localeCompare(oldestNode, "en", { numeric: true }) < 0) {
  fail(`Keryx needs Node ${oldestNode} or later, and this is ${process.versions.node}. See https://nodejs.org.`);
}
if (!isInstalled()) install();
await import("./build.mjs");
