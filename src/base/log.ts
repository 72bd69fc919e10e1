type Level = "info" | "warn" | "error";

/** Writes one JSON line to standard error. Fields must never hold memory text or keys. */
export function log(
  level: Level,
  event: string,
  fields: Record<string, string | number | boolean | undefined> = {},
): void {
  process.stderr.write(`${JSON.stringify({ at: new Date().toISOString(), level, event, ...fields })}\n`);
}
