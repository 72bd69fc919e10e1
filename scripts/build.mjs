// Compiles src/ into dist/. Plain JavaScript, so that it needs no loader.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));

rmSync(join(root, "dist"), { recursive: true, force: true });
execFileSync(process.execPath, [join(typescript, "bin/tsc"), "-p", "tsconfig.build.json"], {
  cwd: root,
  stdio: "inherit",
});
await Promise.all([import("./bundle-cli.mjs"), import("./bundle-output-thread.mjs"), import("./build-console.mjs")]);
chmodSync(join(root, "dist/cli/main.js"), 0o755);
