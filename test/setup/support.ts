import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { execa } from "execa";
import { onTestFinished, vi } from "vitest";
import { homeAt } from "../../src/base/paths.ts";
import { ownCommand, stopServer } from "../../src/client/lifecycle.ts";
import { profileAt } from "../../src/hosts/hermes/setup/profiles.ts";
import { wire } from "../../src/hosts/hermes/setup/wiring.ts";
import { readEach, scratchFolder } from "../support/scratch.ts";
import { CLI, WORDS_ONLY } from "../support/server.ts";

export function write(path: string, content: string, mode?: number) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
  return path;
}

export const read = (path: string) => readFileSync(path, "utf8");

/** Every file under a folder, with its content. */
export const snapshot = (folder: string) => Object.fromEntries(readEach(folder, read));

export const CONFIG = "# My model\nmodel:\n  default: scripted # cheap\n";

/** Runs a program in a terminal of its own, joined to this process's pipes. */
const IN_TERMINAL = `import os, pty, sys
sys.exit(os.waitstatus_to_exitcode(pty.spawn(["sh", "-c", 'stty cols 200 rows 50; exec "$@"', "sh", *sys.argv[1:]])))`;

/** A user with a scratch home folder, in which every server is stopped when the test ends. */
export function scratchUser() {
  // A name that a shell would split and unquote.
  const home = join(scratchFolder(), "jo o'neil");
  const hermesHome = join(home, ".hermes");
  const bin = join(home, "bin");
  mkdirSync(bin, { recursive: true });
  const env: Record<string, string> = {
    HOME: home,
    PATH: [bin, dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter),
    SHELL: "/bin/zsh",
    TERM: "xterm",
    TZ: "UTC",
  };
  const folderOf = (profile: string) => (profile === "default" ? hermesHome : join(hermesHome, "profiles", profile));
  const dataOf = (profile = "default") => homeAt(join(folderOf(profile), "keryx"));
  onTestFinished(async () => {
    const profiles = existsSync(join(hermesHome, "profiles")) ? readdirSync(join(hermesHome, "profiles")) : [];
    await Promise.all(["default", ...profiles].map((profile) => stopServer(dataOf(profile))));
  });

  const options = { env, extendEnv: false, cwd: home, reject: false } as const;
  const run = (program: string, ...args: string[]) => execa(program, args, { ...options, stdin: "ignore" });
  const keryx = (...args: string[]) => run(process.execPath, CLI, ...args);

  return {
    home,
    hermesHome,
    bin,
    env,
    launcher: join(home, ".local/bin/keryx"),
    program: join(home, ".local/share/keryx/program"),
    folderOf,
    dataOf,
    run,
    keryx,
    json: async (...args: string[]) => JSON.parse((await keryx(...args, "--json")).stdout),
    config: (profile = "default") => read(join(folderOf(profile), "config.yaml")),

    /** A Hermes profile, whose Keryx will go by words alone. */
    addProfile(profile = "default", config = CONFIG) {
      write(join(folderOf(profile), "config.yaml"), config);
      write(dataOf(profile).config, WORDS_ONLY);
      return folderOf(profile);
    },

    /** What setup does to a profile, but for the built Keryx, which spares copying it. */
    wire: (profile = "default", command = ownCommand()) =>
      wire(profileAt(folderOf(profile)), { memory: true, outputs: true }, command),

    /** Runs the command in a terminal, and types each reply once its question is on the screen. */
    async converse(args: string[], replies: [question: string, keys: string][]) {
      const child = execa("python3", ["-c", IN_TERMINAL, process.execPath, CLI, ...args], {
        ...options,
        env: { ...env, PATH: `${env.PATH}${delimiter}${process.env.PATH}` },
      });
      onTestFinished(() => void child.kill());
      let screen = "";
      child.stdout.on("data", (chunk) => {
        screen += chunk;
      });
      for (const [question, keys] of replies) {
        await vi.waitFor(() => {
          if (!screen.includes(question)) throw new Error(`"${question}" was not asked:\n${screen}`);
        }, 30_000);
        screen = screen.slice(screen.indexOf(question) + question.length);
        child.stdin.write(keys);
      }
      return child;
    },
  };
}

export interface PastConversation {
  id: string;
  /** A direct chat on Telegram with this sender. The command line by default. */
  from?: string;
  said: string[];
  at?: number;
}

/** Adds to the columns of Hermes's `state.db` that Keryx reads. */
export function addHistory(hermesHome: string, conversations: PastConversation[]) {
  mkdirSync(hermesHome, { recursive: true });
  const database = new DatabaseSync(join(hermesHome, "state.db"));
  database.exec(`
    CREATE TABLE IF NOT EXISTS sessions (id, source, user_id, session_key, chat_id, chat_type, started_at, ended_at, system_prompt);
    CREATE TABLE IF NOT EXISTS messages (id INTEGER PRIMARY KEY, session_id, role, content, api_content, tool_calls,
      tool_name, timestamp, active DEFAULT 1, compacted DEFAULT 0)`);
  for (const { id, from = null, said, at = Date.parse("2026-03-01T10:00Z") } of conversations) {
    database
      .prepare("INSERT INTO sessions VALUES (?, ?, ?, NULL, ?, ?, ?, ?, NULL)")
      .run(id, from ? "telegram" : "cli", from, from, from && "dm", at / 1000, at / 1000);
    const insert = database.prepare("INSERT INTO messages (session_id, role, content, timestamp) VALUES (?, ?, ?, ?)");
    for (const [index, text] of said.entries()) insert.run(id, index % 2 ? "assistant" : "user", text, at / 1000);
  }
  database.close();
}

export const textsOf = ({ results }: { results: { text: string }[] }) => results.map(({ text }) => text);
