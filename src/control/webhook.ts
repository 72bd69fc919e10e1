import { setTimeout } from "node:timers/promises";
import { messageOf } from "../base/errors.ts";
import { log } from "../base/log.ts";
import type { Approval } from "./schemas.ts";

const WAITS_MS = [0, 1000, 10_000];
const TIMEOUT_MS = 10_000;

/** Tells the user's webhook of a new request. It never rejects: the request is in the inbox whatever happens here. */
export async function announce(url: string, approval: Approval): Promise<void> {
  // Chat services show `text`, and read markup and mentions in it, so it holds none of the agent's words.
  const text = `Keryx needs an approval (${approval.id}). \`keryx approvals\` shows it.`;
  const body = JSON.stringify({ event: "approval.requested", text, approval });
  for (const waitMs of WAITS_MS) {
    await setTimeout(waitMs, undefined, { ref: false });
    try {
      const headers = { "content-type": "application/json" };
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" });
      await response.body?.cancel();
      if (response.ok) return;
      log("warn", "webhook_failed", { approval: approval.id, status: response.status });
    } catch (error) {
      // The error's own message may quote the address, which is often a secret.
      log("warn", "webhook_failed", {
        approval: approval.id,
        reason: messageOf((error as Error).cause ?? "no answer"),
      });
    }
  }
}
