// Lints, formats or type-checks the repository's Python, with pinned tools that it installs on first use.
import { join } from "node:path";
import { execa } from "execa";
import { packageFile } from "../src/base/paths.ts";
import { pythonEnvironment } from "./python-environment.ts";

const TASKS: Record<string, [program: string, ...args: string[]][]> = {
  lint: [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
  ],
  format: [
    ["ruff", "check", "--fix-only"],
    ["ruff", "format"],
  ],
  typecheck: [["mypy"]],
};

const commands = TASKS[process.argv[2] ?? ""];
if (!commands) {
  console.error(`Usage: tsx scripts/python.ts ${Object.keys(TASKS).join("|")}`);
  process.exit(2);
}

const programs = await pythonEnvironment("checks", ["ruff==0.17.8", "mypy==2.5.0"]);
for (const [program, ...args] of commands) {
  const { failed } = await execa(join(programs, program), args, {
    cwd: packageFile(""),
    stdio: "inherit",
    reject: false,
  });
  if (failed) process.exitCode = 1;
}
