#!/usr/bin/env node
import { errnoOf, toKeryxError } from "../base/errors.ts";
import { createProgram } from "./program.ts";

// A reader that has seen enough, as in `keryx list | head`, is no fault.
process.stdout.on("error", (error) => process.exit(errnoOf(error) === "EPIPE" ? 0 : 1));

const program = createProgram();
try {
  await program.parseAsync();
} catch (error) {
  const { code, message } = toKeryxError(error);
  if (program.opts().json) process.stdout.write(`${JSON.stringify({ error: { code, message } })}\n`);
  process.stderr.write(`keryx: ${message}\n`);
  process.exit(1);
}
