import { chmodSync, lstatSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { replaceFile } from "../base/files.ts";
import { pathFolders } from "../base/processes.ts";
import { installFolder } from "./program.ts";

const MARK = "Written by keryx setup";

export interface Launcher {
  path: string;
  /** What the user must do before a plain `keryx` runs it. */
  advice?: string | undefined;
}

export const launcherPath = (): string =>
  process.platform === "win32" ? join(installFolder(), "bin", "keryx.cmd") : join(homedir(), ".local", "bin", "keryx");

/** It falls back on any Node, so that `keryx doctor` and `keryx setup` still run after the recorded one has moved. */
export function launcherScript([node, script]: [string, string], platform = process.platform): string {
  if (platform === "win32") {
    const escaped = (path: string): string => path.replaceAll("%", "%%");
    const lines = ["@echo off", `rem ${MARK}`, "setlocal", `set "node=${escaped(node)}"`];
    return [...lines, 'if not exist "%node%" set "node=node"', `"%node%" "${escaped(script)}" %*`, ""].join("\r\n");
  }
  const quoted = (path: string): string => `'${path.replaceAll("'", "'\\''")}'`;
  const lines = ["#!/bin/sh", `# ${MARK}`, `node=${quoted(node)}`, '[ -x "$node" ] || node=node'];
  // Hermes's installer brings a Node, which it keeps off the PATH.
  const hermesNodes = `"\${HERMES_HOME:-$HOME/.hermes}"/tools/*/bin/node`;
  lines.push(`command -v "$node" >/dev/null || for found in ${hermesNodes}; do [ -x "$found" ] && node=$found; done`);
  return [...lines, `exec "$node" ${quoted(script)} "$@"`, ""].join("\n");
}

function ownerOf(path: string): "nobody" | "setup" | "another" {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return "nobody";
  return stats.isFile() && readFileSync(path).includes(MARK) ? "setup" : "another";
}

function howToAddToPath(folder: string): string {
  if (process.platform === "win32") {
    return `Add it under "Edit environment variables for your account" in the Start menu, then open a new terminal.`;
  }
  const shell = basename(process.env.SHELL ?? "");
  if (shell === "fish") return `Run: fish_add_path ${folder}`;
  const bashFile = process.platform === "darwin" ? "~/.bash_profile" : "~/.bashrc";
  const file = { zsh: "~/.zshrc", bash: bashFile }[shell] ?? "~/.profile";
  return `Run: echo 'export PATH="$HOME/.local/bin:$PATH"' >> ${file} && . ${file}`;
}

/** Puts `keryx` in the user's own folder of programs. A file that something else put there stays. */
export function installLauncher(command: [string, string]): Launcher {
  const path = launcherPath();
  if (ownerOf(path) === "another") {
    return {
      path,
      advice: `${path} was not written by setup, so it stays. To replace it, remove it and set up again.`,
    };
  }
  replaceFile(path, launcherScript(command));
  chmodSync(path, 0o700);
  const folder = dirname(path);
  const isOnPath = pathFolders().some((other) => realpathSync(other) === realpathSync(folder));
  const advice = `\`keryx\` is in ${folder}, which is not on your PATH.\n${howToAddToPath(folder)}`;
  return { path, advice: isOnPath ? undefined : advice };
}

export function removeLauncher(): void {
  if (ownerOf(launcherPath()) === "setup") rmSync(launcherPath());
}
