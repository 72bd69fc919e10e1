import { closeSync, existsSync, fstatSync, openSync, readSync, rmSync, watch, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { errnoOf } from "../../../base/errors.ts";
import { makePrivateFolder, namesIn, PRIVATE_FILE } from "../../../base/files.ts";
import { jsonAs } from "../../../base/json.ts";
import { controlPaths } from "../../../control/paths.ts";
import type { Run } from "../../../control/schemas.ts";
import { grantPath } from "./identity.ts";
import { toolRules } from "./tool-rules.ts";

const step = { call: z.string(), tool: z.string(), preview: z.string(), subagent: z.boolean() };

const reportSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("confirmed"), role: z.string(), folder: z.string() }),
  z.object({ kind: z.literal("refused"), reason: z.string() }),
  z.object({ kind: z.literal("over_budget") }),
  z.object({ kind: z.literal("usage"), input_tokens: z.int(), output_tokens: z.int(), estimated: z.boolean() }),
  z.object({ kind: z.literal("tool_started"), ...step }),
  z.object({ kind: z.literal("tool_ended"), ...step, failed: z.boolean(), duration_ms: z.number() }),
  z.object({
    kind: z.literal("asked"),
    ask: z.string(),
    command: z.string(),
    reason: z.string(),
    at: z.number(),
    seconds: z.number(),
  }),
  z.object({ kind: z.literal("answered"), ask: z.string(), choice: z.string() }),
]);
export type Report = z.infer<typeof reportSchema>;

/** A line torn by a full disk must not hide those after it. */
const parseReport = (line: string): Report | [] => jsonAs(reportSchema, line) ?? [];

/**
 * The folder through which Keryx and the plugin speak about one run: a grant one way, and a log of reports the other.
 * Being files, they let the plugin enforce and report while Keryx is down.
 */
export class Channel {
  readonly #folder: string;
  readonly #grant: string;
  readonly #reports: string;

  constructor(dataFolder: string, run: string) {
    this.#grant = grantPath(dataFolder, run);
    this.#folder = dirname(this.#grant);
    this.#reports = join(this.#folder, "reports.jsonl");
  }

  get isGranted(): boolean {
    return existsSync(this.#grant);
  }

  grant(run: Run): void {
    const { role, folder, token_budget } = run;
    makePrivateFolder(this.#folder);
    writeFileSync(this.#reports, "", { mode: PRIVATE_FILE });
    writeFileSync(this.#grant, JSON.stringify({ role, folder, token_budget, ...toolRules(run) }), {
      mode: PRIVATE_FILE,
    });
  }

  /** From now on the plugin lets the run call no tool and no model. */
  revoke(): void {
    rmSync(this.#grant, { force: true });
  }

  /** The whole lines past a byte offset, and the offset that follows them. */
  read(offset: number): { reports: Report[]; offset: number } {
    let descriptor: number;
    try {
      descriptor = openSync(this.#reports, "r");
    } catch (error) {
      if (errnoOf(error) === "ENOENT") return { reports: [], offset };
      throw error;
    }
    try {
      const bytes = Buffer.alloc(Math.max(0, fstatSync(descriptor).size - offset));
      readSync(descriptor, bytes, 0, bytes.length, offset);
      const length = bytes.lastIndexOf("\n") + 1;
      const lines = bytes.toString("utf8", 0, length).split("\n").slice(0, -1);
      return { reports: lines.flatMap(parseReport), offset: offset + length };
    } finally {
      closeSync(descriptor);
    }
  }

  /** Calls back when there may be more to read. It can miss changes, so read on a timer too. */
  watch(signal: AbortSignal, onChange: () => void): void {
    try {
      watch(this.#reports, { signal, persistent: false }, onChange).on("error", () => {});
    } catch {
      // The system may be out of watches, which only delays reports until the timer.
    }
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** One for each run that is under way. It needs no server. */
export function openChannels(dataFolder: string): Channel[] {
  const channels = namesIn(controlPaths(dataFolder).runs).map((run) => new Channel(dataFolder, run));
  return channels.filter(({ isGranted }) => isGranted);
}
