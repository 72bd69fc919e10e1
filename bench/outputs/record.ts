/**
 * Runs the commands of questions.ts on freshly written projects, and saves what they print in cases.jsonl.gz.
 *
 *     npx tsx bench/outputs/record.ts
 *
 * It needs git, curl, jq, sqlite3, pytest, perl, go, gcc, make, javac and rustc.
 */
import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { writeProjects } from "./projects.ts";
import { QUESTIONS } from "./questions.ts";

export interface Case {
  id: string;
  kind: string;
  half: "development" | "held-out";
  command: string;
  exit_code: number;
  output: string;
  question: string;
  answer: string[];
  query: string;
}

const root = realpathSync(mkdtempSync(join(tmpdir(), "shop-")));

/** Gives the project, the installed programs and the user the same names on every machine. */
const neutral = (output: string): string =>
  output
    .replaceAll(root, "/home/dev")
    .replace(/(?<![\w.])\/(?!home\/dev)[\w./-]*?\/(?=bin\/|src\/(?:testing|runtime)\/|lib\/python)/g, "/usr/local/")
    .replace(new RegExp(`\\b${userInfo().username}([ /]+)\\w+(?= +\\d)`, "g"), "dev$1dev");

writeProjects(root);
const cases = Object.entries(QUESTIONS).flatMap(([kind, questions]) =>
  questions.map(([command, question, answer, query], index): Case => {
    const env = { ...process.env, TZ: "UTC", PYTHONUNBUFFERED: "1", PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" };
    const ran = spawnSync("bash", ["-c", `exec 2>&1; ${command}`], {
      cwd: root,
      env,
      encoding: "utf8",
      maxBuffer: 2 ** 24,
    });
    const output = neutral(ran.stdout);
    const id = `${kind}-${index + 1}`;
    const absent = answer.filter((text) => !output.includes(text));
    if (absent.length > 0) throw new Error(`The output of ${id} does not hold ${absent.join(" or ")}.`);
    const half = index % 2 === 0 ? "development" : "held-out";
    return { id, kind, half, command, exit_code: ran.status ?? 1, output, question, answer, query };
  }),
);
rmSync(root, { recursive: true });
writeFileSync(
  new URL("cases.jsonl.gz", import.meta.url),
  gzipSync(cases.map((each) => JSON.stringify(each)).join("\n")),
);
