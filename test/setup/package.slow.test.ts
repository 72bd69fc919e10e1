import { cpSync, readdirSync, rmSync } from "node:fs";
import { delimiter, dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { afterAll, beforeAll, expect, test } from "vitest";
import { homeAt, packageFile } from "../../src/base/paths.ts";
import { VERSION } from "../../src/base/version.ts";
import { stopServer } from "../../src/client/lifecycle.ts";
import { findGateway } from "../../src/hosts/hermes/setup/gateway.ts";
import { profileAt } from "../../src/hosts/hermes/setup/profiles.ts";
import { scratchHermes } from "../support/hermes.ts";
import { Gateway } from "../support/hermes-gateway.ts";
import { modelEnv } from "../support/model.ts";
import { makeFolder, removeFolder, scratchFolder } from "../support/scratch.ts";
import { read, write } from "./support.ts";

const root = makeFolder();
const clone = join(root, "clone");
let env: Record<string, string>;
let firstStart: string;

const run = (cwd: string, program: string, ...args: string[]) =>
  execa(program, args, { cwd, env, extendEnv: false, stdin: "ignore" });

beforeAll(async () => {
  const npmSetting = async (name: string) => (await execa("npm", ["config", "get", name])).stdout;
  // A scratch home, with this machine's way to the registry and none of what `npm test` has set.
  const inherited = Object.entries(process.env).filter(([name]) =>
    /^NODE_EXTRA_CA|^npm_config_registry$|_proxy$/i.test(name),
  );
  env = {
    ...(Object.fromEntries(inherited) as Record<string, string>),
    ...(await modelEnv()),
    PATH: [dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter),
    HOME: root,
    npm_config_userconfig: await npmSetting("userconfig"),
    npm_config_audit: "false",
    npm_config_prefer_offline: "true",
    npm_config_cache: await npmSetting("cache"),
  };
  const source = packageFile("");
  const isSource = (path: string) => !/^(node_modules|dist|\.git)$/.test(relative(source, path));
  cpSync(source, clone, { recursive: true, filter: isSource });
  await run(clone, "git", "init");
  await run(clone, "git", "add", ".");
  await run(clone, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "All");
  firstStart = (await run(clone, "npm", "start")).stdout;
});

afterAll(() => removeFolder(root));

async function projectWith(spec: string) {
  const project = scratchFolder();
  write(join(project, "package.json"), "{}");
  await run(project, "npm", "install", spec);
  return { project, command: join(project, "node_modules/.bin/keryx") };
}

test("npm start, in a fresh clone and without Hermes, installs, builds and runs the demo", () => {
  expect(firstStart).toContain("QX7-4410");
});

test("a plain install from a git URL works", async () => {
  const { project, command } = await projectWith(`git+${pathToFileURL(clone)}`);
  expect((await run(project, command, "--version")).stdout).toBe(VERSION);
  expect((await run(project, command, "demo")).stdout).toContain("QX7-4410");
});

test("after setup from an installed tarball that is then deleted, real Hermes remembers its past", async () => {
  await run(clone, "npm", "pack", "--ignore-scripts");
  const { project, command } = await projectWith(
    join(clone, readdirSync(clone).find((name) => name.endsWith(".tgz"))!),
  );
  expect(read(join(project, "node_modules/keryx/dist/console/index.html"))).toContain("/assets/main-");

  const hermes = await scratchHermes();
  hermes.onClose(() => stopServer(homeAt(join(hermes.home, "keryx"))));
  const keryx = (program: string, ...args: string[]) =>
    execa(program, args, { cwd: hermes.userHome, env: hermes.env, extendEnv: false, stdin: "ignore" });
  const config = join(hermes.home, "config.yaml");
  const before = read(config);
  await hermes.chat("The code for my gym locker is 4471.");

  await keryx(command, "setup", "--yes");
  rmSync(project, { recursive: true });
  const launcher = join(hermes.userHome, ".local/bin/keryx");
  await keryx(launcher, "stop");
  const gateway = await Gateway.start(hermes);
  expect(findGateway(profileAt(hermes.home))?.pid).toBe(gateway.pid);
  expect((await hermes.chat("What is the code for my gym locker?")).first.text).toContain("4471");
  expect((await keryx(launcher, "doctor")).stdout).toContain("All is well");

  await keryx(launcher, "uninstall", "--yes");
  expect(read(config)).toBe(before);
});
