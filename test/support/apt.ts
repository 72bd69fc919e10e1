import { existsSync } from "node:fs";
import { execa } from "execa";

/** Runs a shell script that uses apt, as root and with fresh package lists. It does nothing where there is no apt. */
export async function withApt(script: string, cwd?: string) {
  if (!existsSync("/usr/bin/apt-get")) return;
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  const whole = `export DEBIAN_FRONTEND=noninteractive && apt-get update && ${script}`;
  // Test files run side by side, and apt takes one caller at a time.
  const [program, ...args] = [...asRoot, "flock", "/var/cache/apt", "sh", "-c", whole];
  await execa(program!, args, { cwd });
}
