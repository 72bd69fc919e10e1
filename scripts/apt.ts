import { existsSync } from "node:fs";
import { execa } from "execa";

/** Runs a shell script that uses apt, as root and with fresh package lists. It does nothing where there is no apt. */
export async function withApt(script: string, cwd?: string): Promise<void> {
  if (!existsSync("/usr/bin/apt-get")) return;
  const whole = `export DEBIAN_FRONTEND=noninteractive && apt-get update && ${script}`;
  // Test files run side by side, and apt takes one caller at a time.
  const args = ["/var/cache/apt", "sh", "-c", whole];
  await (process.getuid?.() === 0 ? execa("flock", args, { cwd }) : execa("sudo", ["-n", "flock", ...args], { cwd }));
}
