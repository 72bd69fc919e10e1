import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { messageOf } from "../../base/errors.ts";
import { log } from "../../base/log.ts";
import { paced } from "../../base/pace.ts";
import type { Step } from "../../consolidate/schemas.ts";
import { stepOf } from "../steps.ts";
import type { Dialect } from "./dialect.ts";

/** A case keeps a turn's last steps, so the end of a transcript is enough. */
const TAIL_BYTES = 2 * 1024 * 1024;

/** The steps of a turn that has just ended. The turn is stored without them if its transcript cannot be read. */
export async function stepsOfTurn(dialect: Dialect, transcript: string, turn: string): Promise<Step[]> {
  const lines: unknown[] = [];
  try {
    const start = Math.max(0, (await stat(transcript)).size - TAIL_BYTES);
    // The last piece is empty or still being written, and the first may begin within a line.
    const whole = (await text(createReadStream(transcript, { start }))).split("\n").slice(start > 0 ? 1 : 0, -1);
    await paced(whole, (line) => lines.push(JSON.parse(line)));
  } catch (error) {
    log("warn", "transcript_skipped", { reason: error instanceof SyntaxError ? "not JSON" : messageOf(error) });
  }
  return dialect.callsIn(lines, turn).map(stepOf);
}
